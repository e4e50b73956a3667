/* The release and its models, for a command that loads no config. */
#pragma once

#include "cli/loading.h"

#define CATALOG_OPTIONS (WITH(SETTINGS) | WITH(RELEASE))

/* As --release chooses, or else the settings of the working directory. A bad choice ends the program. */
model_registry registry_from_options(invocation *call);
