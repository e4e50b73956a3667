#include "config/secrets.h"

#include "base/nearest.h"
#include "findings/quote.h"

/* Masking too much costs nothing here, so the net is wide. */
static bool name_looks_secret(str name) {
    static const char parts[][11] = {"key",  "token",  "secret", "pass",    "pwd",       "auth",
                                     "cred", "bearer", "cookie", "private", "signature", "header"};
    static const char *const usual[] = {"apiKey", "botToken", "appToken", "token",
                                        "secret", "password", NULL};
    for (size_t i = 0; i < COUNT(parts); i++)
        if (str_contains_nocase(name, str_from(parts[i])))
            return true;
    return nearest_among(name, usual).best != NULL;
}

/* An alias is only a name: the secret itself stands at its anchor, perhaps under a harmless key. */
static void hide(arena *memory, source *file, node *item) {
    if (item->secret)
        return;
    item->secret = true;
    source_hide(memory, file, item->span);
    if (item->anchor)
        hide(memory, file, item->anchor);
    if (node_is_container(item))
        FOR_EACH_CHILD (child, item)
            hide(memory, file, child);
}

bool secrets_in_url(const key *row, str text) {
    text = str_trim(text);
    const str first_word = str_slice(text, 0, str_find(text, ' '));
    const size_t colon = str_find(first_word, ':');
    if (colon == first_word.length)
        return false;
    /* All of the value is the URL, so even a space does not end its password. */
    const bool has_user = str_contains(str_after(text, colon), STR("@"));
    if (str_contains(first_word, STR("://")))
        return has_user || find_credentials(text).data;
    /* A model's id may hold an `@`. */
    return has_user && !(row && row->model) && first_word.length == text.length;
}

static bool holds_secrets(const key *row) {
    return row->secret || (row->children && key_is_any(row->children) && row->children->secret);
}

static void search(arena *memory, source *file, node *item, const key *row);

static void search_member(arena *memory, source *file, node *member, const key *parent) {
    const key *row = parent ? key_child(parent, member->name) : NULL;
    if (row && row->status != KEY_CURRENT)
        row = NULL;
    const bool freely_named = !row || key_is_any(row);
    if (freely_named && find_credentials(member->name).data)
        source_hide(memory, file, member->name_span);
    /* `providers.apiKey` is a misplaced secret, but `providers.keystone` is a provider. */
    if (freely_named && !(row && (member->kind == NODE_OBJECT || row->choices)) &&
        name_looks_secret(member->name))
        hide(memory, file, member);
    else
        search(memory, file, member, row);
}

/* `row` is NULL below an unknown key. */
static void search(arena *memory, source *file, node *item, const key *row) {
    if ((row && holds_secrets(row)) || (item->kind == NODE_STRING && secrets_in_url(row, item->text))) {
        hide(memory, file, item);
    } else if (item->kind == NODE_STRING) {
        if (find_credentials(item->text).data)
            source_hide(memory, file, item->span);
    } else if (item->kind == NODE_ARRAY) {
        FOR_EACH_CHILD (child, item)
            search(memory, file, child, row && row->types == TYPE_ARRAY ? row->children : NULL);
    } else if (item->kind == NODE_OBJECT) {
        FOR_EACH_CHILD (member, item)
            search_member(memory, file, member, row);
    }
}

/* What follows a secret-looking name and its `:` or `=`, as in a setting that was commented out. */
static str commented_secret(str comment) {
    for (size_t at = 0, name = 0; at < comment.length; at++) {
        const char c = comment.data[at];
        if ((c == ':' || c == '=') && name_looks_secret(str_slice(comment, name, at)))
            return str_after(comment, at + 1);
        if (c == ':' || c == '=' || (at > 0 && comment.data[at - 1] == ' ' && c != ' '))
            name = at;
    }
    return (str){0};
}

static void hide_part(arena *memory, source *file, str part) {
    const uint32_t start = (uint32_t)(part.data - file->text.data);
    source_hide(memory, file, (span){start, start + (uint32_t)part.length});
}

/* YAML's comments are in no node, so whatever follows a `#` on its line is searched as free text. */
static void hide_in_comments(arena *memory, source *file) {
    for (str rest = file->text, line; str_split(&rest, '#', &line) && str_split(&rest, '\n', &line);) {
        const str setting = commented_secret(line);
        if (setting.data)
            hide_part(memory, file, str_trim(setting));
        for (str secret; (secret = find_credentials(line)).data;) {
            hide_part(memory, file, secret);
            line = str_after(line, (size_t)(secret.data - line.data) + secret.length);
        }
    }
}

void secrets_hide(arena *memory, document *parsed, const key *root) {
    source *file = parsed->source;
    /* Mere text is some other file that was named by mistake, such as a .env or a key. */
    if (parsed->root->kind == NODE_STRING)
        hide(memory, file, parsed->root);
    search(memory, file, parsed->root, root);
    for (size_t i = 0; i < parsed->overridden.count; i++)
        search_member(memory, file, parsed->overridden.items[i], NULL);
    if (parsed->format == FORMAT_YAML)
        hide_in_comments(memory, file);
    file->showable = true;
}
