/* Findings as a SARIF 2.1.0 log. */
#include "base/path.h"
#include "cli/output/findings_report.h"

static void write_text(json_writer *json, const char *name, const char *text) {
    json_open(json, name, '{');
    json_string(json, "text", text);
    json_close(json, '}');
}

static void write_rule(json_writer *json, const rule *about) {
    json_open(json, NULL, '{');
    json_string(json, "id", about->name);
    write_text(json, "shortDescription", about->summary);
    write_text(json, "fullDescription", about->explanation);
    write_text(json, "help",
               arena_format(json->out->memory, "%s `monocfg rules %s` shows a bad and a good example.",
                            about->explanation, about->name));
    json_open(json, "defaultConfiguration", '{');
    if (about->severity == MONOCFG_SEVERITY_OFF)
        json_bool(json, "enabled", false);
    else
        json_string(json, "level", SEVERITY_NAMES[about->severity]);
    json_close(json, '}');
    json_close(json, '}');
}

void sarif_start(json_writer *json) {
    json_open(json, NULL, '{');
    json_string(json, "$schema",
                "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json");
    json_string(json, "version", "2.1.0");
    json_open(json, "runs", '[');
    json_open(json, NULL, '{');
    json_open(json, "tool", '{');
    json_open(json, "driver", '{');
    json_string(json, "name", "monocfg");
    json_string(json, "version", MONOCFG_VERSION);
    json_open(json, "rules", '[');
    for (rule_id id = 0; id < RULE_COUNT; id++)
        write_rule(json, &RULES[id]);
    json_close(json, ']');
    json_close(json, '}');
    json_close(json, '}');
    json_string(json, "columnKind", "unicodeCodePoints");
    json_open(json, "results", '[');
}

/* Percent-encoded, and relative to `directory` even if the path is absolute. */
static str relative_uri(arena *memory, const char *file, const char *directory) {
    buffer uri = {.memory = memory};
    const str path =
        str_from(path_is_absolute(str_from(file)) ? path_relative(memory, directory, file) : file);
    for (size_t i = 0; i < path.length; i++) {
        if (ascii_is_alnum(path.data[i]) || strchr("-._~/", path.data[i]))
            buffer_putc(&uri, path.data[i]);
        else
            buffer_format(&uri, "%%%02X", (unsigned char)path.data[i]);
    }
    return buffer_view(&uri);
}

static void write_region(json_writer *json, const finding *item) {
    json_open(json, "region", '{');
    json_count(json, "startLine", item->position.line);
    json_count(json, "startColumn", item->position.column);
    if (item->place.span.end > item->place.span.start) {
        const position end = source_locate(item->place.file, item->place.span.end);
        json_count(json, "endLine", end.line);
        json_count(json, "endColumn", end.column);
    }
    json_close(json, '}');
}

void sarif_write_result(json_writer *json, const finding *item, const char *file, const char *directory) {
    json_open(json, NULL, '{');
    json_string(json, "ruleId", RULES[item->rule].name);
    json_count(json, "ruleIndex", item->rule);
    json_string(json, "level", SEVERITY_NAMES[item->severity]);
    write_text(json, "message", item->message);
    json_open(json, "locations", '[');
    json_open(json, NULL, '{');
    json_open(json, "physicalLocation", '{');
    json_open(json, "artifactLocation", '{');
    const char *path = item->place.file ? item->place.file->name : file;
    json_text(json, "uri", relative_uri(json->out->memory, path, directory));
    json_close(json, '}');
    if (item->place.file)
        write_region(json, item);
    json_close(json, '}');
    json_close(json, '}');
    json_close(json, ']');
    json_close(json, '}');
}

void sarif_end(json_writer *json, bool complete) {
    json_close(json, ']');
    json_open(json, "invocations", '[');
    json_open(json, NULL, '{');
    json_bool(json, "executionSuccessful", complete);
    json_close(json, '}');
    json_close(json, ']');
    json_close(json, '}');
    json_close(json, ']');
    json_close(json, '}');
    json_finish(json);
}
