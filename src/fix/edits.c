#include "fix/edits.h"

#include "base/json_writer.h"
#include "base/number.h"

void edit_text(editor *change, span part, str text) {
    const span reach = {part.start, part.end > part.start ? part.end : part.end + 1};
    LIST_PUSH(change->memory, &change->edits, ((edit){change->file, part, text, reach}));
}

void edit_reserve(editor *change, span part) {
    if (change->edits.count == 0)
        return;
    span *reach = &change->edits.items[change->edits.count - 1].reach;
    reach->start = part.start < reach->start ? part.start : reach->start;
    reach->end = part.end > reach->end ? part.end : reach->end;
}

static bool is_space(char c) {
    return ascii_is_blank(c) || is_line_end(c);
}

static bool is_in_line(char c) {
    return c && !is_line_end(c);
}

static char byte_at(const editor *change, uint32_t at) {
    return change->file->text.data[at];
}

static uint32_t skip_forward(const editor *change, uint32_t at, bool (*skips)(char)) {
    while (skips(byte_at(change, at)))
        at++;
    return at;
}

static uint32_t skip_back(const editor *change, uint32_t at, bool (*skips)(char)) {
    while (at > change->file->start && skips(byte_at(change, at - 1)))
        at--;
    return at;
}

static uint32_t past_line_end(const editor *change, uint32_t at) {
    at += byte_at(change, at) == '\r';
    return at + (byte_at(change, at) == '\n');
}

const char *line_end_of(const source *file) {
    const size_t end = str_find(file->text, '\n');
    return end > 0 && end < file->text.length && file->text.data[end - 1] == '\r' ? "\r\n" : "\n";
}

static void append_json(buffer *out, const node *item) {
    if (item->kind == NODE_STRING) {
        json_put_string(out, item->text);
    } else if (item->kind == NODE_NUMBER) {
        buffer_puts(out, number_text(out->memory, item->number));
    } else if (item->kind == NODE_BOOLEAN) {
        buffer_puts(out, item->truth ? "true" : "false");
    } else if (item->kind == NODE_NULL) {
        buffer_puts(out, "null");
    } else {
        const bool object = item->kind == NODE_OBJECT;
        buffer_putc(out, object ? '{' : '[');
        FOR_EACH_CHILD (child, item) {
            if (object) {
                json_put_string(out, child->name);
                buffer_puts(out, ": ");
            }
            append_json(out, child);
            buffer_puts(out, child->next ? ", " : "");
        }
        buffer_putc(out, object ? '}' : ']');
    }
}

const char *json_of_node(arena *memory, const node *item) {
    buffer json = {.memory = memory};
    append_json(&json, item);
    return buffer_string(&json);
}

const char *json_of_text(arena *memory, str text) {
    return json_of_node(memory, &(node){.kind = NODE_STRING, .text = text});
}

/* The search runs backwards, past a YAML anchor or tag. */
void edit_string(editor *change, span written, str old, const char *replacement) {
    old = str_trim(old);
    const str text = source_slice(change->file, written);
    if (str_starts(text, STR("\"")) && str_find(text, '\\') < text.length) {
        edit_text(change, written, str_from(json_of_text(change->memory, str_from(replacement))));
        return;
    }
    const uint32_t length = (uint32_t)old.length;
    uint32_t end = skip_back(change, written.end, is_space);
    if (end > written.start && strchr("\"'`", byte_at(change, end - 1)))
        end = skip_back(change, end - 1, is_space);
    if (end >= written.start + length &&
        str_equal(source_slice(change->file, (span){end - length, end}), old))
        edit_text(change, (span){end - length, end}, str_from(replacement));
    else
        change->failed = true;
}

/* An alias that names part of it would be changed too, or left with no anchor. */
static bool holds_repeated(const node *item) {
    if (!item->repeated && node_is_container(item))
        FOR_EACH_CHILD (child, item)
            if (holds_repeated(child))
                return true;
    return item->repeated;
}

