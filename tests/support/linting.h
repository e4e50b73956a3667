/* For the tests that run `monocfg lint`. */
#pragma once

#include "document/document.h"
#include "support/support.h"

#define JSON_FILE "mono-agent.config.json"
#define YAML_FILE "mono-agent.config.yaml"
#define SOUND_CONFIG "{\"runtime\": {\"model\": \"openai:gpt-5.5\"}}\n"
/* Its one finding is a fixable invalid-value at 1:51. */
#define FIXABLE_CONFIG "{\"runtime\": {\"model\": \"openai:gpt-5.5\", \"effort\": \"HIGH\"}}\n"
/* Its one finding is a permission-bypass warning at 1:59. */
#define BYPASS_CONFIG                                                                                        \
    "{\"runtime\": {\"model\": \"openai:gpt-5.5\", \"permissionMode\": \"bypassPermissions\"}}\n"
/* Two lines, to which more members of `runtime` can be added. */
#define YAML_RUNTIME "runtime:\n  model: openai:gpt-5.5\n"

/* Every short config would draw identity-missing. */
#define LINT_WORDS(...) WORDS(PROGRAM, "lint", "--ignore=identity-missing", __VA_ARGS__)
#define LINT(...) run_program((run_request){.arguments = LINT_WORDS(__VA_ARGS__)})

#define GIT(...) assert_exits(run_program((run_request){.arguments = WORDS("git", __VA_ARGS__)}), 0)

/* Fails the test unless `text` is one JSON value. */
const node *json_tree(const char *text);
/* A line for each finding of a JSON report: the named members, with "-" for one that is absent. */
const char *findings_digest(const char *report, const char *const *members);
#define DIGEST(report, ...) findings_digest(report, WORDS(__VA_ARGS__))
/* Shows the program's output if the status is another. */
void assert_exits(run_result result, int status);
