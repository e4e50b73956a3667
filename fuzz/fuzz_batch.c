/* Every line gets one line of JSON, which has an error exactly when the line failed. */
#include "cli/batch.h"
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
    buffer out = {.memory = memory};
    batch_session session = {.config = &config, .again = &request, .json = &(json_writer){.out = &out}};
    for (str line; str_split(&input, '\n', &line); out.length = 0) {
        const bool answered = batch_answer(&session, arena_copy(memory, line));
        const str answer = str_from(buffer_string(&out));
        require_harmless(answer);
        REQUIRE(str_find(answer, '\n') == out.length - 1);
        const node *root = document_parse_message(memory, answer)->root;
        REQUIRE(root && answered == !node_member(root, "error"));
    }
    batch_release(&session);
}
