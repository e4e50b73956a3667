/* The rules by which mono-agent judges a local model and addresses its server. */
#include "effort/local.h"

const char *const LOCAL_TYPE_NAMES[] = {"ollama", "lmstudio", "openai_compat", NULL};
const char *const REASONING_MODE_NAMES[] = {"effort", "toggle", "none", NULL};

local_type local_type_parse(str name) {
    size_t index;
    return str_among(name, LOCAL_TYPE_NAMES, &index) ? (local_type)(LOCAL_OLLAMA + index) : LOCAL_NONE;
}

local_type local_type_implied(str provider) {
    const local_type type = local_type_parse(provider);
    return type == LOCAL_OPENAI_COMPAT ? LOCAL_NONE : type;
}

static str without_ending(str text, str ending) {
    return str_ends(text, ending) ? str_slice(text, 0, text.length - ending.length) : text;
}

static bool ends_in_version(str url) {
    str rest = url;
    while (rest.length && ascii_is_digit(rest.data[rest.length - 1]))
        rest.length--;
    return rest.length < url.length && str_ends(rest, STR("/v"));
}

const char *local_api_address(arena *memory, local_type type, str base_url) {
    static const char *const defaults[] = {[LOCAL_OLLAMA] = "http://localhost:11434/v1",
                                           [LOCAL_LMSTUDIO] = "http://localhost:1234/v1",
                                           [LOCAL_OPENAI_COMPAT] = NULL};
    if (!base_url.data)
        return defaults[type];
    while (str_ends(base_url, STR("/")))
        base_url.length--;
    if (type == LOCAL_OLLAMA)
        base_url = without_ending(without_ending(base_url, STR("/v1")), STR("/api"));
    else if (ends_in_version(base_url))
        return arena_copy(memory, base_url).data;
    return arena_format(memory, "%.*s/v1", (int)base_url.length, base_url.data);
}

static model_facts facts(reasoning_mode mode, effort_ladder ladder) {
    return (model_facts){.ladder = ladder, .reasoning = mode, .origin = MODEL_LOCAL};
}

static bool has_hint(const local_capabilities *declared, str model, const char *hint) {
    return str_contains_nocase(model, str_from(hint)) ||
           str_contains_nocase(declared->family, str_from(hint));
}

static model_facts ollama_facts(const local_capabilities *declared, str model) {
    static const char *const toggle_hints[] = {"deepseek", "qwen", "qwq", "thinking", "reasoning"};
    if (declared->has_mode)
        return facts(declared->mode, declared->levels);
    if (has_hint(declared, model, "gpt-oss"))
        return facts(REASONING_EFFORT, LADDER_RANGE(MONOCFG_EFFORT_LOW, MONOCFG_EFFORT_HIGH));
    bool toggles = declared->reasons || declared->advertises_reasoning;
    for (size_t i = 0; i < COUNT(toggle_hints) && !toggles; i++)
        toggles = has_hint(declared, model, toggle_hints[i]);
    return facts(toggles ? REASONING_TOGGLE : REASONING_NONE, 0);
}

model_facts local_model_facts(local_type type, const local_capabilities *declared, str model) {
    const effort_ladder usual =
        LADDER_STEP(MONOCFG_EFFORT_NONE) | LADDER_RANGE(MONOCFG_EFFORT_LOW, MONOCFG_EFFORT_XHIGH);
    if (declared->does_not_reason || (declared->has_mode && declared->mode == REASONING_NONE))
        return facts(REASONING_NONE, 0);
    if (type == LOCAL_OLLAMA)
        return ollama_facts(declared, model);
    if (!declared->reasons)
        return facts(REASONING_NONE, 0);
    return facts(declared->has_mode ? declared->mode : REASONING_EFFORT,
                 declared->levels ? declared->levels : usual);
}
