/* The input is a PreToolUse event. The hook refuses it, says nothing, or answers deny or ask in valid JSON;
 * and it never lets a denied tool through. */
#include "harness.h"
#include "launch/hook.h"

static const monocfg *fixed_config(void) {
    static const char text[] =
        "{\"runtime\":{\"model\":\"anthropic:claude-opus-4-8\"},\"tools\":{\"disallowedTools\":[\"Bash\"]}}";
    static monocfg *config;
    if (!config)
        config = config_load(&(load_request){
            .path = "mono-agent.config.json",
            .options = {.text = text, .text_length = sizeof text - 1, .flags = MONOCFG_LOAD_NO_DOTENV}});
    REQUIRE(config_is_usable(config));
    return config;
}

void fuzz_one(arena *memory, str input) {
    buffer out = {.memory = memory};
    const hook_request asked = {.event = input, .skips_secrets = true, .environment = NAMES("HOME=/home/u")};
    if (hook_answer(memory, fixed_config(), &asked, &(json_writer){.out = &out})) {
        REQUIRE(out.length == 0);
        return;
    }
    const node *event = document_parse_message(memory, input)->root;
    const node *answer = document_parse_message(memory, str_from(buffer_string(&out)))->root;
    const str decision =
        node_text(node_member(node_member(answer, "hookSpecificOutput"), "permissionDecision"));
    require_harmless(buffer_view(&out));
    REQUIRE(out.length == 0 || str_is(decision, "deny") || str_is(decision, "ask"));
    REQUIRE(!str_is(node_text(node_member(event, "tool_name")), "Bash") || str_is(decision, "deny"));
}
