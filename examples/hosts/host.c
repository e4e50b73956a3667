/* A host in C. The model and the person are scripted; all else is what a real host does.
 *
 *     cc host.c -lmonocfg -o host && ./host ../support-agent */
#include <monocfg.h>

#include <stdio.h>
#include <string.h>

extern char **environ;

typedef struct {
    uint32_t status;         /* HTTP's */
    const char *tool, *path; /* of a tool call; a reply without one is the final answer */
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

/* Answers one message, and returns how the run ended. */
static const char *run(const monocfg *config, const char *message, const reply *script) {
    const monocfg_request request = {
        .size = sizeof request, .message = message, .message_length = strlen(message)};
    monocfg_turn turn = MONOCFG_INIT(monocfg_turn);
    monocfg_route route = MONOCFG_INIT(monocfg_route);
    printf("> %s\n", message);
    if (monocfg_resolve(config, &request, &turn) != MONOCFG_OK)
        return "failed";
    monocfg_step step = {.size = sizeof step, .attempt = 1};
    for (uint32_t completed = 0; monocfg_route_at(config, &turn, step.route, &route) == MONOCFG_OK;) {
        const reply last = call_model(&route, &script);
        if (last.status != 200) {
            const monocfg_attempt failed = {.size = sizeof failed,
                                            .attempt = step.attempt,
                                            .route = step.route,
                                            .failure = monocfg_failure_of_status(last.status),
                                            .tool_started = completed > 0};
            if (monocfg_next(config, &turn, &failed, &step) != MONOCFG_OK ||
                step.action == MONOCFG_ACTION_STOP)
                break;
            if (step.action == MONOCFG_ACTION_RETRY)
                printf("    wait %u ms\n", step.wait_ms); /* a real host sleeps here */
            else
                printf("    fail over\n");
        } else if (monocfg_turn_limit_hit(config, ++completed, last.tool != NULL)) {
            return "max_turns_hit";
        } else if (!last.tool) {
            return "answered";
        } else {
            use_tool(config, &last);
        }
    }
    return "failed";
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
    const reply outage[] = {
        {.status = 429}, {.status = 503}, {.status = 401}, {200, "Read", "README.md"}, {.status = 200}};
    const reply busy[] = {{200, "Write", "reply.md"},
                          {200, "Bash", NULL},
                          {200, "NodeRepl", NULL},
                          {200, "Read", "reply.md"},
                          {.status = 200}};
    printf("%s\n", run(config, "ultrathink: why did the deploy fail?", outage));
    printf("%s\n", run(config, "draft a reply", busy));
    monocfg_free(config);
    return 0;
}
