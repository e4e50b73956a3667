/* What a model of a local provider can do, from its declared capabilities and its name. */
#pragma once

#include "effort/levels.h"

typedef enum { LOCAL_NONE, LOCAL_OLLAMA, LOCAL_LMSTUDIO, LOCAL_OPENAI_COMPAT } local_type;

/* From LOCAL_OLLAMA on, and in the order of reasoning_mode; each ends in NULL. */
extern const char *const LOCAL_TYPE_NAMES[];
extern const char *const REASONING_MODE_NAMES[];

local_type local_type_parse(str name);
/* The type that the ids ollama and lmstudio imply; LOCAL_NONE for any other. */
local_type local_type_implied(str provider);

/* Pi's name for the protocol that every local provider speaks. */
#define LOCAL_API "openai-completions"

/* Where mono-agent sends requests, given the provider's baseUrl, which may be absent. NULL if the type has no
 * default address. */
const char *local_api_address(arena *memory, local_type type, str base_url);

/* Zero declares nothing. */
typedef struct {
    bool reasons, does_not_reason; /* `reasoning` is true; it is false */
    bool has_mode, advertises_reasoning;
    reasoning_mode mode;
    effort_ladder levels;
    str family;
} local_capabilities;

/* `model` is the id as it was referenced, without its provider. */
model_facts local_model_facts(local_type type, const local_capabilities *declared, str model);
