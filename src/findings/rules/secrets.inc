/* The rules on secrets. */

RULE(INLINE_SECRET, "inline-secret", MONOCFG_SEVERITY_WARNING,
    .summary = "A secret stands in the file",
    .explanation = "Configs get committed and shared. Keep keys, tokens and passwords in the "
        "environment or in .env.",
    .bad = {.config = "{\"providers\": {\"lmstudio\": {\"apiKey\": \"not-a-real-key\"}}}"},
    .good = {.config = "{\"providers\": {\"lmstudio\": {\"apiKeyEnv\": \"LMSTUDIO_API_KEY\"}}}"})

RULE(UNEXPANDED_VARIABLE, "unexpanded-variable", MONOCFG_SEVERITY_WARNING,
    .summary = "A value refers to a variable, and nothing expands it",
    .explanation = "mono-agent does not replace ${NAME} or $NAME in a config, so it would send that very "
        "text as the key. Write the variable's name alone, in apiKeyEnv or tokenEnv.",
    .bad = {.config = "{\"providers\": {\"lmstudio\": {\"apiKey\": \"${LMSTUDIO_API_KEY}\"}}}"},
    .good = {.config = "{\"providers\": {\"lmstudio\": {\"apiKeyEnv\": \"LMSTUDIO_API_KEY\"}}}"})
