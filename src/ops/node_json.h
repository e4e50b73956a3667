/* Writes a parsed value out again as JSON. */
#pragma once

#include "base/json_writer.h"
#include "document/document.h"

/* With `origin`, the JSON text that it came from, numbers keep their exact digits. */
void node_write_json(json_writer *json, const char *name, const node *item, const source *origin);
