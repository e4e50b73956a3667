/* A host's whole sequence for one Claude process: decide, store, fill at spawn, ask, report.
 *
 * The process is played by this program's own streams: the questions go to standard output, and Claude's
 * lines are read from standard input.
 *
 *     launcher [MODEL [EFFORT]] < claude-output.jsonl */
#include <monocfg.h>

#include <stdio.h>
#include <string.h>

static void ask(monocfg_answer *answer) {
    static char line[1 << 20];
    monocfg_question_line(MONOCFG_QUESTION_SETTINGS, 1, line);
    printf("ask: %s", line);
    while (fgets(line, sizeof line, stdin))
        if (monocfg_answer_read(line, strlen(line), answer) == MONOCFG_OK)
            return;
}

static bool report(const monocfg_launch *stored, const monocfg_launch *spawned) {
    monocfg_answer answer = MONOCFG_INIT(monocfg_answer);
    ask(&answer);

    monocfg_drift_request request = MONOCFG_INIT(monocfg_drift_request);
    request.provider = "claude";
    request.arguments = spawned->arguments;
    request.requested = stored->runtime;
    request.answer = &answer;
    request.id = "pane-1";
    monocfg_drift *drift;
    if (monocfg_drift_check(&request, &drift) != MONOCFG_OK)
        return false;
    printf("publish: %s\nstatus: %s\n", drift->event_json, monocfg_verdict_name(drift->verdict));
    const bool agrees = drift->verdict == MONOCFG_VERDICT_AGREES;
    monocfg_drift_free(drift);
    return agrees;
}

/* Stored arguments may be older than this code, so they pass the backstop at every spawn. */
static bool spawn(const monocfg_launch *stored) {
    monocfg_launch_request request = MONOCFG_INIT(monocfg_launch_request);
    request.flags = MONOCFG_LAUNCH_FILL;
    request.provider = "claude";
    request.arguments = stored->arguments;
    request.picked = stored->runtime;
    monocfg_launch *filled;
    const bool agrees = monocfg_launch_decide(&request, &filled) == MONOCFG_OK && report(stored, filled);
    monocfg_launch_free(filled);
    return agrees;
}

int main(int count, char **arguments) {
    static const char *const base[] = {"--input-format", "stream-json", "--output-format",
                                       "stream-json",    "--verbose",   NULL};
    monocfg_launch_request request = MONOCFG_INIT(monocfg_launch_request);
    request.provider = "claude";
    request.arguments = base;
    request.provider_flags = "--model opus --add-dir docs";
    request.picked.model = count > 1 ? arguments[1] : NULL;
    request.picked.effort = count > 2 ? arguments[2] : NULL;
    monocfg_launch *launch;
    bool agrees = false;
    if (monocfg_launch_decide(&request, &launch) == MONOCFG_OK) {
        printf("store: %s\n", launch->json);
        agrees = spawn(launch);
    } else {
        (void)fprintf(stderr, "%s\n", launch ? launch->error : "out of memory");
    }
    monocfg_launch_free(launch);
    return !agrees;
}
