/* A host in C. The model and the person are scripted; all else is what a real host does.
 *
 *     cc host.c -lmonocfg -o host && ./host ../support-agent */
#include <monocfg.h>

#include <stdio.h>
#include <string.h>

extern char **environ;

typedef enum { ANSWERS, CALLS_TOOL, TRANSIENT_FAILURE, AUTH_FAILURE, OTHER_FAILURE } outcome;

typedef struct {
    outcome outcome;
    const char *tool, *path;
} reply;

/* Stands in for a provider, which would be sent the route's model and thinking_level. */
static reply call_model(const monocfg_route *route, const reply **script) {
    const char *level = monocfg_level_name(route->thinking_level);
    printf("  call %s at %s\n", route->model, level ? level : "the provider's default");
    return *(*script)++;
}

/* Stands in for a prompt. A question that nobody answers is a no. */
static bool person_approves(const char *question) {
    printf("    the person declines: %s\n", question);
    return false;
}

static void use_tool(const monocfg *config, const reply *wanted) {
    const monocfg_call call = {.size = sizeof call, .tool = wanted->tool, .path = wanted->path};
    char reason[MONOCFG_REASON_SIZE];
    const monocfg_decision decision = monocfg_permit(config, &call, reason);
    if (decision == MONOCFG_ALLOW || (decision == MONOCFG_ASK && person_approves(reason)))
        printf("    run %s\n", call.tool);
    else if (decision == MONOCFG_DENY)
        printf("    refuse %s: %s\n", call.tool, reason);
}

/* Only a transient failure is worth another attempt on the same route. */
static reply call_with_retries(const monocfg_turn *turn, const monocfg_route *route, const reply **script) {
    reply last = call_model(route, script);
    uint64_t wait = turn->backoff_ms;
    for (uint32_t made = 1; last.outcome == TRANSIENT_FAILURE && made < route->attempts; made++, wait *= 2) {
        wait = wait < turn->max_backoff_ms ? wait : turn->max_backoff_ms;
        printf("    wait %u ms\n", (unsigned)wait); /* a real host sleeps here */
        last = call_model(route, script);
    }
    return last;
}

/* Answers one message, and returns how the run ended. */
static const char *run(const monocfg *config, const char *message, const reply *script) {
    const monocfg_request request = {
        .size = sizeof request, .message = message, .message_length = strlen(message)};
    monocfg_turn turn = MONOCFG_INIT(monocfg_turn);
    monocfg_route route = MONOCFG_INIT(monocfg_route);
    printf("> %s\n", message);
    if (monocfg_resolve(config, &request, &turn) != MONOCFG_OK)
        return "failed";
    uint32_t completed = 0;
    for (size_t index = 0; monocfg_route_at(config, &turn, index, &route) == MONOCFG_OK;) {
        const reply last = call_with_retries(&turn, &route, &script);
        if (last.outcome == OTHER_FAILURE)
            return "failed";
        if (last.outcome == TRANSIENT_FAILURE || last.outcome == AUTH_FAILURE) {
            printf("    fail over\n");
            index++;
        } else if (monocfg_turn_limit_hit(config, ++completed, last.outcome == CALLS_TOOL)) {
            return "max_turns_hit";
        } else if (last.outcome == ANSWERS) {
            return "answered";
        } else {
            use_tool(config, &last);
        }
    }
    return "every route failed";
}

int main(int count, char **arguments) {
    const monocfg_options options = {.size = sizeof options, .environment = (const char *const *)environ};
    monocfg *config;
    if (monocfg_load(count > 1 ? arguments[1] : NULL, &options, &config) != MONOCFG_OK) {
        monocfg_finding finding = MONOCFG_INIT(monocfg_finding);
        for (size_t i = 0; monocfg_finding_at(config, i, &finding) == MONOCFG_OK; i++)
            (void)fprintf(stderr, "%s: %s\n", finding.rule, finding.message);
        if (monocfg_error(config))
            (void)fprintf(stderr, "%s\n", monocfg_error(config));
        monocfg_free(config);
        return 1;
    }
    const reply outage[] = {{.outcome = TRANSIENT_FAILURE},
                            {.outcome = TRANSIENT_FAILURE},
                            {.outcome = AUTH_FAILURE},
                            {CALLS_TOOL, "Read", "README.md"},
                            {.outcome = ANSWERS}};
    const reply busy[] = {{CALLS_TOOL, "Write", "reply.md"},
                          {CALLS_TOOL, "Bash", NULL},
                          {CALLS_TOOL, "NodeRepl", NULL},
                          {CALLS_TOOL, "Read", "reply.md"},
                          {.outcome = ANSWERS}};
    printf("%s\n", run(config, "ultrathink: why did the deploy fail?", outage));
    printf("%s\n", run(config, "draft a reply", busy));
    monocfg_free(config);
    return 0;
}
