/* A Markdown file, read alone and then as a cron job and as an endpoint of an agent. */
#include "document/front_matter.h"
#include "harness.h"

static void require_within(span part, str input) {
    REQUIRE(part.start <= part.end && part.end <= input.length);
}

void fuzz_one(arena *memory, str input) {
    const front_matter matter = front_matter_parse(memory, source_new(memory, "job.md", input));
    require_within(matter.body, input);
    for (size_t i = 0; i < matter.entries.count; i++) {
        const front_matter_entry *entry = &matter.entries.items[i];
        REQUIRE(entry->name.length && entry->name_span.end <= entry->value_span.start);
        REQUIRE(entry->value_span.end <= entry->line.end && entry->line.end <= matter.closing.start);
    }
    load_request request =
        request_for("config.json",
                    STR("{\"runtime\": {\"model\": \"openai:gpt-5.5\"}, \"webhook\": {\"enabled\": true}}"));
    request.depth = CHECK_FOLDER;
    LIST_PUSH(memory, &request.overrides, ((file_override){"cron/job.md", input}));
    LIST_PUSH(memory, &request.overrides, ((file_override){"webhook/job.md", input}));
    monocfg *config = config_load(&request);
    REQUIRE(config && !config->error);
    render_everything(memory, config);
    monocfg_free(config);
}
