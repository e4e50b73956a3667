/* What the fuzzers share. Each defines fuzz_one, and aborts where a promise is broken. */
#pragma once

#include "cli/output/printer.h"
#include "ops/load.h"

#include <stdlib.h>

/* `input` ends in a NUL that its length leaves out. */
void fuzz_one(arena *memory, str input);

#define REQUIRE(condition) ((condition) ? (void)0 : abort())

/* Loads text under a file name, as lint does. The caller frees the config. */
load_request request_for(const char *name, str text);
/* Renders the config in every format, and requires that each stays text. */
void render_everything(arena *memory, const monocfg *config);
void require_harmless(str output);
/* Every node stands within the text. */
void require_spans(const node *item, size_t length);
