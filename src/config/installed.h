/* Finds the mono-agent that this machine would run for an agent. It reads files, and runs nothing. */
#pragma once

#include "config/config.h"

/* Fills in config->installed, from the process's HOME, PATH and XDG_CONFIG_HOME. */
void installed_find(monocfg *config);
