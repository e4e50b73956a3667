/* The key table as a JSON Schema, for editors. */
#pragma once

#include "base/json_writer.h"

void schema_write(json_writer *json);
