#include "config/secrets.h"

#include "base/number.h"
#include "document/dotenv.h"
#include "document/front_matter.h"
#include "effort/model_ref.h"
#include "findings/masking.h"

/* Values */

bool secrets_in_url(const key *row, str text) {
    if (str_find(text, ':') == text.length)
        return false;
    text = str_trim(text);
    const str first_word = str_slice(text, 0, str_find(text, ' '));
    const size_t colon = str_find(first_word, ':');
    if (colon == first_word.length)
        return false;
    /* All of the value is the URL, so even a space does not end its password. */
    const bool has_user = str_find(str_after(text, colon), '@') < text.length - colon;
    if (str_starts(str_after(first_word, colon), STR("://")))
        return has_user || find_credentials(text).data;
    /* A model's id may hold an `@`, as Cloudflare's do, also under a key that we do not know. */
    return has_user && !(row && row->model) && first_word.length == text.length &&
           !str_contains(text, STR("@cf/"));
}

bool secrets_in_variable(const key *row, str text) {
    return secrets_in_url(row, text) || (str_find(text, '=') < text.length && find_credentials(text).data);
}

bool secrets_names_variable(const key *row) {
    return str_ends(str_from(row->name), STR("Env"));
}

/* `providers.apiKey` is a misplaced secret, but `providers.keystone` is a provider. */
static bool is_secret_by_name(const key *row, const node *member) {
    if (row && (!key_is_any(row) || row->choices || member->kind == NODE_OBJECT))
        return false;
    return name_looks_secret(member->name);
}

bool value_is_secret(const value *item) {
    const key *row = item->key;
    const node *written = item->node;
    if (row->secret || (item->from && item->from->hidden))
        return true;
    if (!written || written->kind != NODE_STRING)
        return false;
    return written->secret || (written->anchor && written->anchor->secret) ||
           secrets_in_url(row, written->text) || is_secret_by_name(row, written) ||
           (secrets_names_variable(row) && find_likely_secret(written->text).data);
}

