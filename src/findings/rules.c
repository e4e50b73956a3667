#include "findings/rules.h"

#include "base/nearest.h"

const char *const SEVERITY_NAMES[] = {"off", "note", "warning", "error", NULL};

const rule RULES[RULE_COUNT] = {
#define RULE(id, ...) {__VA_ARGS__},
#include "findings/rules/all.inc"
#undef RULE
};

bool rule_find(str name, rule_id *id, const char **suggestion) {
    nearest search;
    nearest_start(&search, name);
    for (rule_id each = 0; each < RULE_COUNT; each++) {
        if (str_is(name, RULES[each].name)) {
            *id = each;
            return true;
        }
        nearest_offer(&search, RULES[each].name);
    }
    *suggestion = search.best;
    return false;
}
