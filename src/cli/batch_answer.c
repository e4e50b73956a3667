/* Checks one request of a batch and answers it. */
#include "base/nearest.h"
#include "base/number.h"
#include "cli/batch.h"
#include "cli/output/findings_report.h"
#include "cli/output/turn_report.h"
#include "findings/quote.h"
#include "ops/node_json.h"
#include "permission/tools.h"

typedef enum { OP_RESOLVE, OP_LIMIT, OP_PERMIT, OP_RELOAD, OP_ANY } operation;

static const char *const OPERATION_NAMES[] = {"resolve", "limit", "permit", "reload", NULL};

typedef enum {
    MEMBER_ID,
    MEMBER_MESSAGE,
    MEMBER_MODEL,
    MEMBER_EFFORT,
    MEMBER_KEYWORDS,
    MEMBER_OP,
    MEMBER_COMPLETED,
    MEMBER_WANTS_TOOLS,
    MEMBER_TOOL,
    MEMBER_PATH,
    MEMBER_RISK,
    MEMBER_ALWAYS_ALLOWED,
    MEMBER_COUNT,
} member_id;

/* NODE_NULL stands for any kind. */
static const struct {
    char name[14];
    operation op;
    node_kind kind;
} MEMBERS[MEMBER_COUNT] = {
    [MEMBER_ID] = {"id", OP_ANY, NODE_NULL},
    [MEMBER_MESSAGE] = {"message", OP_RESOLVE, NODE_STRING},
    [MEMBER_MODEL] = {"model", OP_RESOLVE, NODE_STRING},
    [MEMBER_EFFORT] = {"effort", OP_RESOLVE, NODE_STRING},
    [MEMBER_KEYWORDS] = {"keywords", OP_RESOLVE, NODE_BOOLEAN},
    [MEMBER_OP] = {"op", OP_ANY, NODE_STRING},
    [MEMBER_COMPLETED] = {"completed", OP_LIMIT, NODE_NUMBER},
    [MEMBER_WANTS_TOOLS] = {"wantsTools", OP_LIMIT, NODE_BOOLEAN},
    [MEMBER_TOOL] = {"tool", OP_PERMIT, NODE_STRING},
    [MEMBER_PATH] = {"path", OP_PERMIT, NODE_STRING},
    [MEMBER_RISK] = {"risk", OP_PERMIT, NODE_STRING},
    [MEMBER_ALWAYS_ALLOWED] = {"alwaysAllowed", OP_PERMIT, NODE_ARRAY},
};

typedef struct {
    batch_session *session;
    arena *memory; /* for this line alone */
    str line;
    operation op;
    const node *members[MEMBER_COUNT]; /* NULL where absent or null */
    const char *error;
} request;

/* The functions that return text return an error, or NULL. */

static const char *choose(request *asked, member_id id, const char *const *names, size_t *index) {
    const str text = node_text(asked->members[id]);
    if (!text.data || str_among(text, names, index))
        return NULL;
    return arena_format(asked->memory, "%s cannot be %s; it takes %s%s", MEMBERS[id].name,
                        quote(asked->memory, text), list_choices(asked->memory, names),
                        did_you_mean(asked->memory, nearest_among(text, names).best));
}

static const char *take_member(request *asked, const node *member) {
    member_id id = 0;
    while (id < MEMBER_COUNT && !str_is(member->name, MEMBERS[id].name))
        id++;
    if (id == MEMBER_COUNT) {
        nearest search;
        nearest_start(&search, member->name);
        for (id = 0; id < MEMBER_COUNT; id++)
            nearest_offer(&search, MEMBERS[id].name);
        return arena_format(asked->memory, "unknown member %s%s", quote(asked->memory, member->name),
                            did_you_mean(asked->memory, search.best));
    }
    if (member->kind == NODE_NULL)
        return NULL;
    if (MEMBERS[id].kind != NODE_NULL && member->kind != MEMBERS[id].kind)
        return arena_format(asked->memory, "%s must be %s, not %s", MEMBERS[id].name,
                            node_kind_name(MEMBERS[id].kind), node_kind_name(member->kind));
    asked->members[id] = member;
    return NULL;
}

static const char *take_members(request *asked, const document *parsed) {
    if (!parsed->root)
        return arena_format(asked->memory, "the line is not JSON at its character %u. %s",
                            source_locate(parsed->source, parsed->fault.offset).column,
                            parsed->fault.message);
    if (parsed->root->kind != NODE_OBJECT)
        return arena_format(asked->memory, "a request must be an object, not %s",
                            node_kind_name(parsed->root->kind));
    const char *error = NULL;
    FOR_EACH_CHILD (member, parsed->root)
        if ((error = take_member(asked, member)))
            return error;
    size_t op = OP_RESOLVE;
    error = choose(asked, MEMBER_OP, OPERATION_NAMES, &op);
    asked->op = (operation)op;
    for (member_id id = 0; id < MEMBER_COUNT && !error; id++)
        if (asked->members[id] && MEMBERS[id].op != OP_ANY && MEMBERS[id].op != asked->op)
            error = arena_format(asked->memory, "%s belongs to the op %s, not %s", MEMBERS[id].name,
                                 OPERATION_NAMES[MEMBERS[id].op], OPERATION_NAMES[op]);
    return error;
}

