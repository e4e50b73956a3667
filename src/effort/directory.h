/* The former names of effort/registry.h, until their last users have moved. */
#pragma once

#include "effort/registry.h"

#define model_directory model_registry
#define directory_facts registry_facts
#define directory_suggest_listed registry_suggest_listed
#define directory_suggest_reference registry_suggest_reference
