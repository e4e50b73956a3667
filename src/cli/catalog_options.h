/* The release and its models, for a command that loads no config. */
#pragma once

#include "cli/loading.h"

#define CATALOG_OPTIONS (WITH(SETTINGS) | WITH(RELEASE))

/* As --release chooses, or else the settings of the folder. A bad choice ends the program. `stated` may be
 * NULL, and is told whether either named a release. */
model_registry registry_from_options(invocation *call, const char *folder, bool *stated);
