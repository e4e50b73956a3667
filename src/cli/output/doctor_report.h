/* What doctor says of a loaded config. `ok` is whether it passes. */
#pragma once

#include "base/json_writer.h"
#include "cli/output/printer.h"
#include "config/config.h"
#include "ops/doctor.h"

void doctor_print(const printer *to, const monocfg *config, bool ok);
