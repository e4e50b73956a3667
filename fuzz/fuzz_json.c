/* json-c takes whatever the position pass takes, and what is written out reads back the same. */
#include "harness.h"
#include "ops/node_json.h"

static str rewritten(arena *memory, const document *parsed) {
    buffer text = {.memory = memory};
    node_write_json(&(json_writer){.out = &text}, NULL, parsed->root, parsed->source);
    return str_from(buffer_string(&text));
}

void fuzz_one(arena *memory, str input) {
    const document *parsed = document_parse(memory, "config.json", input, FORMAT_JSON);
    if (!parsed->root) {
        REQUIRE(parsed->fault.offset <= input.length);
        return;
    }
    require_spans(parsed->root, input.length);
    const str once = rewritten(memory, parsed);
    const document *again = document_parse_message(memory, once);
    REQUIRE(again->root && str_equal(rewritten(memory, again), once));
}
