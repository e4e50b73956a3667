/* Applies a baseline to a run, and works out which of its entries the run could have matched. */
#include "cli/lint_baseline.h"

#include "base/path.h"
#include "cli/discovery.h"
#include "cli/loading.h"
#include "cli/output/findings_report.h"
#include "cli/replace_file.h"
#include "document/file.h"

#include <errno.h>
#include <unistd.h>

baseline_file lint_baseline_read(invocation *call, const lint_plan *plan) {
    arena *memory = &call->memory;
    const bool updates = option_value(call, OPTION_UPDATE_BASELINE);
    baseline_file file = {.path = option_value(call, OPTION_BASELINE)};
    if (updates && !file.path)
        die(call, "--update-baseline needs --baseline FILE");
    if (!file.path)
        return file;
    file.accepted =
        (baseline){memory, .folder = path_absolute(memory, plan->directory, path_parent(memory, file.path))};
    const int error = file_read(memory, file.path, FILE_NAMED, &file.text);
    if (error == ENOENT && updates) {
        file.text = (str){0};
        return file;
    }
    if (error)
        die(call, "%s%s", file_read_failure(memory, file.path, error),
            error == ENOENT ? "; --update-baseline writes one" : "");
    findings found = {.memory = memory};
    if (!baseline_parse(&file.accepted, &found, path_tidy(memory, file.path), file.text)) {
        findings_print(&call->err, &found, MONOCFG_SEVERITY_ERROR);
        invocation_end(call, EXIT_TROUBLE);
    }
    return file;
}

/* What this run has looked at, by absolute path. */
typedef struct {
    invocation *call;
    map configs; /* of lint_result */
    map searched;
} coverage;

/* A syntax error hides every other finding, and their entries must outlast it. */
static bool was_read_through(const lint_result *agent) {
    for (size_t i = 0; i < agent->findings.count; i++)
        if (agent->findings.items[i].rule == RULE_SYNTAX)
            return false;
    return agent->checked;
}

static coverage find_coverage(invocation *call, const lint_plan *plan, string_list searched,
                              const lint_outcome *outcome) {
    arena *memory = &call->memory;
    coverage seen = {.call = call};
    for (size_t i = 0; i < searched.count; i++)
        map_add(memory, &seen.searched, str_from(path_absolute(memory, plan->directory, searched.items[i])),
                call);
    for (size_t i = 0; i < outcome->agents.count; i++) {
        const lint_result *agent = &outcome->agents.items[i];
        if (was_read_through(agent))
            map_add(memory, &seen.configs,
                    str_from(path_absolute(memory, plan->directory, agent->request.path)), agent);
    }
    return seen;
}

/* A file was checked if its agent was, or if it is gone from a folder that was searched. */
static bool was_checked(const coverage *seen, const char *file) {
    arena *memory = &seen->call->memory;
    const str name = path_name(str_from(file));
    if (map_get(&seen->configs, str_from(file)))
        return true;
    if (str_starts(name, STR(".env")) && !option_value(seen->call, OPTION_ENV))
        return false;
    if (access(file, F_OK) == 0) {
        const char *config = str_among(name, CONFIG_NAMES, NULL) ? NULL : config_above(memory, file);
        return config && map_get(&seen->configs, str_from(config));
    }
    while (file[1] && !map_get(&seen->searched, str_from(file)))
        file = path_parent(memory, file);
    return map_get(&seen->searched, str_from(file));
}

/* The severities that the settings and --ignore choose for a finding in that file. */
static const rule_levels *levels_for(invocation *call, const load_request *request, const char *path) {
    settings_search search = {.memory = &call->memory, .options = &request->options};
    rule_levels *levels = ARENA_NEW(&call->memory, rule_levels, 1);
    *levels = require_settings(call, settings_for_folder(&search, path_parent(&call->memory, path)))->levels;
    if (request->ignored[RULE_STALE_BASELINE])
        rule_levels_choose(levels, RULE_STALE_BASELINE, MONOCFG_SEVERITY_OFF);
    return levels;
}

static void write_baseline(invocation *call, baseline_file *file) {
    arena *memory = &call->memory;
    const str text = baseline_text(&file->accepted);
    const char *failure = NULL;
    if (text.length > FILE_SIZE_LIMIT) {
        failure = "it would be larger than 4 MiB; turn the most common rules off instead";
    } else if (!str_equal(text, file->text)) {
        failure = replace_file(memory, file->path, file->text, text);
    }
    if (failure)
        die(call, "cannot write %s: %s", file->path, failure);
}

void lint_baseline_apply(invocation *call, const lint_plan *plan, baseline_file *file, string_list searched,
                         lint_outcome *outcome) {
    arena *memory = &call->memory;
    baseline *accepted = &file->accepted;
    const bool updates = option_value(call, OPTION_UPDATE_BASELINE);
    const kept_findings all = outcome->findings;
    outcome->findings.count = 0;
    for (size_t i = 0; i < all.count; i++) {
        const kept_finding *item = &all.items[i];
        const char *path = path_absolute(memory, plan->directory, item->file);
        if (baseline_accepts(accepted, item->rule, path, item->key))
            continue;
        if (updates)
            baseline_add(accepted, item->rule, path, item->key);
        else
            all.items[outcome->findings.count++] = *item;
    }
    outcome->accepted = all.count - outcome->findings.count;

    const coverage seen = find_coverage(call, plan, searched, outcome);
    const load_request request = request_from_options(call, NULL);
    findings stale = {.memory = memory, .levels = levels_for(call, &request, file->path)};
    size_t kept = 0;
    for (size_t i = 0; i < accepted->entries.count; i++) {
        baseline_entry *entry = accepted->entries.items[i];
        if (entry->matched || request.ignored[entry->rule] || !was_checked(&seen, entry->file))
            accepted->entries.items[kept++] = entry;
        else if (!updates)
            baseline_report_stale(&stale, entry);
    }
    accepted->entries.count = kept;
    for (size_t i = 0; i < stale.list.count; i++)
        LIST_PUSH(memory, &outcome->findings,
                  finding_keep(plan, stale.list.items[i], file->path, memory, memory));
    if (updates)
        write_baseline(call, file);
}
