/* YAML to a tree, and everything after it. */
#include "harness.h"

void fuzz_one(arena *memory, str input) {
    const load_request request = request_for("config.yaml", input);
    monocfg *config = config_load(&request);
    REQUIRE(config);
    if (config->document->root)
        require_spans(config->document->root, input.length);
    render_everything(memory, config);
    monocfg_free(config);
    settings_parse(&(findings){.memory = memory}, SETTINGS_NAME, input, &(settings){0});
}
