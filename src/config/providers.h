/* Reads and checks the providers that a config declares, in either form. */
#pragma once

#include "config/checker.h"
#include "effort/directory.h"

/* Adds them to the directory. False if some could not be read, so that any id might be declared. */
bool providers_declare(checker *check, const value *root, model_directory *models);
