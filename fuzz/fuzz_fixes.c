/* After a fix the file parses, every copied byte is the one that it was, and a second fix changes nothing. */
#include "cli/output/reports.h"
#include "harness.h"
#include "ops/repair.h"

static void check_fix(arena *memory, const char *name, str input) {
    load_request request = request_for(name, input);
    request.options.release = input.length % 2 ? "latest" : NULL;
    monocfg *config = config_load(&request);
    REQUIRE(config);
    render_everything(memory, config);
    fixed_text fixed, again;
    monocfg *repaired = config_repair(memory, &request, config, &fixed);
    if (repaired) {
        REQUIRE(repaired->root && !config_repair(memory, &request, repaired, &again));
        for (size_t i = 0; i < fixed.text.length; i++)
            REQUIRE(fixed.origins[i] == FIX_INSERTED || input.data[fixed.origins[i]] == fixed.text.data[i]);
        buffer diff = {.memory = memory};
        diff_print(&(printer){.out = &diff}, config->document->source, repaired->document->source,
                   fixed.origins);
        require_harmless(buffer_view(&diff));
    }
    monocfg_free(repaired);
    monocfg_free(config);
}

void fuzz_one(arena *memory, str input) {
    check_fix(memory, "config.json", input);
    check_fix(memory, "config.yaml", input);
}
