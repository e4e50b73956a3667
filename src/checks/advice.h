/* Warnings and notes: a config that loads, but may not do what its author meant. */
#pragma once

#include "checks/agent.h"

/* On each model and the effort beside it. */
void advise_on_models(monocfg *config);
/* On what the agent may do. */
void advise_on_permission(monocfg *config);
void advise_on_secrets(monocfg *config, const checker *check);
/* On what mono-agent needs to start. */
void advise_on_setup(monocfg *config, const checker *check);

/* The rules between keys that later releases add. */
void check_release_rules(monocfg *config, const checker *check);
