#include "cli/output/route_table.h"
#include "cli/output/setting_text.h"
#include "cli/output/turn_report.h"
#include "findings/quote.h"

typedef struct {
    arena *memory;
    const monocfg *config;
    monocfg_turn routed, turn; /* before keywords, and after */
    model_facts facts;
} explanation;

static const char *from_setting(arena *memory, const value *item) {
    return arena_format(memory, "%s (%s)", value_path(memory, item), origin_text(memory, item));
}

static const char *explain_model(const explanation *about, const turn_request *request) {
    const char *model = abridge(about->memory, str_from(about->turn.model));
    if (!request->model.data)
        return arena_format(about->memory, "%s, from %s", model,
                            from_setting(about->memory, about->config->uses.items[0].model));
    if (!(about->turn.warnings & MONOCFG_WARNING_UNKNOWN_MODEL))
        return arena_format(about->memory, "%s, from --model", model);
    const char *meant =
        directory_suggest_listed(about->memory, &about->config->routing.models, str_from(about->turn.model));
    return arena_format(about->memory,
                        "%s, from --model; unknown-model: it is neither in the catalog nor local%s", model,
                        did_you_mean(about->memory, meant));
}

static const char *explain_no_effort(const explanation *about) {
    const route *primary = &about->config->routing.routes[0];
    if (about->turn.promoted_route)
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
        return arena_format(about->memory, "%s, from --effort", effort);
    return arena_format(
        about->memory, "%s, %sfrom %s", effort,
        about->routed.source == MONOCFG_SOURCE_INHERITED ? "inherited " : "",
        from_setting(about->memory, about->config->uses.items[about->turn.promoted_route].effort));
}

static const char *explain_keyword(const explanation *about, const turn_request *request) {
    const str phrase = {about->turn.keyword, about->turn.keyword_length};
    if (!phrase.data)
        return request->keywords ? "none in the message" : "not looked for, because of --no-keywords";
    const char *level = monocfg_effort_name(monocfg_keyword_effort(phrase.data, phrase.length));
    if (about->turn.source == MONOCFG_SOURCE_KEYWORD)
        return arena_format(about->memory, "%s raises the effort to %s, for this turn only",
                            quote(about->memory, phrase), level);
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
    route_table chain = {0};
    for (size_t i = 0; i < about->turn.route_count; i++) {
        const monocfg_route described = routing_route_at(table, &about->turn, i);
        const model_facts facts = directory_facts(&table->models, str_from(described.model));
        route_table_add(about->memory, &chain, i + 1, &described, &facts, false);
    }
    route_table_print(to, &chain);
}

void turn_print(const printer *to, const monocfg *config, const turn_request *request) {
    static const char limits[][24] = {"runtime.permissionMode", "runtime.maxTurns", "runtime.workspace"};
    arena *memory = to->out->memory;
    turn_request without_keywords = *request;
    without_keywords.keywords = false;
    explanation about = {
        memory, config, config_resolve(config, &without_keywords), config_resolve(config, request), {0}};
    about.facts = directory_facts(&config->routing.models, str_from(about.turn.model));

    text_table steps = {0}, rows = {0};
    TABLE_ADD(memory, &steps, {"model", STYLE_PLAIN}, {explain_model(&about, request), STYLE_PLAIN});
    TABLE_ADD(memory, &steps, {"effort", STYLE_PLAIN}, {explain_effort(&about), STYLE_PLAIN});
    TABLE_ADD(memory, &steps, {"keyword", STYLE_PLAIN}, {explain_keyword(&about, request), STYLE_PLAIN});
    TABLE_ADD(memory, &steps, {"runs at", STYLE_BOLD}, {explain_level(&about), STYLE_BOLD});
    for (size_t i = 0; i < COUNT(limits); i++)
        setting_add_row(memory, &rows, config, limits[i]);
    print_config_heading(to, "Turn", config);
    table_print(to, &steps, 2);
    print_newline(to);
    print_heading(to, "Chain");
    print_chain(to, &about);
    print_newline(to);
    print_heading(to, "Run");
    table_print(to, &rows, 2);
}
