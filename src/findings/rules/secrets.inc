/* The rules on secrets. */

RULE(INLINE_SECRET, "inline-secret", MONOCFG_SEVERITY_WARNING,
    .summary = "A secret stands in the file",
    .explanation = "Configs get committed and shared. Keep keys, tokens and passwords in the "
        "environment or in .env.",
    .bad = {.config = "{\"providers\": {\"lmstudio\": {\"apiKey\": \"not-a-real-key\"}}}"},
    .good = {.config = "{\"providers\": {\"lmstudio\": {\"apiKeyEnv\": \"LMSTUDIO_API_KEY\"}}}"})
