/* Searches the models that the catalog and the settings list. */
#pragma once

#include "base/json_writer.h"
#include "effort/directory.h"

typedef LIST(listed_model) model_list;

model_list find_models(arena *memory, const added_models *added, str filter);
/* Writes into an object that is open. */
void models_write_members(json_writer *json, const model_list *models);
