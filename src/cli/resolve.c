/* monocfg resolve: one turn or job, or a stream of requests. */
#include "cli/batch.h"
#include "cli/loading.h"
#include "cli/output/findings_report.h"
#include "cli/output/reports.h"
#include "findings/quote.h"
#include "ops/jobs.h"
#include "ops/turn.h"

#include <time.h>

enum { MESSAGE_LIMIT = 256 * 1024 * 1024 };

static const char *timestamp(arena *memory) {
    struct timespec now;
    struct tm parts;
    char seconds[32];
    clock_gettime(CLOCK_REALTIME, &now);
    (void)strftime(seconds, sizeof seconds, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &parts));
    return arena_format(memory, "%s.%03ldZ", seconds, now.tv_nsec / 1000000);
}

static str read_message(invocation *call) {
    const str message = read_standard_input(call, MESSAGE_LIMIT);
    if (message.length > MESSAGE_LIMIT)
        die(call, "the message is over 256 MiB");
    return message;
}

static void require_model(invocation *call, const model_registry *models, const char *written) {
    arena *memory = &call->memory;
    model_ref ref;
    const ref_problem problem = model_ref_parse(str_from(written), &ref);
    if (problem == REF_VALID)
        return;
    const char *suggestion = registry_suggest_reference(memory, models, str_from(written));
    die(call, "--model cannot be %s%s %s", quote(memory, str_from(written)),
        suggestion ? did_you_mean(memory, suggestion) : ".", model_ref_advice(problem));
}

/* A guessed release changes the answer, so this is the one warning that is printed. */
static void warn_of_guess(invocation *call, const monocfg *config) {
    for (size_t i = 0; i < config->found.list.count; i++) {
        const finding *item = config->found.list.items[i];
        if (item->rule == RULE_RELEASE_ASSUMED && item->severity == MONOCFG_SEVERITY_WARNING)
            finding_print(&call->err, item);
    }
}

/* Only this job's own errors stop it; those of other jobs are for doctor to report. */
static exit_status resolve_job(invocation *call, const monocfg *config, const char *name) {
    const job *item = NULL;
    const char *refusal = job_find(&call->memory, config, str_from(name), &item);
    if (refusal) {
        error_print(&call->err, refusal);
        return item ? EXIT_FAILED : EXIT_TROUBLE;
    }
    if (call->format == OUTPUT_TEXT) {
        job_turn_print(&call->out, config, item);
    } else if (call->format == OUTPUT_EVENT) {
        turn_write_event(&call->json, &item->turn, timestamp(&call->memory));
    } else {
        json_open(&call->json, NULL, '{');
        job_write_turn_members(&call->json, config, item);
        json_close(&call->json, '}');
        json_finish(&call->json);
    }
    return EXIT_DONE;
}

static exit_status run(invocation *call) {
    const str operand = str_from(call->operands.count ? call->operands.items[0] : NULL);
    const bool batch = option_value(call, OPTION_BATCH), piped = str_is(operand, "-");
    if ((batch || piped) && str_is(str_from(option_value(call, OPTION_CONFIG)), "-"))
        die(call, "standard input cannot hold both the config and the %s", batch ? "requests" : "message");
    const char *job_name = option_value(call, OPTION_JOB);
    options_exclude(call, OPTION_JOB, WITH(MODEL) | WITH(EFFORT) | WITH(NO_KEYWORDS) | WITH(BATCH));
    if (job_name && operand.data)
        die(call, "--job takes the job's prompt as the message, so give no other");
    if (batch) {
        options_exclude(call, OPTION_BATCH, WITH(MODEL) | WITH(EFFORT) | WITH(NO_KEYWORDS));
        if (operand.data || call->format == OUTPUT_EVENT)
            die(call, "--batch reads its messages from standard input, and answers in JSON");
        return batch_serve(call);
    }
    load_request wanted = request_from_options(call, option_value(call, OPTION_CONFIG));
    wanted.guesses_release = true;
    wanted.depth = job_name ? CHECK_FOLDER : CHECK_LOAD;
    const monocfg *config = load_or_die(call, &wanted);
    warn_of_guess(call, config);
    if (job_name && config_is_usable(config))
        return resolve_job(call, config, job_name);
    if (!report_errors(call, config))
        return EXIT_FAILED;
    const char *model = option_value(call, OPTION_MODEL);
    if (model)
        require_model(call, &config->routing.models, model);
    const turn_request request = {str_from(model), str_from(option_value(call, OPTION_EFFORT)),
                                  piped ? read_message(call) : operand,
                                  !option_value(call, OPTION_NO_KEYWORDS)};
    if (call->format == OUTPUT_TEXT) {
        turn_print(&call->out, config, &request);
        return EXIT_DONE;
    }
    const monocfg_turn turn = config_resolve(config, &request);
    if (call->format == OUTPUT_EVENT)
        turn_write_event(&call->json, &turn, timestamp(&call->memory));
    else
        turn_write_json(&call->json, config, &turn);
    return EXIT_DONE;
}

const command RESOLVE_COMMAND = {
    .name = "resolve",
    .operands = "[MESSAGE | -]",
    .summary = "Work out a turn's model, effort and fallback chain",
    .examples = NAMES("resolve \"think: is this migration safe?\"",
                      "resolve --model openai:gpt-5.5 --effort low --json", "resolve --job digest",
                      "resolve --batch < requests.jsonl"),
    .options = WITH_LOADING | WITH(MODEL) | WITH(EFFORT) | WITH(NO_KEYWORDS) | WITH(JOB) | WITH(BATCH),
    .formats = AS(TEXT) | AS(JSON) | AS(EVENT),
    .most_operands = 1,
    .run = run,
};
