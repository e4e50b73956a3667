/* The types of YAML scalars, by the 1.2 core schema. */
#pragma once

#include "document/document.h"

#define YAML_CORE_TAG "tag:yaml.org,2002:"

/* Sets the node's kind and value. `tag` may be NULL. False if the tag is unknown or does not fit. */
bool yaml_scalar_resolve(arena *memory, node *item, str text, const char *tag, bool plain);
