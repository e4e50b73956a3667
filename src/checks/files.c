/* The single files of an agent: its config, .env, identity, soul and subagent prompts. */
#include "base/path.h"
#include "checks/agent.h"
#include "findings/quote.h"

#include <sys/stat.h>

#define REPLACE_LINK "Put the file itself there."

void check_not_linked(monocfg *config, const value *naming, const named_file *file) {
    arena *memory = &config->memory;
    if (file->is_link)
        outcome_report(config, OUTCOME_SERVICE_REFUSES, value_finding(memory, RULE_LINKED_FILE, naming),
                       REPLACE_LINK, "%s names %s, which is a symbolic link", value_subject(memory, naming),
                       quote(memory, str_from(file->path)));
}

static void check_config_file(monocfg *config) {
    /* /dev/stdin and its like are links that stand for some other file. */
    if (!config->is_link || path_within(str_from(config->path), STR("/dev"), NULL))
        return;
    const finding draft = {.rule = RULE_LINKED_FILE, .place = {.file = config->document->source}};
    outcome_report(config, OUTCOME_REFUSES, draft, REPLACE_LINK, "The config is a symbolic link");
}

static void check_dotenv_file(monocfg *config) {
    struct stat status;
    if (!config->env_file || path_within(str_from(config->env_file), STR("/dev"), NULL) ||
        lstat(config->env_file, &status) != 0 || S_ISREG(status.st_mode))
        return;
    arena *memory = &config->memory;
    const named_file file = {.path = config->env_file};
    outcome_report(config, OUTCOME_SERVICE_REFUSES, named_file_finding(memory, RULE_LINKED_FILE, &file),
                   REPLACE_LINK, "%s is %s", quote(memory, str_from(file.path)),
                   S_ISLNK(status.st_mode) ? "a symbolic link" : "not a regular file");
}

void report_not_text(monocfg *config, const value *naming, const named_file *file) {
    named_file_report(config, naming, file, OUTCOME_RUNS, "The model will get it garbled. Save it as UTF-8.");
}

/* The identity and the soul are read for every turn. */
static void check_context_file(monocfg *config, const value *naming) {
    if (!value_is_filled(naming))
        return;
    const named_file file = named_file_read(config, naming->text);
    if (file.state == NAMED_ABSENT)
        named_file_report(config, naming, &file, OUTCOME_REFUSES, "Create it, or correct the path.");
    else if (file.state == NAMED_BINARY)
        report_not_text(config, naming, &file);
    else if (file.state != NAMED_TEXT || str_trim(file.text).length == 0)
        named_file_report(config, naming, &file, OUTCOME_TURNS_FAIL,
                          "It must hold the agent's instructions.");
    else
        check_not_linked(config, naming, &file);
}

static void check_subagent_prompt(monocfg *config, const value *naming) {
    if (!value_is_filled(naming))
        return;
    const named_file file = named_file_read(config, str_trim(naming->text));
    if (file.state == NAMED_ABSENT)
        named_file_report(config, naming, &file, OUTCOME_REFUSES, "Create it, or correct the path.");
    else if (file.state == NAMED_BINARY)
        report_not_text(config, naming, &file);
    else if (file.state != NAMED_TEXT)
        named_file_report(config, naming, &file, OUTCOME_NO_CHANNEL, "It must hold the subagent's prompt.");
    else if (str_trim(file.text).length == 0)
        named_file_report(config, naming, &file, OUTCOME_RUNS, "The subagent will run with no instructions.");
}

void check_named_files(monocfg *config) {
    check_config_file(config);
    check_dotenv_file(config);
    check_context_file(config, value_at(config->root, "context.identityPath"));
    check_context_file(config, value_at(config->root, "context.soulPath"));
    const value *subagents = value_at(config->root, "subagents");
    if (value_is_boolean(value_at(subagents, "enabled"), true))
        FOR_EACH_VALUE (subagent, value_at(subagents, "definitions"))
            check_subagent_prompt(config, value_at(subagent, "promptPath"));
}
