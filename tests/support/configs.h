/* A table row that describes a config, its variables, and what loading them must give. */
#pragma once

#include "monocfg.h"
#include "support/support.h"

#define CONFIG_FILE "mono-agent.config.json"
#define IDENTITY_VARIABLE "MONO_AGENT_IDENTITY_PATH=IDENTITY.md"

/* Models whose ladders differ in the ways that matter. */
#define TERRA "openai-codex:gpt-5.6-terra" /* none to max */
#define SOL "openai-codex:gpt-5.6-sol"     /* the same */
#define GPT "openai:gpt-5.5"               /* none, and low to xhigh */
#define GEMMA "google:gemma-4-31b-it"      /* minimal and high */
#define GPT_4O "openai:gpt-4o"             /* does not reason */

#define ON_MODEL(model) "{'runtime':{'model':'" model "'}}"
#define AT_EFFORT(model, effort) "{'runtime':{'model':'" model "','effort':'" effort "'}}"
#define IN_RUNTIME(members) "{'runtime':{'model':'" TERRA "'," members "}}"
#define BESIDE_MODEL(model, sections) "{'runtime':{'model':'" model "'}," sections "}"
#define BESIDE_RUNTIME(sections) BESIDE_MODEL(TERRA, sections)

/* Agent configs, which name their identity themselves. */
#define WITH_IDENTITY "'context':{'identityPath':'IDENTITY.md'}"
#define AGENT_WITH(sections) BESIDE_RUNTIME(WITH_IDENTITY "," sections)
#define AGENT_RUNTIME(members) "{'runtime':{" members "}," WITH_IDENTITY "}"

/* A ^ in `config` or `dotenv` is left out of the file, and marks where the first finding must point; with
 * no finding, where `value` must stand. */
typedef struct {
    const char *name;
    const char *config; /* ' stands for "; NULL is a model and nothing else */
    const char *dotenv;
    const char *const *environment;
    bool no_identity;           /* otherwise a variable gives one, unless the config names it */
    bool as_lint;               /* the folder is checked too, and the release may be guessed */
    const char *release;        /* as --release gives it */
    const char *file, *content; /* another file of the agent, and what it holds */
    /* Every finding, in order and set off by "; ": its rule, its severity in brackets if that is not the
     * rule's own, its path, $ and its variable after MONO_AGENT_, and > and its suggestion. NULL is none. */
    const char *finds;
    const char *says;  /* a phrase in the first finding */
    const char *value; /* "PATH = VALUE from ORIGIN" */
} config_case;

/* Writes the row's files into the working directory, and returns its whole environment. */
const char *const *config_case_write(const config_case *row);
/* The handle lasts until the next call. */
const monocfg *config_case_load(const config_case *row);
/* Loads the row, and holds it to all that it says. */
void config_case_check(const config_case *row);
/* The same, as a test for ADD_ROWS. */
void config_case_holds(void **state);
/* Runs the program among the row's files and variables. */
run_result config_case_run(const config_case *row, const char *const *arguments, str input);
#define CALL(...) WORDS(PROGRAM, __VA_ARGS__)
#define RUN_ON(row, ...) config_case_run(row, CALL(__VA_ARGS__), (str){0})

/* In the form of `finds`. */
const char *findings_summary(const monocfg *config);
/* `part`, `count` times over. */
const char *text_repeated(const char *part, size_t count);