/* A password may start with a dollar sign too, so a bare reference counts only in capitals. */
bool secrets_is_reference(const value *item) {
    if (!item->key->secret && !secrets_names_variable(item->key))
        return false;
    const str text = str_trim(item->text);
    if (str_contains(text, STR("${")) && str_find(text, '}') < text.length)
        return true;
    return text.length > 1 && text.data[0] == '$' &&
           (!item->key->secret ||
            (!ascii_is_digit(text.data[1]) &&
             strspn(text.data + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") >= text.length - 1));
}

bool secrets_need_advice(const value *item) {
    return value_is_secret(item) || secrets_is_reference(item);
}

/* Excerpts */

static bool cannot_be_secret(const key *row, str text) {
    model_ref ref;
    if (row->model)
        return model_ref_parse(text, &ref) == REF_VALID;
    return (row->choices && str_among(text, row->choices, NULL)) ||
           ((row->types & TYPE_BOOLEAN) && str_among(text, NAMES("true", "false"), NULL)) ||
           ((row->types & (TYPE_INTEGER | TYPE_NUMBER)) && number_is_decimal(text));
}

/* `row` is NULL for a key that we do not know. */
static visibility visibility_of(const key *row, str text) {
    if ((row && row->secret) || secrets_in_url(row, text))
        return TEXT_SECRET;
    /* A prompt may hold anything, and no finding needs to show it. */
    if (row && strcmp(row->name, "prompt") == 0)
        return TEXT_ELIDED;
    return row && cannot_be_secret(row, str_trim(text)) ? TEXT_SHOWN : TEXT_QUOTABLE;
}

static bool holds_secrets(const key *row) {
    return row && (row->secret || (row->children && key_is_any(row->children) && row->children->secret));
}

/* Why all the strings below a node are secret. A number is masked only where the key table says so. */
typedef enum { SECRET_NO, SECRET_BY_NAME, SECRET_BY_TABLE } secrecy;

/* A walk through a document does one of three things. */
typedef struct {
    masking *marks;     /* marks it for excerpts */
    bool flags_anchors; /* flags each secret at its anchor, which may stand under a harmless key */
    bool met_secret;    /* or only answers this */
} walk;

static void mark_scalar(walk *pass, node *item, const key *row, secrecy within) {
    const bool is_string = item->kind == NODE_STRING;
    const bool secret =
        is_string ? within != SECRET_NO : item->kind == NODE_NUMBER && within == SECRET_BY_TABLE;
    if (pass->marks) {
        const visibility usual = is_string ? visibility_of(row, item->text) : TEXT_SHOWN;
        masking_mark(pass->marks, item->span, node_text(item), secret || item->secret ? TEXT_SECRET : usual);
    } else if (pass->flags_anchors) {
        (item->anchor ? item->anchor : item)->secret |= secret;
    } else if (is_string && str_trim(item->text).length) {
        pass->met_secret |= secret || secrets_in_url(row, item->text) || find_credentials(item->text).data ||
                            (row && secrets_names_variable(row) && find_likely_secret(item->text).data);
    }
}

static void mark_node(walk *pass, node *item, const key *row, secrecy within);

static void mark_member(walk *pass, node *member, const key *parent, secrecy within) {
    if (pass->marks && !masking_wants(pass->marks, (span){member->name_span.start, member->span.end}))
        return;
    const key *row = parent ? key_child(parent, member->name) : NULL;
    if (pass->marks)
        masking_mark_name(pass->marks, member->name_span, row && !key_is_any(row) ? (str){0} : member->name);
    if (within == SECRET_NO && is_secret_by_name(row, member))
        within = SECRET_BY_NAME;
    mark_node(pass, member, row, within);
}

static void mark_node(walk *pass, node *item, const key *row, secrecy within) {
    if (holds_secrets(row))
        within = SECRET_BY_TABLE;
    if (!node_is_container(item)) {
        mark_scalar(pass, item, row, within);
        return;
    }
    const key *items = row && row->children && key_is_item(row->children) ? row->children : NULL;
    FOR_EACH_CHILD (child, item) {
        if (item->kind == NODE_OBJECT)
            mark_member(pass, child, row, within);
        else
            mark_node(pass, child, items, within);
    }
}

static void walk_document(walk *pass, const document *parsed, const key *root) {
    /* Mere text is some other file that was named by mistake, such as a .env or a key. */
    mark_node(pass, parsed->root, root, node_is_container(parsed->root) ? SECRET_NO : SECRET_BY_NAME);
    for (size_t i = 0; i < parsed->overridden.count; i++)
        mark_member(pass, parsed->overridden.items[i], NULL, SECRET_NO);
}

bool secrets_in_document(const document *parsed, const key *root) {
    walk pass = {0};
    walk_document(&pass, parsed, root);
    return pass.met_secret;
}

typedef struct {
    const document *parsed;
    const key *root;
} keyed_document;

static void mark_document(masking *marks, const void *context) {
    const keyed_document *what = context;
    walk_document(&(walk){.marks = marks}, what->parsed, what->root);
    masking_mark_punctuation(marks, marks->wanted, "{}[],:-?*&<");
}

void secrets_hide(arena *memory, document *parsed, const key *root) {
    keyed_document *what = ARENA_NEW(memory, keyed_document, 1);
    *what = (keyed_document){parsed, root};
    parsed->source->reader.mark = mark_document;
    parsed->source->reader.context = what;
    if (parsed->has_aliases)
        walk_document(&(walk){.flags_anchors = true}, parsed, root);
}

static void collect_variables(arena *memory, map *rows, const key *section) {
    FOR_EACH_KEY (row, section) {
        if (row->variable)
            map_add(memory, rows, str_from(row->variable), row);
        collect_variables(memory, rows, row);
    }
}

/* A line of a secret that runs over several can pass for an assignment, so only a usual name is shown. */
static void mark_variable_name(masking *marks, span written) {
    const str text = source_slice(marks->file, written);
    size_t length = 0, small_letters = 0;
    for (; length < text.length && (ascii_is_alnum(text.data[length]) || text.data[length] == '_'); length++)
        small_letters += text.data[length] >= 'a';
    const bool assigned = length == text.length && marks->file->text.data[written.end] == '=';
    const str name = str_slice(text, 0, length);
    if (str_starts_nocase(name, STR("mono")) || (assigned && !small_letters))
        masking_mark_name(marks, source_span(marks->file, name), name);
}

static void mark_dotenv(masking *marks, const void *root) {
    map rows = {0};
    if (root)
        collect_variables(marks->memory, &rows, root);
    const dotenv parsed = dotenv_parse(marks->memory, marks->file);
    for (size_t i = 0; i < parsed.entries.count; i++) {
        const dotenv_entry *entry = &parsed.entries.items[i];
        const key *row = map_get(&rows, entry->name);
        const bool plain = row && !entry->runs_on && (!row->children || key_is_list(row));
        masking_mark_name(marks, (span){entry->start, entry->name_span.start}, STR("export"));
        mark_variable_name(marks, entry->name_span);
        masking_mark_punctuation(marks, (span){entry->name_span.end, entry->value_span.start}, "=");
        masking_mark(marks, entry->value_span, entry->value,
                     plain ? visibility_of(row, entry->value) : TEXT_ELIDED);
        const str rest = str_after(marks->file->text, entry->value_span.end);
        const uint32_t gap = (uint32_t)strspn(rest.data, " #");
        masking_mark_punctuation(marks, (span){entry->value_span.end, entry->value_span.end + gap}, "");
    }
    for (size_t i = 0; i < parsed.skipped.count; i++)
        mark_variable_name(marks, parsed.skipped.items[i]);
}

void secrets_hide_dotenv(source *file, const key *root) {
    file->reader.mark = mark_dotenv;
    file->reader.context = root;
}

static void mark_front_matter(masking *marks, const void *members) {
    const front_matter matter = front_matter_parse(marks->memory, marks->file);
    for (size_t i = 0; i < matter.entries.count; i++) {
        const front_matter_entry *entry = &matter.entries.items[i];
        const key *row = members ? key_child(members, entry->name) : NULL;
        /* A sentence of a prompt that strayed into the front matter may hold a colon too. */
        if (str_find(entry->name, ' ') == entry->name.length)
            masking_mark_name(marks, entry->name_span, entry->name);
        masking_mark_punctuation(marks, (span){entry->name_span.end, entry->value_span.start}, ":");
        masking_mark(marks, entry->value_span, entry->value,
                     !row && name_looks_secret(entry->name) ? TEXT_SECRET : visibility_of(row, entry->value));
    }
    for (str rest = marks->file->text, line; str_split(&rest, '\n', &line);)
        if (str_is(str_trim(line), "---"))
            masking_mark_punctuation(marks, source_span(marks->file, line), "-");
}

void secrets_hide_front_matter(source *file, const key *members) {
    file->reader.mark = mark_front_matter;
    file->reader.context = members;
}
