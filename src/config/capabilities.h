/* Reads one entry of a provider's models. */
#pragma once

#include "config/checker.h"
#include "effort/directory.h"

void capabilities_declare(checker *check, declared_provider *provider, const value *model);
