#include "ops/rules.h"

const char *rule_example_text(arena *memory, const rule_example *example) {
    buffer text = {.memory = memory};
    if (example->link)
        buffer_format(&text, "# %s is a link to %s\n", example->link,
                      example->file ? example->file : "a folder");
    if (example->yaml)
        buffer_puts(&text, "# in mono-agent.config.yaml\n");
    if (example->variable)
        buffer_format(&text, "%s\n", example->variable);
    if (example->config)
        buffer_format(&text, "%s\n", example->config);
    if (example->file)
        buffer_format(&text, "# in %s\n%s\n", example->file,
                      example->content[0] ? example->content : "(nothing)");
    text.length--;
    return buffer_string(&text);
}

void rules_write_members(json_writer *json, const rule *first, size_t count) {
    json_open(json, "rules", '[');
    for (const rule *about = first; about < first + count; about++) {
        json_open(json, NULL, '{');
        json_word(json, "id", about->name);
        json_word(json, "severity", SEVERITY_NAMES[about->severity]);
        json_bool(json, "configurable", !about->locked);
        json_string(json, "summary", about->summary);
        json_string(json, "explanation", about->explanation);
        json_string(json, "bad", rule_example_text(json->out->memory, &about->bad));
        json_string(json, "good", rule_example_text(json->out->memory, &about->good));
        json_close(json, '}');
    }
    json_close(json, ']');
}
