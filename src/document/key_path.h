/* Spells the way to a value, as in `runtime.fallbacks[0].effort`. */
#pragma once

#include "base/buffer.h"

void key_path_add_name(buffer *path, str name);
void key_path_add_index(buffer *path, size_t index);
