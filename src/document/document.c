#include "document/document.h"

#include "base/map.h"
#include "base/utf8.h"
#include "document/key_path.h"
#include "document/readers.h"

/* Up to this many members, comparing each pair is quicker than hashing. */
enum { FEW_MEMBERS = 8 };

bool document_fail(document *parsed, size_t offset, const char *message) {
    parsed->root = NULL;
    parsed->fault.message = message;
    parsed->fault.offset = (uint32_t)offset;
    return false;
}

bool document_fail_limit(document *parsed, size_t offset, const char *message) {
    parsed->fault.over_limit = true;
    return document_fail(parsed, offset, message);
}

bool document_fail_depth(document *parsed, size_t offset) {
    return document_fail_limit(parsed, offset, "Values are nested more than 64 deep. Flatten them.");
}

static void spell_trail(buffer *path, const trail *way) {
    if (!way->up)
        return;
    spell_trail(path, way->up);
    if (way->up->item->kind == NODE_ARRAY)
        key_path_add_index(path, way->index);
    else
        key_path_add_name(path, way->item->name);
}

static bool may_have_duplicates(const node *object) {
    if (object->count > FEW_MEMBERS)
        return true;
    FOR_EACH_CHILD (member, object)
        for (const node *later = member->next; later; later = later->next)
            if (str_equal(member->name, later->name))
                return true;
    return false;
}

void document_drop_duplicates(arena *memory, document *parsed, node *object, const trail *way) {
    if (!may_have_duplicates(object))
        return;
    /* Walking backwards, the first of a name that is met is the winner. */
    node **members = ARENA_NEW(memory, node *, object->count);
    size_t count = 0;
    FOR_EACH_CHILD (member, object)
        members[count++] = member;
    map winners = {0};
    map_reserve(memory, &winners, count);
    object->first = NULL;
    while (count-- > 0) {
        node *const member = members[count];
        node *const *winner = map_add(memory, &winners, member->name, &members[count]);
        if (winner) {
            buffer path = {.memory = memory};
            spell_trail(&path, &(trail){way, *winner, 0});
            LIST_PUSH(memory, &parsed->duplicates,
                      ((duplicate_key){*winner, buffer_string(&path), member, object}));
            LIST_PUSH(memory, &parsed->overridden, member);
            (*winner)->doubled = true;
            map_set(memory, &winners, member->name, &members[count]);
            object->count--;
        } else {
            member->next = object->first;
            object->first = member;
        }
    }
}

static document *start_document(arena *memory, const char *name, str text, document_format format) {
    document *parsed = ARENA_NEW(memory, document, 1);
    parsed->source = source_new(memory, name, text);
    parsed->format = format;
    return parsed;
}

static bool check_encoding(document *parsed) {
    size_t offset;
    const char *problem = encoding_problem(parsed->source->text, &offset);
    return !problem || document_fail(parsed, offset, problem);
}

const char *encoding_wide_problem(str text) {
    /* Without its mark, UTF-16 that is all ASCII would pass for UTF-8 with NULs in it. */
    const bool wide = str_starts(text, STR("\xFF\xFE")) || str_starts(text, STR("\xFE\xFF")) ||
                      (text.length >= 2 && (text.data[0] == '\0' || text.data[1] == '\0'));
    return wide ? "The text is not UTF-8; it looks like UTF-16 or UTF-32. Save it as UTF-8." : NULL;
}

const char *encoding_problem(str text, size_t *offset) {
    const char *wide = encoding_wide_problem(text);
    *offset = wide ? 0 : utf8_valid_length(text);
    return wide || *offset == text.length ? wide : "The text is not UTF-8 from here on. Save it as UTF-8.";
}

const char *text_conflict_marker(str text, size_t *offset) {
    static const char *const markers[] = {"<<<<<<<", "|||||||", "=======", ">>>>>>>"};
    for (str rest = text, line; str_split(&rest, '\n', &line);) {
        const str line_start = str_starts(line, STR(UTF8_BOM)) ? str_after(line, strlen(UTF8_BOM)) : line;
        const str word = str_slice(line_start, 0, str_find(line_start, ' '));
        for (size_t i = 0; i < COUNT(markers); i++) {
            if (word.length && word.data[0] == markers[i][0] && str_is(str_trim(word), markers[i])) {
                *offset = (size_t)(word.data - text.data);
                return "This line is a marker of a merge conflict. Keep one side, and delete the markers.";
            }
        }
    }
    return NULL;
}

/* A conflict breaks the text in some other way first, and mending that would not help. */
static void blame_conflict(document *parsed) {
    size_t offset;
    const char *conflict = text_conflict_marker(parsed->source->text, &offset);
    if (conflict && !parsed->fault.over_limit)
        document_fail(parsed, offset, conflict);
}

document *document_parse(arena *memory, const char *name, str text, document_format format) {
    document *parsed = start_document(memory, name, text, format);
    if (text.length > FILE_SIZE_LIMIT) {
        document_fail_limit(parsed, 0, FILE_TOO_LARGE);
        return parsed;
    }
    if (!check_encoding(parsed))
        return parsed;
    const bool fine =
        str_trim(text).length == 0 ||
        (format == FORMAT_YAML ? yaml_read(memory, parsed) : json_read(memory, parsed, SIZE_MAX, NULL));
    /* To YAML, markers are mere text, which may swallow a list whole. */
    if (!fine || (format == FORMAT_YAML && str_contains(text, STR("<<<<<<<"))))
        blame_conflict(parsed);
    if (!parsed->fault.message && !parsed->root) {
        parsed->blank = true;
        parsed->root = ARENA_NEW(memory, node, 1);
        parsed->root->kind = NODE_OBJECT;
    }
    return parsed;
}

document *message_parser_read(message_parser *parser, arena *memory, str text) {
    document *parsed = start_document(memory, NULL, text, FORMAT_JSON);
    if (text.length >= INT32_MAX)
        document_fail_limit(parsed, 0, "The text is over 2 GiB.");
    else if (check_encoding(parsed))
        json_read(memory, parsed, DOCUMENT_NODE_LIMIT, parser);
    return parsed;
}

document *document_parse_message(arena *memory, str text) {
    return message_parser_read(NULL, memory, text);
}

document_format document_format_of(const char *file_name) {
    const str name = str_from(file_name);
    const bool yaml = str_ends_nocase(name, STR(".yaml")) || str_ends_nocase(name, STR(".yml"));
    return yaml ? FORMAT_YAML : FORMAT_JSON;
}

const node *node_member(const node *object, const char *name) {
    if (object && object->kind == NODE_OBJECT)
        FOR_EACH_CHILD (member, object)
            if (str_is(member->name, name))
                return member;
    return NULL;
}

str node_text(const node *item) {
    return item && item->kind == NODE_STRING ? item->text : (str){0};
}

const char *node_kind_name(node_kind kind) {
    static const char *const names[] = {"null", "a boolean", "a number", "a string", "an array", "an object"};
    return names[kind];
}
