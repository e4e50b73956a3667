/* Explains a turn or a job in words: where its model and effort come from, and what it runs at. */
#include "cli/output/job_table.h"
#include "cli/output/reports.h"
#include "cli/output/route_table.h"
#include "cli/output/setting_text.h"
#include "findings/quote.h"

typedef struct {
    arena *memory;
    const monocfg *config;
    const turn_request *request;
    const job *job;            /* that makes the request, or NULL if the options do */
    monocfg_turn routed, turn; /* before keywords, and after */
    model_facts facts;         /* of the turn's model */
} explanation;

static const char *from_setting(arena *memory, const value *item) {
    return arena_format(memory, "%s (%s)", value_path(memory, item), origin_text(memory, item));
}

static bool is_subagent(const explanation *about) {
    return about->job && about->job->kind == JOB_SUBAGENT;
}

/* Where the request's own model or effort was given. */
static const char *from_request(const explanation *about, const char *name) {
    if (!about->job)
        return arena_format(about->memory, "--%s", name);
    const value *item = value_at(about->job->keys, name);
    if (!about->job->file)
        return from_setting(about->memory, item);
    return arena_format(about->memory, "%s (%s)", about->job->file, origin_text(about->memory, item));
}

static const char *explain_model(const explanation *about) {
    arena *memory = about->memory;
    const char *model = abridge(memory, str_from(about->turn.model));
    const char *primary = from_setting(memory, about->config->uses.items[0].model);
    if (!about->request->model.data)
        return arena_format(memory, "%s, from %s", model, primary);
    const char *given = from_request(about, "model");
    if (about->turn.warnings & MONOCFG_WARNING_INVALID_MODEL) {
        if (is_subagent(about))
            return arena_format(memory, "%s, from %s; invalid-model: it is disabled under providers", model,
                                given);
        return arena_format(memory, "%s, from %s; invalid-model: the one from %s is disabled under providers",
                            model, primary, given);
    }
    if (!(about->turn.warnings & MONOCFG_WARNING_UNKNOWN_MODEL))
        return arena_format(memory, "%s, from %s", model, given);
    const char *meant =
        registry_suggest_listed(memory, &about->config->routing.models, str_from(about->turn.model));
    return arena_format(memory, "%s, from %s; unknown-model: it is neither in the catalog nor local%s", model,
                        given, did_you_mean(memory, meant));
}

/* The route that the effort comes from, unless the request has its own. */
static size_t effort_route(const explanation *about) {
    return is_subagent(about) ? 0 : about->turn.promoted_route;
}

static const char *explain_no_effort(const explanation *about) {
    const route *primary = &about->config->routing.routes[0];
    if (effort_route(about))
        return "this fallback sets no effort, and a fallback never inherits";
    if (primary->effort == MONOCFG_EFFORT_UNSET)
        return "runtime.effort is not set";
    return arena_format(about->memory, "this model does not admit runtime.effort, which is %s",
                        monocfg_effort_name(primary->effort));
}

static const char *explain_effort(const explanation *about) {
    const char *effort = monocfg_effort_name(about->routed.effort);
    if (!effort)
        return arena_format(about->memory, "provider default: %s", explain_no_effort(about));
    if (about->routed.source == MONOCFG_SOURCE_EXPLICIT)
        return arena_format(about->memory, "%s, from %s", effort, from_request(about, "effort"));
    return arena_format(about->memory, "%s, %sfrom %s", effort,
                        about->routed.source == MONOCFG_SOURCE_INHERITED ? "inherited " : "",
                        from_setting(about->memory, about->config->uses.items[effort_route(about)].effort));
}

static const char *explain_no_keyword(const explanation *about) {
    const release *in_force = &RELEASES[about->config->release];
    if (!in_force->keywords)
        return arena_format(about->memory, "not looked for, since mono-agent %s has no keywords",
                            in_force->name);
    if (is_subagent(about))
        return "not looked for; a subagent without an effort takes its caller's, also a raised one";
    if (!about->request->keywords)
        return "not looked for, because of --no-keywords";
    if (!about->job)
        return "none in the message";
    return about->job->kind == JOB_WEBHOOK ? "none in the prompt; the posted text can still have one"
                                           : "none in the prompt";
}