static const char *answer_resolve(request *asked) {
    const node *const *members = asked->members;
    const monocfg *config = *asked->session->config;
    const turn_request given = {node_text(members[MEMBER_MODEL]), node_text(members[MEMBER_EFFORT]),
                                node_text(members[MEMBER_MESSAGE]),
                                !members[MEMBER_KEYWORDS] || members[MEMBER_KEYWORDS]->truth};
    const monocfg_turn turn = config_resolve(config, &given);
    turn_write_members(asked->session->json, &asked->session->turns, &turn);
    return NULL;
}

static const char *answer_limit(request *asked) {
    const node *wants_tools = asked->members[MEMBER_WANTS_TOOLS];
    const double completed = asked->members[MEMBER_COMPLETED] ? asked->members[MEMBER_COMPLETED]->number : 0;
    if (completed < 0 || !number_is_whole(completed))
        return "completed must be a whole number, from 0 up";
    json_bool(asked->session->json, "max_turns_hit",
              monocfg_turn_limit_hit(*asked->session->config,
                                     completed < UINT32_MAX ? (uint32_t)completed : UINT32_MAX,
                                     wants_tools && wants_tools->truth));
    return NULL;
}

static const char *answer_permit(request *asked) {
    const node *approved = asked->members[MEMBER_ALWAYS_ALLOWED];
    size_t risk = MONOCFG_RISK_MEDIUM;
    const char *error = choose(asked, MEMBER_RISK, RISK_NAMES, &risk);
    tool_call given = {node_text(asked->members[MEMBER_TOOL]), node_text(asked->members[MEMBER_PATH]),
                       (monocfg_risk)risk, false};
    if (error || !given.tool.data)
        return error ? error : "the op permit needs a tool";
    for (const node *name = approved ? approved->first : NULL; name; name = name->next) {
        if (name->kind != NODE_STRING)
            return "alwaysAllowed must be an array of tool names";
        given.always_allowed |= str_equal(name->text, given.tool);
    }
    char reason[MONOCFG_REASON_SIZE];
    const monocfg_decision decision =
        permission_decide(&(*asked->session->config)->permission, &given, reason);
    decision_write_members(asked->session->json, decision, reason);
    return NULL;
}

static const char *answer_reload(request *asked) {
    batch_session *session = asked->session;
    monocfg *fresh = config_load(session->again);
    if (!fresh)
        arena_fail(asked->memory);
    const bool ok = config_is_usable(fresh);
    json_bool(session->json, "ok", ok);
    findings_write_json(session->json, &fresh->found);
    json_optional(session->json, "reason", fresh->error);
    monocfg_free(ok ? *session->config : fresh);
    if (ok) {
        *session->config = fresh;
        session->turns.config = NULL;
    }
    return NULL;
}

static void answer(void *context) {
    static const char *(*const answers[])(request *) = {answer_resolve, answer_limit, answer_permit,
                                                        answer_reload};
    request *asked = context;
    json_writer *json = asked->session->json;
    const document *parsed = message_parser_read(&asked->session->parser, asked->memory, asked->line);
    const node *id = node_member(parsed->root, MEMBERS[MEMBER_ID].name);
    json_open(json, NULL, '{');
    if (id && id->kind != NODE_NULL)
        node_write_json(json, "id", id, parsed->source);
    asked->error = take_members(asked, parsed);
    if (!asked->error)
        asked->error = answers[asked->op](asked);
    json_optional(json, "error", asked->error);
    json_close(json, '}');
    json_finish(json);
}

static void prepare_turns(void *context) {
    batch_session *session = context;
    arena_free(&session->turns_memory);
    session->turns = turn_writer_prepare(&session->turns_memory, *session->config);
}

bool batch_answer(batch_session *session, str line) {
    request asked = {.session = session, .memory = &session->line_memory, .line = line};
    if ((!session->turns.config && !arena_run(&session->turns_memory, prepare_turns, session)) ||
        !arena_run(asked.memory, answer, &asked))
        arena_fail(session->json->out->memory);
    arena_reset(asked.memory);
    return !asked.error;
}

void batch_release(batch_session *session) {
    arena_free(&session->turns_memory);
    arena_free(&session->line_memory);
    message_parser_release(&session->parser);
}

void batch_refuse(json_writer *json, const char *message) {
    json_open(json, NULL, '{');
    json_string(json, "error", message);
    json_close(json, '}');
    json_finish(json);
}
