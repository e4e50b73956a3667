/* A config's values as JSON. */
#pragma once

#include "base/json_writer.h"
#include "config/value.h"

/* Writes "value", "origin" and its place into an object that is open. */
void setting_write_members(json_writer *json, const value *item);
