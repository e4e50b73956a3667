#include "harness.h"

#include "base/utf8.h"
#include "cli/output/findings_report.h"
#include "cli/output/reports.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef struct {
    arena memory;
    str input;
} trial;

static void run(void *context) {
    trial *one = context;
    fuzz_one(&one->memory, arena_copy(&one->memory, one->input));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    trial one = {.input = {(const char *)data, size}};
    REQUIRE(arena_run(&one.memory, run, &one));
    arena_free(&one.memory);
    return 0;
}

load_request request_for(const char *name, str text) {
    return (load_request){.path = name,
                          .options = {.flags = MONOCFG_LOAD_FILES_ONLY | MONOCFG_LOAD_NO_DOTENV,
                                      .text = text.data,
                                      .text_length = text.length}};
}

void require_harmless(str output) {
    REQUIRE(utf8_valid_length(output) == output.length);
    REQUIRE(!str_contains(output, STR("\x1b")) && !str_contains(output, STR("##[")));
    for (str line; str_split(&output, '\n', &line);)
        REQUIRE(!str_starts(str_trim(line), STR("::")));
}

void render_everything(arena *memory, const monocfg *config) {
    buffer text = {.memory = memory}, json = {.memory = memory};
    doctor_print(&(printer){.out = &text, .width = 60}, config, false);
    require_harmless(buffer_view(&text));
    json_writer writer = {.out = &json};
    json_open(&writer, NULL, '{');
    doctor_write_members(&writer, config, false);
    json_close(&writer, '}');
    require_harmless(buffer_view(&json));
    REQUIRE(document_parse_message(memory, str_from(buffer_string(&json)))->root);
    for (size_t i = 0; i < config->found.list.count; i++) {
        text.length = 0;
        finding_write_github(&text, config->found.list.items[i], "file");
        require_harmless(str_after(buffer_view(&text), 2));
        sarif_write_result(&(json_writer){.out = &json}, config->found.list.items[i], "file", "/");
    }
}

void require_spans(const node *item, size_t length) {
    REQUIRE(item->span.start <= item->span.end && item->span.end <= length);
    REQUIRE(item->name_span.start <= item->name_span.end && item->name_span.end <= length);
    if (node_is_container(item) && !item->anchor) {
        size_t count = 0;
        FOR_EACH_CHILD (child, item) {
            require_spans(child, length);
            count++;
        }
        REQUIRE(count == item->count);
    }
}
