/* The checks that go beyond a load: the agent's folder, and the machine that it runs on. What they find never
 * stops a turn. The config was parsed, but may have errors. */
#pragma once

#include "config/key_rules.h"
#include "config/named_file.h"

/* Adds findings, as deep as config->depth says. It calls each of the others. */
void check_agent(monocfg *config, const checker *check);

/* The identity, the soul, subagent prompts, and the config and .env as files. */
void check_named_files(monocfg *config);
void check_skills(monocfg *config, const checker *check);
/* The MCP file, and the settings that name its servers. */
void check_mcp(monocfg *config);
/* Telegram, Slack, the HTTP listeners and plugins. Cron jobs and webhook endpoints are in src/jobs. */
void check_channels(monocfg *config, const checker *check);
void check_memory(monocfg *config, const checker *check);
/* The tool lists, web search and the sandbox. */
void check_tools(monocfg *config, const checker *check);
/* Process jobs, monitors, continuations and persistent subagents. */
void check_background_work(monocfg *config, const checker *check);
/* The providers' credentials, and values that a background service would not get. */
void check_credentials(monocfg *config);
void check_exposure(monocfg *config);

/* A draft about the value at a path, or if it is unset about the nearest section that is there. */
finding finding_at(monocfg *config, rule_id id, const char *path);
/* Warns that the background service does not take a link for this file, if it is one. */
void check_not_linked(monocfg *config, const value *naming, const named_file *file);
/* Warns that the model will get the text of this file garbled. `naming` may be NULL. */
void report_not_text(monocfg *config, const value *naming, const named_file *file);
/* The list as mono-agent reads it: where it joins the items into one variable, a comma splits an item. The
 * parts keep the path and place of their item. */
const value *split_at_commas(monocfg *config, const value *list);
/* Whether it is made of letters, digits and underscores, and does not start with a digit. */
bool is_variable_name(const value *name);
/* The value may be the secret itself, so it is not shown. */
void report_bad_variable_name(monocfg *config, const value *naming, const char *advice);
/* Whether the member is a string that is not blank. `object` may be NULL. */
bool member_has_text(const node *object, const char *name);
/* Whether it is not empty, and has only ASCII letters, digits and the characters in `others`. */
bool is_word_with(str text, const char *others);
/* Whether the value at `path` is true, or is so by default. */
bool is_on(const monocfg *config, const char *path);
