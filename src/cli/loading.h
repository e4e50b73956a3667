/* Loads a config as the options say. */
#pragma once

#include "cli/invocation.h"
#include "ops/load.h"
#include "ops/settings_search.h"

const char *working_directory(invocation *call);
/* The request that the loading options make, with the nearest settings file. `path` may be NULL. */
load_request request_from_options(invocation *call, const char *path);
/* Makes `request` load standard input. */
void request_standard_input(invocation *call, load_request *request);
/* For a run that reads no config from there: the option then ends the program. */
void reject_stdin_filename(invocation *call);
/* Bad settings end the program. */
const settings *require_settings(invocation *call, const folder_settings *chosen);

/* Loads into call->config. If a file cannot be read, it says so and returns NULL. */
const monocfg *load_or_report(invocation *call, const load_request *request);
/* The same, but that ends the program. */
const monocfg *load_or_die(invocation *call, const load_request *request);
/* Whether it can be used; if not, its errors are printed. */
bool report_errors(invocation *call, const monocfg *config);
/* Loads the config that --config names. One with errors ends the program, with EXIT_FAILED. */
const monocfg *load_usable(invocation *call);
