/* Applies the route rule, then an explicit effort, then a keyword. */
#include "effort/resolver.h"

#include "effort/keywords.h"

const char *const TURN_WARNING_NAMES[] = {"invalid-model", "invalid-effort", "unknown-model", NULL};

const char *monocfg_source_name(monocfg_source source) {
    static const char *const names[] = {"provider-default", "config",   "fallback",
                                        "inherited",        "explicit", "keyword"};
    return (size_t)source < COUNT(names) ? names[source] : NULL;
}

/* The route that a request's model leads to, with the effort that comes with it. */
static route choose_route(const routing *table, str written, monocfg_turn *turn) {
    const route *const primary = &table->routes[0];
    turn->source = MONOCFG_SOURCE_CONFIG;
    if (!written.data)
        return *primary;
    route chosen = {.model = model_ref_name(written)};
    const route *configured = map_get(&table->by_model, chosen.model);
    if (configured) {
        chosen = *configured;
        turn->promoted_route = (size_t)(configured - primary);
        if (configured != primary)
            turn->source = MONOCFG_SOURCE_FALLBACK;
    } else {
        chosen.facts = registry_facts(&table->models, chosen.model);
        /* A listed name is well formed, which spares the usual case the parse. */
        const bool listed = chosen.facts.origin != MODEL_UNKNOWN && chosen.facts.origin != MODEL_LOCAL;
        model_ref ref;
        if (chosen.facts.disabled || (!listed && model_ref_parse(written, &ref) != REF_VALID)) {
            turn->warnings |= MONOCFG_WARNING_INVALID_MODEL;
            return *primary;
        }
        turn->source = MONOCFG_SOURCE_INHERITED;
        if (model_admits(&chosen.facts, primary->effort))
            chosen.effort = primary->effort;
    }
    if (chosen.facts.origin == MODEL_UNKNOWN)
        turn->warnings |= MONOCFG_WARNING_UNKNOWN_MODEL;
    turn->overridden = true;
    return chosen;
}

static void override_effort(monocfg_turn *turn, monocfg_effort effort, monocfg_source source) {
    turn->effort = effort;
    turn->source = source;
    turn->overridden = true;
}

void routing_resolve(const routing *table, const turn_request *request, monocfg_turn *turn) {
    const route chosen = choose_route(table, request->model, turn);
    turn->model = chosen.model.data;
    turn->effort = chosen.effort;
    turn->route_count = routing_chain_length(table, turn);
    if (chosen.effort == MONOCFG_EFFORT_UNSET)
        turn->source = MONOCFG_SOURCE_PROVIDER_DEFAULT;

    if (request->effort.data) {
        const monocfg_effort asked = effort_parse(request->effort);
        if (asked == MONOCFG_EFFORT_UNSET)
            turn->warnings |= MONOCFG_WARNING_INVALID_EFFORT;
        else
            override_effort(turn, asked, MONOCFG_SOURCE_EXPLICIT);
    }
    if (request->keywords && RELEASES[table->models.release].keywords) {
        const keyword_match match = keyword_find(request->message.data, request->message.length);
        turn->keyword = match.start;
        turn->keyword_length = match.length;
        if (match.effort > turn->effort)
            override_effort(turn, match.effort, MONOCFG_SOURCE_KEYWORD);
    }
    turn->thinking_level = model_thinking_level(&chosen.facts, turn->effort);
    turn->runs_at = model_runs_at(&chosen.facts, turn->effort);
}

monocfg_route route_describe(const route *configured) {
    return (monocfg_route){.attempts = configured->attempts,
                           .model = configured->model.data,
                           .effort = configured->effort,
                           .thinking_level = model_thinking_level(&configured->facts, configured->effort),
                           .runs_at = model_runs_at(&configured->facts, configured->effort)};
}

monocfg_route routing_route_at(const routing *table, const monocfg_turn *turn, size_t index) {
    if (index > 0)
        return route_describe(&table->routes[turn_fallback_at(turn, index)]);
    return (monocfg_route){.attempts = table->routes[0].attempts,
                           .model = turn->model,
                           .effort = turn->effort,
                           .thinking_level = turn->thinking_level,
                           .runs_at = turn->runs_at};
}
