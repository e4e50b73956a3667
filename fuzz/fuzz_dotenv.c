/* A .env laid over a config. A secret that follows the input must never be shown. */
#include "cli/output/findings_report.h"
#include "harness.h"

#include <sys/mman.h>
#include <unistd.h>

#define SECRET "7f3c9a1e5b"

void fuzz_one(arena *memory, str input) {
    buffer text = {.memory = memory};
    buffer_put(&text, input);
    buffer_puts(&text, "\nOTHER_KEY=" SECRET "\nLAST=\"'`\n");
    const int descriptor = memfd_create("env", 0);
    REQUIRE(write(descriptor, text.data, text.length) == (ssize_t)text.length);
    load_request request = request_for(
        "config.json", STR("{\"runtime\": {\"model\": \"openai:gpt-5.5\", \"effort\": \"low\"}}"));
    request.options.env_file = arena_format(memory, "/proc/self/fd/%d", descriptor);
    monocfg *config = config_load(&request);
    close(descriptor);
    REQUIRE(config && !config->error);
    render_everything(memory, config);
    text.length = 0;
    findings_print(&(printer){.out = &text}, &config->found, MONOCFG_SEVERITY_NOTE);
    REQUIRE(str_contains(input, STR(SECRET)) || !str_contains(buffer_view(&text), STR(SECRET)));
    monocfg_free(config);
}
