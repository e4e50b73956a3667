/* Findings as GitHub's workflow commands. */
#include "base/escape.h"
#include "cli/output/findings_report.h"

/* The runner decodes exactly the `reserved` characters. Other controls are spelled out as in text. */
static void put_escaped(buffer *out, const char *text, const char *reserved) {
    for (;;) {
        const size_t length = strcspn(text, reserved);
        escape_text(out, (str){text, length});
        if (!text[length])
            return;
        buffer_format(out, "%%%02X", (unsigned char)text[length]);
        text += length + 1;
    }
}

void finding_write_github(buffer *out, const finding *item, const char *file) {
    const bool note = item->severity == MONOCFG_SEVERITY_NOTE;
    buffer_format(out, "::%s file=", note ? "notice" : SEVERITY_NAMES[item->severity]);
    put_escaped(out, item->place.file ? item->place.file->name : file, "%\r\n:,");
    if (item->place.file)
        buffer_format(out, ",line=%u,col=%u", item->position.line, item->position.column);
    buffer_format(out, ",title=%s::", RULES[item->rule].name);
    put_escaped(out, item->message, "%\r\n");
    buffer_putc(out, '\n');
}
