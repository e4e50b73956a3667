/* Reads and checks the providers that a config declares, in either form. */
#pragma once

#include "config/checker.h"
#include "effort/registry.h"

void providers_declare(checker *check, const value *root, model_registry *models);