void edit_value(editor *change, const node *member, const char *json) {
    const uint32_t end = skip_back(change, member->span.end, is_space);
    change->failed |= holds_repeated(member);
    if (member->block || member->span.start == member->span.end)
        edit_text(change, (span){member->name_span.end, end},
                  str_from(arena_format(change->memory, ": %s", json)));
    else
        edit_text(change, (span){member->span.start, end}, str_from(json));
}

/* Adding members */

/* How new members are laid out, after those that the object has. */
typedef struct {
    const char *line_end; /* NULL if they go on the same line */
    str indent, step;     /* of a member, and of each section further down */
} layout;

static void break_line(buffer *out, const layout *like, size_t depth) {
    if (!like->line_end)
        return;
    buffer_puts(out, like->line_end);
    buffer_put(out, like->indent);
    for (size_t i = 0; i < depth; i++)
        buffer_put(out, like->step);
}

static void append_in_braces(buffer *out, const layout *like, const char *const *names, const char *json,
                             size_t depth) {
    buffer_format(out, "%s: ", json_of_text(out->memory, str_from(names[depth])));
    if (!names[depth + 1]) {
        buffer_puts(out, json);
        return;
    }
    buffer_putc(out, '{');
    break_line(out, like, depth + 1);
    append_in_braces(out, like, names, json, depth + 1);
    break_line(out, like, depth);
    buffer_putc(out, '}');
}

/* The members that a YAML merge brought in stand elsewhere. */
static const node *last_own_member(const node *object) {
    const node *last = NULL;
    FOR_EACH_CHILD (member, object)
        if (member->name_span.start >= object->span.start)
            last = member;
    return last;
}

static str indent_of_line(const editor *change, uint32_t at) {
    const uint32_t line = skip_back(change, at, is_in_line);
    return source_slice(change->file, (span){line, skip_forward(change, line, ascii_is_blank)});
}

static void add_in_braces(editor *change, const node *object, const char *const *names, const char *json) {
    const node *last = last_own_member(object);
    layout like = {0};
    if (last && source_starts_line(change->file, skip_back(change, last->name_span.start, ascii_is_blank))) {
        const size_t outer = indent_of_line(change, object->span.start).length;
        like = (layout){line_end_of(change->file), indent_of_line(change, last->name_span.start), STR("  ")};
        if (like.indent.length > outer)
            like.step = str_after(like.indent, outer);
    }
    buffer text = {.memory = change->memory};
    if (last)
        buffer_puts(&text, like.line_end ? "," : ", ");
    break_line(&text, &like, 0);
    append_in_braces(&text, &like, names, json, 0);
    const uint32_t at = last ? last->span.end : object->span.end - 1;
    change->failed |= !last && object->count;
    edit_text(change, (span){at, at}, buffer_view(&text));
}

static void add_in_block(editor *change, const node *object, const char *const *names, const char *json) {
    const node *last = last_own_member(object);
    uint32_t at = object->span.end ? object->span.end : (uint32_t)change->file->text.length;
    if (!source_starts_line(change->file, at))
        at = past_line_end(change, skip_forward(change, at, is_in_line));
    size_t indent = last ? last->name_span.start - skip_back(change, last->name_span.start, is_in_line) : 0;
    const char *line_end = line_end_of(change->file);
    buffer text = {.memory = change->memory};
    buffer_puts(&text, source_starts_line(change->file, at) ? "" : line_end);
    for (; *names; names++, indent += 2) {
        buffer_repeat(&text, ' ', indent);
        buffer_format(&text, "%s:%s%s%s", *names, names[1] ? "" : " ", names[1] ? "" : json, line_end);
    }
    change->failed |= !last && object->count;
    edit_text(change, (span){at, at}, buffer_view(&text));
}

static void add_to_blank_json(editor *change, const char *const *names, const char *json) {
    const layout like = {line_end_of(change->file), STR("  "), STR("  ")};
    buffer text = {.memory = change->memory};
    buffer_putc(&text, '{');
    break_line(&text, &like, 0);
    append_in_braces(&text, &like, names, json, 0);
    buffer_format(&text, "%s}%s", like.line_end, like.line_end);
    edit_text(change, (span){change->file->start, (uint32_t)change->file->text.length}, buffer_view(&text));
}

