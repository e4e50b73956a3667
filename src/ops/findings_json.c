#include "ops/findings_json.h"

void position_write_json(json_writer *json, const char *file, position at) {
    if (!file)
        return;
    json_string(json, "file", file);
    json_count(json, "line", at.line);
    json_count(json, "column", at.column);
}

void finding_write_json(json_writer *json, const finding *item) {
    json_open(json, NULL, '{');
    json_string(json, "rule", RULES[item->rule].name);
    json_string(json, "severity", SEVERITY_NAMES[item->severity]);
    json_string(json, "message", item->message);
    json_optional(json, "path", item->path);
    json_optional(json, "variable", item->place.variable);
    position_write_json(json, item->place.file ? item->place.file->name : NULL, item->position);
    json_optional(json, "suggestion", item->suggestion);
    if (item->edits.count)
        json_bool(json, "fixable", true);
    json_close(json, '}');
}

void findings_write_json(json_writer *json, const findings *found) {
    json_open(json, "findings", '[');
    for (size_t i = 0; i < found->list.count; i++)
        finding_write_json(json, found->list.items[i]);
    json_close(json, ']');
}
