/* monocfg migrate: shows what a move to a release of mono-agent takes, and writes the files. */
#include "ops/migrate.h"

#include "cli/git_ignore.h"
#include "cli/loading.h"
#include "cli/output/findings_report.h"
#include "cli/output/reports.h"
#include "cli/replace_file.h"
#include "findings/quote.h"

static release_id target_release(invocation *call) {
    const char *written = option_value(call, OPTION_TO);
    release_id target;
    if (!written)
        die(call, "migrate needs --to RELEASE, which takes %s", release_choices(&call->memory));
    if (release_parse(str_from(written), &target) != VERSION_KNOWN)
        die(call, "--to cannot be %s; it takes %s", quote(&call->memory, str_from(written)),
            release_choices(&call->memory));
    return target;
}

static void write_files(invocation *call, const migration *plan) {
    for (size_t i = 0; i < plan->files.count; i++) {
        const migration_file *file = &plan->files.items[i];
        if (file->after == file->before)
            continue;
        const char *failure = replace_file(&call->memory, file->before->name,
                                           file->is_new ? (str){0} : file->before->text, file->after->text);
        if (failure)
            die(call, "cannot write %s: %s. No setting was lost; mend that, and run the same command again",
                file->before->name, failure);
    }
}

/* As in lint, a missing file that git ignores is only a note. */
static void lower_ignored_files(invocation *call, const load_request *request, findings *found) {
    arena *memory = &call->memory;
    settings_search search = {memory, &request->options, .directory = working_directory(call)};
    string_list paths = {0};
    LIST(finding *) asked = {0};
    for (size_t i = 0; i < found->list.count; i++) {
        if (found->list.items[i]->absent_file) {
            LIST_PUSH(memory, &paths, found->list.items[i]->absent_file);
            LIST_PUSH(memory, &asked, found->list.items[i]);
        }
    }
    const bool *ignored = git_ignores_each(&search, paths);
    for (size_t i = 0; i < asked.count; i++)
        if (ignored[i])
            findings_lower(found, asked.items[i]);
}

static void print_step(const printer *to, const migration_step *each) {
    size_t column = print_text(to, STYLE_PLAIN, STR("  "));
    if (each->file)
        column += print(to, STYLE_BLUE, "%s:%u: ", each->file, each->position.line);
    else if (each->variable)
        column += print_text(to, STYLE_BLUE, STR("the environment: "));
    print_wrapped(to, STYLE_PLAIN, str_from(each->action), column, 4);
}

/* Steps in a row that have one reason give it once. */
static void print_steps(const printer *to, const migration *plan, bool made, step_grade grade,
                        const char *heading) {
    const char *reason = NULL;
    for (size_t i = 0; i <= plan->steps.count; i++) {
        const migration_step *each = i < plan->steps.count ? &plan->steps.items[i] : NULL;
        if (each && (each->made != made || (!made && each->grade != grade)))
            continue;
        if (reason && (!each || strcmp(reason, each->reason) != 0))
            print_wrapped(to, STYLE_DIM, str_from(reason), print_text(to, STYLE_PLAIN, STR("    ")), 4);
        if (!each)
            break;
        if (!reason)
            print_heading(to, heading);
        print_step(to, each);
        reason = each->reason;
    }
    if (reason)
        print_newline(to);
}

static void print_diffs(const printer *to, const migration *plan) {
    for (size_t i = 0; i < plan->files.count; i++) {
        const migration_file *file = &plan->files.items[i];
        if (file->after == file->before)
            continue;
        diff_print(to, file->before, file->after, file->text.origins);
        print_newline(to);
    }
}

static const char *summary_of(arena *memory, const migration *plan) {
    const size_t made =
        migration_count(plan, GRADE_AUTOMATIC, true) + migration_count(plan, GRADE_CONSENT, true);
    const size_t consent = migration_count(plan, GRADE_CONSENT, false);
    const size_t by_hand = migration_count(plan, GRADE_BY_HAND, false);
    const size_t errors = plan->checked->found.counts[MONOCFG_SEVERITY_ERROR];
    buffer text = {.memory = memory};
    buffer_format(&text, "the agent is %sready for %s", migration_is_done(plan) ? "" : "not yet ",
                  RELEASES[plan->target].name);
    if (made)
        buffer_format(&text, "; %s %s", plural(memory, made, "step"),
                      plan->writes ? "made" : "to make with --write");
    if (consent)
        buffer_format(&text, "; %s to make with --accept", plural(memory, consent, "step"));
    if (by_hand)
        buffer_format(&text, "; %s to make by hand", plural(memory, by_hand, "step"));
    if (errors)
        buffer_format(&text, "; %s left", plural(memory, errors, "error"));
    return buffer_string(&text);
}

static void print_report(invocation *call, const migration *plan) {
    const printer *to = &call->out;
    const char *target = RELEASES[plan->target].name;
    print_steps(to, plan, true, GRADE_AUTOMATIC, plan->writes ? "Steps made" : "Steps that --write makes");
    print_steps(to, plan, false, GRADE_CONSENT, "Steps that need your consent (--accept)");
    print_steps(to, plan, false, GRADE_BY_HAND, "Steps to make by hand");
    print_steps(to, plan, false, GRADE_OPTIONAL, "Optional steps, which are never made");
    print_diffs(to, plan);
    if (plan->changes.count) {
        print_heading(to, arena_format(&call->memory, "How the agent on %s differs from the agent on %s",
                                       target, RELEASES[plan->from].name));
        changes_print(to, &plan->changes);
        print_newline(to);
    }
    if (findings_have_errors(&plan->checked->found)) {
        print_heading(to, arena_format(&call->memory, "Errors on %s that the steps above leave", target));
        findings_print(to, &plan->checked->found, MONOCFG_SEVERITY_ERROR);
    }
    verdict_print(to, migration_is_done(plan), summary_of(&call->memory, plan));
}

static exit_status run(invocation *call) {
    migration plan = {.memory = &call->memory,
                      .target = target_release(call),
                      .accepts = option_value(call, OPTION_ACCEPT),
                      .writes = option_value(call, OPTION_WRITE)};
    const char *path = call->operands.count ? call->operands.items[0] : option_value(call, OPTION_CONFIG);
    if (call->operands.count && option_value(call, OPTION_CONFIG))
        die(call, "the config is named twice; give a PATH or the option, not both");
    if (path && strcmp(path, "-") == 0)
        die(call, "migrate works on an agent's folder, so it cannot read standard input");
    const load_request request = request_from_options(call, path);
    migration_plan(&plan, &request);
    call->config = plan.checked;
    if (plan.error)
        die(call, "%s", plan.error);
    lower_ignored_files(call, &request, &plan.checked->found);
    if (plan.writes)
        write_files(call, &plan);
    if (call->format == OUTPUT_TEXT) {
        print_report(call, &plan);
    } else {
        json_open(&call->json, NULL, '{');
        migration_write_members(&call->json, &plan);
        json_close(&call->json, '}');
        json_finish(&call->json);
    }
    return migration_is_done(&plan) ? EXIT_DONE : EXIT_FAILED;
}

const command MIGRATE_COMMAND = {
    .name = "migrate",
    .operands = "[PATH]",
    .summary = "Show what a move to a release of mono-agent takes, and change the files for it",
    .examples = NAMES("migrate --to 0.27", "migrate agents/support --to latest --write --accept"),
    .options = WITH(CONFIG) | WITH(ENV_FILE) | WITH(SETTINGS) | WITH(TO) | WITH(WRITE) | WITH(ACCEPT),
    .formats = AS(TEXT) | AS(JSON),
    .most_operands = 1,
    .run = run,
};