void edit_set(editor *change, const node *object, const char *const *names, const char *json) {
    if (object->kind != NODE_OBJECT || object->repeated) {
        change->failed = true;
        return;
    }
    const node *member = node_member(object, names[0]);
    if (member) {
        if (names[1])
            edit_set(change, member, names + 1, json);
        else
            edit_value(change, member, json);
        return;
    }
    const bool blank = object->span.end == 0;
    if (blank && change->format == FORMAT_JSON)
        add_to_blank_json(change, names, json);
    else if (blank || object->block)
        add_in_block(change, object, names, json);
    else
        add_in_braces(change, object, names, json);
    edit_reserve(change, object->span);
}

/* Deleting */

/* A part that has its lines to itself goes with them, and leaves the next line as it is. */
static span with_space_after(const editor *change, span part) {
    const uint32_t line = skip_back(change, part.start, ascii_is_blank);
    const uint32_t rest = skip_forward(change, part.end, ascii_is_blank);
    if (source_starts_line(change->file, line) && is_line_end(byte_at(change, rest)))
        return (span){line, past_line_end(change, rest)};
    const uint32_t following = skip_forward(change, rest, is_space);
    /* A comment needs the space before it. */
    return byte_at(change, following) == '#' ? part : (span){part.start, following};
}

/* Between brackets, a child goes with one of the commas beside it. */
static void delete_in_brackets(editor *change, span child, bool tail) {
    const uint32_t before = skip_back(change, child.start, is_space);
    const uint32_t after = skip_forward(change, child.end, is_space);
    /* In YAML, a comma on an earlier line may be part of a comment; and a trailing one does no harm. */
    const bool own_comma =
        change->format == FORMAT_JSON || before == skip_back(change, child.start, ascii_is_blank);
    const char next = byte_at(change, after);
    if (next == ',' && !(tail && change->format == FORMAT_JSON)) {
        child = with_space_after(change, (span){child.start, after + 1});
    } else if (next != ',' && next != '}' && next != ']') {
        change->failed = true;
    } else if (own_comma && !(tail && change->format == FORMAT_YAML)) {
        child.start = before - (byte_at(change, before - 1) == ',');
    }
    edit_text(change, child, STR(""));
}

void edit_delete_lines(editor *change, span part) {
    const uint32_t after = skip_forward(change, skip_back(change, part.end, is_space), ascii_is_blank);
    if (is_in_line(byte_at(change, after)))
        edit_text(change, (span){skip_forward(change, part.start, ascii_is_blank), after}, STR(""));
    else
        edit_text(change, (span){part.start, past_line_end(change, after)}, STR(""));
}

static void delete_in_block(editor *change, const node *parent, const node *child, span whole) {
    uint32_t line = skip_back(change, whole.start, ascii_is_blank);
    if (parent->kind == NODE_ARRAY && byte_at(change, line - 1) == '-')
        line = skip_back(change, line - 1, ascii_is_blank);
    change->failed |= !source_starts_line(change->file, line);
    if (parent->kind == NODE_OBJECT && parent->count == 1 && parent->first == child)
        edit_text(change, (span){whole.start, skip_back(change, whole.end, is_space)}, STR("{}"));
    else
        edit_delete_lines(change, (span){line, whole.end});
    /* Several deletions at once could leave a mapping with nothing, which is null. So the last one waits. */
    if (!child->next)
        edit_reserve(change, parent->span);
}

void edit_delete(editor *change, const node *parent, const node *child, bool tail) {
    const span whole = {parent->kind == NODE_OBJECT ? child->name_span.start : child->span.start,
                        child->span.end};
    change->failed |= holds_repeated(child);
    if (parent->block)
        delete_in_block(change, parent, child, whole);
    else
        delete_in_brackets(change, whole, tail);
}
