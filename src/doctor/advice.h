/* Warnings and notes: a config that loads, but may not do what its author meant. */
#pragma once

#include "config/config.h"

/* On each model and the effort beside it. */
void advise_on_models(monocfg *config);
/* On what the agent may do, and on what mono-agent needs to start. */
void advise_on_setup(monocfg *config, const checker *check);
