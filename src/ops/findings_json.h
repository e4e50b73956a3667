/* Findings as JSON. */
#pragma once

#include "base/json_writer.h"
#include "findings/findings.h"

/* As members; none if `file` is NULL. */
void position_write_json(json_writer *json, const char *file, position at);
void finding_write_json(json_writer *json, const finding *item);
/* As the member "findings". */
void findings_write_json(json_writer *json, const findings *found);
