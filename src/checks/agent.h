/* The checks that go beyond a load: the agent's folder, and the machine that it runs on. */
#pragma once

#include "config/checker.h"
#include "config/config.h"

/* Adds findings, as deep as config->depth says. The config was parsed, but may have errors. */
void check_agent(monocfg *config, const checker *check);
