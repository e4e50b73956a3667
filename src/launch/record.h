/* The agent:runtime record. */
#pragma once

#include "base/json_writer.h"
#include "launch/names.h"
#include "monocfg.h"

/* `which` is below RECORD_AXES. */
const char *record_get(const monocfg_runtime *record, axis which);
monocfg_runtime record_copy(arena *memory, monocfg_runtime record);
/* A copy of one value; NULL stays NULL. */
const char *record_copy_value(arena *memory, const char *value);
/* Writes the members that are present. */
void record_write(json_writer *json, const char *name, const monocfg_runtime *record);
/* False unless `text` is a JSON object. A member that is unknown or not text is dropped, with a note. */
bool record_parse(arena *memory, const char *text, const char *origin, monocfg_runtime *record,
                  string_list *notes);
