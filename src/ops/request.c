/* Checks a JSON request, and hands it to its operation. */
#include "base/nearest.h"
#include "base/number.h"
#include "findings/quote.h"
#include "ops/node_json.h"
#include "ops/operation.h"

extern const operation RESOLVE_OPERATION, PERMIT_OPERATION, LIMIT_OPERATION, NEXT_OPERATION, ROUTE_OPERATION,
    GET_OPERATION, LOAD_OPERATION, RELOAD_OPERATION, DOCTOR_OPERATION, JOBS_OPERATION, MODELS_OPERATION,
    KEYS_OPERATION, MIGRATE_OPERATION, LAUNCH_OPERATION, DRIFT_OPERATION;

/* The first is the default. */
static const operation *const OPERATIONS[] = {
    &RESOLVE_OPERATION, &PERMIT_OPERATION, &LIMIT_OPERATION,   &NEXT_OPERATION,   &ROUTE_OPERATION,
    &GET_OPERATION,     &LOAD_OPERATION,   &RELOAD_OPERATION,  &DOCTOR_OPERATION, &JOBS_OPERATION,
    &MODELS_OPERATION,  &KEYS_OPERATION,   &MIGRATE_OPERATION, &LAUNCH_OPERATION, &DRIFT_OPERATION,
};

const node *request_node(const request *asked, const char *name) {
    const node *member = node_member(asked->members, name);
    return member && member->kind != NODE_NULL ? member : NULL;
}

str request_text(const request *asked, const char *name) {
    return node_text(request_node(asked, name));
}

bool request_flag(const request *asked, const char *name) {
    const node *member = request_node(asked, name);
    return member && member->truth;
}

uint32_t request_count(const request *asked, const char *name) {
    const node *member = request_node(asked, name);
    if (!member)
        return 0;
    return member->number < UINT32_MAX ? (uint32_t)member->number : UINT32_MAX;
}

size_t request_choice(const request *asked, const char *name, const char *const *choices) {
    size_t index = 0;
    str_among(request_text(asked, name), choices, &index);
    return index;
}

const char *const *request_strings(const request *asked, const char *name) {
    const node *array = request_node(asked, name);
    string_list strings = {0};
    for (const node *item = array ? array->first : NULL; item; item = item->next)
        LIST_PUSH(asked->memory, &strings, item->text.data);
    return string_list_closed(asked->memory, strings).items;
}

/* The functions below return why the request is refused, or NULL. */

static const char *refuse_choice(arena *memory, const node *given, const char *const *choices) {
    return arena_format(memory, "%s cannot be %s; it takes %s%s", given->name.data,
                        quote(memory, given->text), list_choices(memory, choices),
                        did_you_mean(memory, nearest_among(given->text, choices).best));
}

static const char *check_member(arena *memory, const node *given, const request_member *wanted) {
    if (given->kind == NODE_NULL)
        return NULL;
    if (given->kind != wanted->kind)
        return arena_format(memory, "%s must be %s, not %s", wanted->name, node_kind_name(wanted->kind),
                            node_kind_name(given->kind));
    if (wanted->choices && !str_among(given->text, wanted->choices, NULL))
        return refuse_choice(memory, given, wanted->choices);
    if (wanted->no_nul && strlen(given->text.data) < given->text.length)
        return arena_format(memory, "%s cannot hold a NUL", wanted->name);
    if (wanted->counts && (given->number < 0 || !number_is_whole(given->number)))
        return arena_format(memory, "%s must be a whole number, from 0 up", wanted->name);
    if (given->kind == NODE_ARRAY)
        FOR_EACH_CHILD (item, given)
            if (item->kind != NODE_STRING || strlen(item->text.data) < item->text.length)
                return arena_format(memory, "%s must be an array of strings, none with a NUL", wanted->name);
    return NULL;
}

static const request_member *find_member(const operation *op, str name) {
    for (const request_member *member = op->members; member && member->name; member++)
        if (str_is(name, member->name))
            return member;
    return NULL;
}

static const char *refuse_member(arena *memory, const node *given, const operation *op) {
    nearest search;
    nearest_start(&search, given->name);
    for (const request_member *member = op->members; member && member->name; member++)
        nearest_offer(&search, member->name);
    nearest_offer(&search, "op");
    nearest_offer(&search, "id");
    for (size_t i = 0; i < COUNT(OPERATIONS); i++)
        if (find_member(OPERATIONS[i], given->name))
            return given->kind == NODE_NULL ? NULL
                                            : arena_format(memory, "%s belongs to the op %s, not %s",
                                                           given->name.data, OPERATIONS[i]->name, op->name);
    return arena_format(memory, "unknown member %s%s", quote(memory, given->name),
                        did_you_mean(memory, search.best));
}

static const char *check_members(const request *asked, const operation *op) {
    FOR_EACH_CHILD (given, asked->members) {
        if (str_is(given->name, "id") || str_is(given->name, "op"))
            continue;
        const request_member *wanted = find_member(op, given->name);
        const char *error =
            wanted ? check_member(asked->memory, given, wanted) : refuse_member(asked->memory, given, op);
        if (error)
            return error;
    }
    for (const request_member *wanted = op->members; wanted && wanted->name; wanted++)
        if (wanted->required && !request_node(asked, wanted->name))
            return arena_format(asked->memory, "the op %s needs a %s", op->name, wanted->name);
    return NULL;
}

static const char *choose_operation(const request *asked, const operation **op) {
    const node *given = request_node(asked, "op");
    if (!given)
        return NULL;
    const char *names[COUNT(OPERATIONS) + 1] = {0};
    for (size_t i = 0; i < COUNT(OPERATIONS); i++)
        names[i] = OPERATIONS[i]->name;
    *op = OPERATIONS[request_choice(asked, "op", names)];
    return check_member(asked->memory, given, &(request_member){"op", .kind = NODE_STRING, .choices = names});
}

static const char *run(request *asked, const document *parsed) {
    if (!parsed->root)
        return arena_format(asked->memory, "the line is not JSON at its character %u. %s",
                            source_locate(parsed->source, parsed->fault.offset).column,
                            parsed->fault.message);
    if (parsed->root->kind != NODE_OBJECT)
        return arena_format(asked->memory, "a request must be an object, not %s",
                            node_kind_name(parsed->root->kind));
    const operation *op = OPERATIONS[0];
    const char *error = choose_operation(asked, &op);
    if (!error)
        error = check_members(asked, op);
    if (error)
        return error;
    if (op->needs_config && !config_is_usable(asked->config))
        return asked->config ? CONFIG_UNUSABLE : CONFIG_NOT_LOADED;
    return op->answer(asked);
}

bool request_answer(request *asked, const document *parsed) {
    asked->members = parsed->root;
    const node *id = request_node(asked, "id");
    json_open(asked->json, NULL, '{');
    if (id)
        node_write_json(asked->json, "id", id, parsed->source);
    const char *error = run(asked, parsed);
    json_optional(asked->json, "error", error);
    json_close(asked->json, '}');
    return !error;
}
