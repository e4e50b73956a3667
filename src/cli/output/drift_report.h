#pragma once

#include "base/json_writer.h"
#include "cli/output/printer.h"
#include "monocfg.h"

void drift_write_json(json_writer *json, const monocfg_drift *drift);
void drift_print(const printer *to, const monocfg_drift *drift, const monocfg_runtime *requested);
