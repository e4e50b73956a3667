#include "ops/schema.h"
#include "cli/invocation.h"

static exit_status run(invocation *call) {
    call->json.indent = true;
    schema_write(&call->json);
    return EXIT_DONE;
}

const command SCHEMA_COMMAND = {
    .name = "schema",
    .operands = "",
    .summary = "Print a JSON Schema of the config, for editors",
    .examples = NAMES("schema > mono-agent.schema.json"),
    .formats = AS(JSON),
    .run = run,
};
