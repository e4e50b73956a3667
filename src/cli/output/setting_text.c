#include "cli/output/setting_text.h"

#include "base/path.h"
#include "findings/quote.h"

const char *origin_text(arena *memory, const value *item) {
    if (!item->from)
        return "default";
    const place where = value_place(item);
    if (!where.file)
        return where.variable;
    const uint32_t line = source_locate(where.file, where.span.start).line;
    if (!where.variable)
        return arena_format(memory, "line %u", line);
    return arena_format(memory, "%s, %s:%u", where.variable, path_name(str_from(where.file->name)).data,
                        line);
}

void print_config_heading(const printer *to, const char *heading, const monocfg *config) {
    print_text(to, STYLE_BOLD, str_from(heading));
    print(to, STYLE_DIM, " from %s", config->path ? config->path : "the environment alone");
    print_newline(to);
}

/* From the working directory, if it is below that. */
static const char *shortest_path(const monocfg *config, const char *real) {
    str rest;
    const bool below =
        config->directory[1] && path_within(str_from(real), str_from(config->directory), &rest);
    return below && rest.length ? rest.data : real;
}

static cell value_cell(arena *memory, const monocfg *config, const value *item) {
    const workspace *folder = &config->permission.scope.workspace;
    if (item->state == VALUE_INVALID)
        return (cell){"invalid", STYLE_RED};
    if (item->state == VALUE_UNSET)
        return item->key->required ? (cell){"not set", STYLE_RED} : (cell){"provider default", STYLE_PLAIN};
    if (strcmp(item->key->name, "workspace") == 0 && folder->held)
        return (cell){shortest_path(config, folder->real), STYLE_PLAIN};
    if (strcmp(item->key->name, "maxTurns") == 0 && item->number == 0)
        return (cell){"0 (unlimited)", STYLE_PLAIN};
    const bool plain_text = item->kind == NODE_STRING && !value_is_secret(item);
    return (cell){plain_text ? abridge(memory, item->text) : value_quote(memory, item), STYLE_PLAIN};
}

void setting_add_row(arena *memory, text_table *rows, const monocfg *config, const char *path) {
    const value item = value_in_force(config->root, path);
    const char *origin = origin_text(memory, &item);
    if (config->found.agent_config && strcmp(path, "runtime.permissionMode") == 0)
        origin = arena_format(memory, "%s; mono-agent does not enforce it", origin);
    TABLE_ADD(memory, rows, {strchr(path, '.') + 1, STYLE_PLAIN}, value_cell(memory, config, &item),
              {origin, STYLE_DIM});
}
