/* Turns the config's values into the permission policy. */
#include "config/policy.h"

tool_policy policy_read_tools(arena *memory, const value *holder, release_id id) {
    tool_policy policy = {.release = id};
    const value *allowed = value_member(holder, "allowedTools");
    policy.allowed.all = !allowed;
    FOR_EACH_VALUE (entry, allowed)
        tool_list_add(memory, &policy.allowed, value_text(entry), id);
    FOR_EACH_VALUE (entry, value_member(holder, "disallowedTools"))
        tool_list_add(memory, &policy.denied, value_text(entry), id);
    return policy;
}
