/* A resolved turn in each output format. */
#pragma once

#include "cli/output/printer.h"
#include "config/config.h"
#include "ops/turn.h"

/* Explains each step, with where each value came from. */
void turn_print(const printer *to, const monocfg *config, const turn_request *request);