static const char *explain_keyword(const explanation *about) {
    const str phrase = {about->turn.keyword, about->turn.keyword_length};
    if (!phrase.data)
        return explain_no_keyword(about);
    const char *level = monocfg_effort_name(monocfg_keyword_effort(phrase.data, phrase.length));
    if (about->turn.source == MONOCFG_SOURCE_KEYWORD)
        return arena_format(about->memory, "%s raises the effort to %s, %s", quote(about->memory, phrase),
                            level, about->job ? "on every run" : "for this turn only");
    return arena_format(about->memory, "%s asks for %s, which is no higher; a keyword never lowers",
                        quote(about->memory, phrase), level);
}

static const char *explain_level(const explanation *about) {
    const monocfg_turn *turn = &about->turn;
    const char *effort = monocfg_effort_name(turn->effort),
               *handed = monocfg_level_name(turn->thinking_level);
    if (about->facts.reasoning == REASONING_NONE)
        return "off: the model does not reason";
    if (!effort)
        return arena_format(about->memory, "the provider's default; %s",
                            filled_in_text(about->memory, &about->facts));
    buffer text = {.memory = about->memory};
    buffer_format(&text, "%s: ", runs_at_cell(&about->facts, turn->effort).text);
    if (turn->thinking_level != turn->effort)
        buffer_format(&text, "%s has no %s, so ", turn->effort == MONOCFG_EFFORT_ULTRA ? "Pi" : "the ladder",
                      effort);
    buffer_format(&text, "Pi is handed %s, and ", handed);
    if (turn->runs_at == MONOCFG_EFFORT_UNSET)
        buffer_puts(&text, "what it sends is not known");
    else
        buffer_format(&text, "sends %s",
                      turn->runs_at == turn->thinking_level ? "that" : monocfg_level_name(turn->runs_at));
    return buffer_string(&text);
}

static void print_chain(const printer *to, const explanation *about) {
    const routing *table = &about->config->routing;
    route_table chain = {.agent_config = about->config->found.agent_config};
    for (size_t i = 0; i < about->turn.route_count; i++) {
        const monocfg_route described = routing_route_at(table, &about->turn, i);
        const model_facts facts = registry_facts(&table->models, str_from(described.model));
        route_table_add(about->memory, &chain, i + 1, &described, &facts, false);
    }
    route_table_print(to, &chain);
}

static void print_explanation(const printer *to, explanation *about) {
    arena *memory = about->memory;
    const monocfg *config = about->config;
    about->routed = about->turn;
    if (about->turn.source == MONOCFG_SOURCE_KEYWORD)
        about->routed =
            config_resolve(config, &(turn_request){about->request->model, .effort = about->request->effort});
    about->facts = registry_facts(&config->routing.models, str_from(about->turn.model));

    text_table steps = {0}, rows = {0};
    if (about->job)
        TABLE_ADD(
            memory, &steps, {JOB_KIND_NAMES[about->job->kind], STYLE_PLAIN},
            {arena_format(memory, "%s, %s%s", abridge(memory, about->job->id),
                          job_trigger_text(memory, about->job), about->job->enabled ? "" : ", disabled"),
             STYLE_PLAIN});
    TABLE_ADD(memory, &steps, {"model", STYLE_PLAIN}, {explain_model(about), STYLE_PLAIN});
    TABLE_ADD(memory, &steps, {"effort", STYLE_PLAIN}, {explain_effort(about), STYLE_PLAIN});
    TABLE_ADD(memory, &steps, {"keyword", STYLE_PLAIN}, {explain_keyword(about), STYLE_PLAIN});
    TABLE_ADD(memory, &steps, {"runs at", STYLE_BOLD}, {explain_level(about), STYLE_BOLD});
    if (RELEASES[config->release].permission_mode)
        setting_add_row(memory, &rows, config, "runtime.permissionMode");
    setting_add_row(memory, &rows, config, "runtime.maxTurns");
    setting_add_row(memory, &rows, config, "runtime.workspace");
    print_config_heading(to, "Turn", config);
    table_print(to, &steps, 2);
    print_newline(to);
    print_heading(to, "Chain");
    print_chain(to, about);
    print_newline(to);
    print_heading(to, "Run");
    table_print(to, &rows, 2);
}

void turn_print(const printer *to, const monocfg *config, const turn_request *request) {
    print_explanation(
        to, &(explanation){to->out->memory, config, request, .turn = config_resolve(config, request)});
}

void job_turn_print(const printer *to, const monocfg *config, const job *item) {
    print_explanation(to, &(explanation){to->out->memory, config, &item->request, item, .turn = item->turn});
}
