#include "launch/names.h"

#include "effort/levels.h"

#include <stdlib.h>

const char *const AXIS_NAMES[] = {"model", "effort", "permissionMode", NULL};

static const char *const FAMILIES[] = {"opus", "sonnet", "haiku", "fable", NULL};
/* What these run depends on the account or on the mode. */
static const char *const OPEN_ALIASES[] = {"default", "best", "opusplan", NULL};

static bool among_nocase(str text, const char *const *names) {
    while (*names && !str_equal_nocase(text, str_from(*names)))
        names++;
    return *names;
}

static str without_context_size(const char *model) {
    const str name = str_from(model), suffix = STR("[1m]");
    return str_ends_nocase(name, suffix) ? str_slice(name, 0, name.length - suffix.length) : name;
}

bool model_is_claude(const char *model) {
    const str name = without_context_size(model);
    return str_starts_nocase(name, STR("claude-")) || among_nocase(name, FAMILIES) ||
           str_equal_nocase(name, STR("opusplan"));
}

bool model_leads_to_claude(const char *model) {
    const str name = without_context_size(model);
    return model_is_claude(model) || among_nocase(name, OPEN_ALIASES) ||
           str_contains_nocase(name, STR("claude")) || str_starts(name, STR("arn:"));
}

bool model_takes_effort(const char *model) {
    enum { FIRST_WITH_EFFORT = 5, LARGER_IS_A_DATE = 999 };
    const str family = STR("claude-haiku-");
    for (str rest = str_from(model); rest.length; rest = str_after(rest, 1)) {
        if (str_starts_nocase(rest, family) && ascii_is_digit(rest.data[family.length])) {
            const unsigned long version = strtoul(rest.data + family.length, NULL, 10);
            return version >= FIRST_WITH_EFFORT && version <= LARGER_IS_A_DATE;
        }
    }
    return !str_contains_nocase(str_from(model), STR("haiku"));
}

bool model_resolves_to(const char *passed, const char *reported) {
    const str name = without_context_size(passed), running = without_context_size(reported);
    if (among_nocase(name, OPEN_ALIASES))
        return true;
    return among_nocase(name, FAMILIES) ? str_contains_nocase(running, name) : str_equal(name, running);
}

const char *effort_for_cli(const char *effort) {
    const monocfg_effort level = effort_parse(str_from(effort));
    const effort_ladder taken = LADDER_RANGE(MONOCFG_EFFORT_LOW, MONOCFG_EFFORT_MAX);
    return level ? monocfg_effort_name(ladder_nearest(taken, level)) : NULL;
}

const char *mode_known(const char *mode) {
    static const char *const modes[] = {"default", "plan", "acceptEdits", "auto", "bypass", NULL};
    size_t index;
    if (str_among(str_from(mode), modes, &index))
        return modes[index];
    return text_is(mode, "bypassPermissions") ? "bypass" : text_is(mode, "manual") ? "default" : NULL;
}

const char *mode_normal(const char *mode) {
    const char *known = mode_known(mode);
    return known ? known : mode;
}

const char *mode_to_pass(const char *mode, bool controlled) {
    return controlled && text_is(mode, "bypass") ? "default" : mode;
}
