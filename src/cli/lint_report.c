/* Counts a run's findings, prints them in the chosen format, and decides the exit status. */
#include "cli/lint_report.h"

#include "base/hash.h"
#include "base/path.h"
#include "cli/output/findings_report.h"
#include "cli/output/junit.h"

#include <inttypes.h>

enum { FLUSH_AT = 64 * 1024 };

typedef struct {
    invocation *call;
    const lint_plan *plan;
    const lint_outcome *outcome;
    size_t counts[MONOCFG_SEVERITY_ERROR + 1];
    size_t files, fixed, fixable, troubles;
    bool strict, ok;
} report;

static void put_findings(const report *all, bool as_json) {
    invocation *call = all->call;
    for (size_t i = 0; i < all->outcome->findings.count; i++) {
        const str text = all->outcome->findings.items[i].text;
        if (as_json)
            json_raw(&call->json, NULL, text);
        else
            buffer_put(&call->results, text);
        if (call->results.length >= FLUSH_AT)
            invocation_flush(call);
    }
}

static void write_json(const report *all) {
    json_writer *json = &all->call->json;
    json_open(json, NULL, '{');
    json_bool(json, "ok", all->ok);
    json_count(json, "files", all->files);
    if (all->plan->fix)
        json_count(json, "fixed", all->fixed);
    if (option_value(all->call, OPTION_BASELINE))
        json_count(json, "accepted", all->outcome->accepted);
    json_open(json, "findings", '[');
    put_findings(all, true);
    json_close(json, ']');
    json_close(json, '}');
    json_finish(json);
}

/* GitLab tells new findings from old by this, so it leaves the line out, and numbers those that are alike. */
static const char *fingerprint(arena *memory, map *seen, const kept_finding *item, const char *file) {
    const str identity = str_from(
        arena_format(memory, "%s\n%s\n%s", RULES[item->rule].name, file, item->key ? item->key : ""));
    const size_t *earlier = map_get(seen, identity);
    size_t *number = ARENA_NEW(memory, size_t, 1);
    *number = earlier ? *earlier + 1 : 0;
    map_set(memory, seen, identity, number);
    return arena_format(memory, "%016" PRIx64 "%zx", hash_text(identity, 0), *number);
}

static void write_gitlab(const report *all) {
    static const char *const severities[] = {[MONOCFG_SEVERITY_NOTE] = "info",
                                             [MONOCFG_SEVERITY_WARNING] = "minor",
                                             [MONOCFG_SEVERITY_ERROR] = "major"};
    json_writer *json = &all->call->json;
    arena *memory = &all->call->memory;
    const char *directory = all->plan->directory;
    map seen = {0};
    json_open(json, NULL, '[');
    for (size_t i = 0; i < all->outcome->findings.count; i++) {
        const kept_finding *item = &all->outcome->findings.items[i];
        const char *file = path_relative(memory, directory, path_absolute(memory, directory, item->file));
        json_open(json, NULL, '{');
        json_text(json, "description", item->text);
        json_word(json, "check_name", RULES[item->rule].name);
        json_word(json, "fingerprint", fingerprint(memory, &seen, item, file));
        json_word(json, "severity", severities[item->severity]);
        json_open(json, "location", '{');
        json_string(json, "path", file);
        json_open(json, "lines", '{');
        json_count(json, "begin", item->line ? item->line : 1);
        json_close(json, '}');
        json_close(json, '}');
        json_close(json, '}');
    }
    json_close(json, ']');
    json_finish(json);
}

/* A case for each agent, which fails only if it cannot be read, and one for each finding. */
static void write_junit(const report *all) {
    arena *memory = &all->call->memory;
    junit_cases cases = {0};
    for (size_t i = 0; i < all->outcome->agents.count; i++) {
        const lint_result *agent = &all->outcome->agents.items[i];
        LIST_PUSH(memory, &cases,
                  ((junit_case){agent->request.path, "can be read",
                                agent->trouble ? JUNIT_ERROR : JUNIT_PASSED, agent->trouble}));
    }
    const monocfg_severity failing = all->strict ? MONOCFG_SEVERITY_WARNING : MONOCFG_SEVERITY_ERROR;
    for (size_t i = 0; i < all->outcome->findings.count; i++) {
        const kept_finding *item = &all->outcome->findings.items[i];
        const char *name = arena_format(memory, "%s[%s]%s%s, line %u", SEVERITY_NAMES[item->severity],
                                        RULES[item->rule].name, item->key ? " " : "",
                                        item->key ? item->key : "", item->line ? item->line : 1);
        LIST_PUSH(memory, &cases,
                  ((junit_case){item->file, name, item->severity >= failing ? JUNIT_FAILED : JUNIT_PASSED,
                                item->text.data}));
    }
    junit_write(&all->call->results, "monocfg lint", &cases);
}

static void print_summary(const printer *to, const report *all) {
    arena *memory = to->out->memory;
    buffer summary = {.memory = memory};
    buffer_format(&summary, "%s in %s", findings_tally(memory, all->counts),
                  plural(memory, all->files, "file"));
    if (all->outcome->accepted)
        buffer_format(&summary, "; %zu in the baseline", all->outcome->accepted);
    if (all->fixed)
        buffer_format(&summary, "; %zu fixed", all->fixed);
    if (all->fixable)
        buffer_format(&summary, "; %zu fixable with --fix", all->fixable);
    if (all->troubles)
        buffer_format(&summary, "; %s could not be read or written", plural(memory, all->troubles, "path"));
    verdict_print(to, all->ok, buffer_string(&summary));
}

static void print_text_report(const report *all) {
    invocation *call = all->call;
    if (!all->plan->diff)
        put_findings(all, false);
    for (size_t i = 0; i < all->outcome->agents.count; i++)
        buffer_put(&call->results, all->outcome->agents.items[i].diff);
    if (call->format == OUTPUT_TEXT && !all->plan->diff) {
        print_summary(&call->out, all);
        return;
    }
    invocation_flush(call);
    print_summary(&call->err, all);
}

exit_status lint_report(invocation *call, const lint_plan *plan, const lint_outcome *outcome) {
    report all = {call, plan, outcome, .strict = option_value(call, OPTION_STRICT)};
    for (size_t i = 0; i < outcome->agents.count; i++) {
        const lint_result *agent = &outcome->agents.items[i];
        all.files += agent->checked;
        all.fixed += agent->fixed;
        all.fixable += agent->diff_fixes;
        all.troubles += agent->trouble != NULL;
        if (agent->trouble)
            error_print(&call->err, agent->trouble);
    }
    for (size_t i = 0; i < outcome->findings.count; i++) {
        all.counts[outcome->findings.items[i].severity]++;
        all.fixable += !plan->diff && outcome->findings.items[i].fixable;
    }
    all.ok = all.troubles == 0 && findings_pass(all.counts, all.strict);
    if (call->format == OUTPUT_JSON) {
        write_json(&all);
    } else if (call->format == OUTPUT_SARIF) {
        sarif_start(&call->json);
        put_findings(&all, true);
        sarif_end(&call->json, all.troubles == 0);
    } else if (call->format == OUTPUT_GITLAB) {
        write_gitlab(&all);
    } else if (call->format == OUTPUT_JUNIT) {
        write_junit(&all);
    } else {
        print_text_report(&all);
    }
    if (all.troubles)
        return EXIT_TROUBLE;
    return all.ok ? EXIT_DONE : EXIT_FAILED;
}
