/* Every line gets one line of JSON, which has an error exactly when the line failed. */
#include "harness.h"

void fuzz_one(arena *memory, str input) {
    static const char text[] =
        "{\"runtime\": {\"model\": \"openai:gpt-5.5\", \"effort\": \"low\", \"maxTurns\": 3, "
        "\"fallbacks\": [{\"model\": \"ollama:qwen3\"}]}, \"providers\": {\"ollama\": {}}}";
    static monocfg *config;
    load_request request = request_for(CONFIG_NAME, str_from(text));
    request.options.flags = MONOCFG_LOAD_NO_DOTENV;
    if (!config)
        config = config_load(&request);
    REQUIRE(config_is_usable(config));
    monocfg_session *session = monocfg_session_open(config);
    for (str line; str_split(&input, '\n', &line);) {
        /* A load would read whatever file the input names. */
        if (str_is(
                node_text(node_member(document_parse_message(memory, arena_copy(memory, line))->root, "op")),
                "load"))
            continue;
        const char *reply;
        const bool answered = monocfg_ask(session, line.data, line.length, &reply) == MONOCFG_OK;
        const str answer = str_from(reply);
        require_harmless(answer);
        REQUIRE(str_find(answer, '\n') == answer.length);
        const node *root = document_parse_message(memory, answer)->root;
        REQUIRE(root && answered == !node_member(root, "error"));
    }
    monocfg_session_close(session);
}
