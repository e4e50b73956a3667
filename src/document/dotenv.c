#include "document/dotenv.h"

#include "base/buffer.h"

static const char QUOTES[] = "\"'`";

typedef struct {
    arena *memory;
    const source *file;
    uint32_t at;
} dotenv_reader;

/* Node drops every carriage return before it starts. */
static bool is_blank(char c) {
    return c == ' ' || c == '\t' || c == '\r';
}

static uint32_t find(const source *file, span within, char byte) {
    return within.start + (uint32_t)str_find(source_slice(file, within), byte);
}

static uint32_t find_from(const source *file, uint32_t start, char byte) {
    return find(file, (span){start, (uint32_t)file->text.length}, byte);
}

static span trim(const source *file, span part) {
    while (part.start < part.end && is_blank(file->text.data[part.start]))
        part.start++;
    while (part.end > part.start && is_blank(file->text.data[part.end - 1]))
        part.end--;
    return part;
}

static str decode(arena *memory, str raw, bool double_quoted) {
    buffer value = {.memory = memory};
    for (size_t i = 0; i < raw.length; i++) {
        if (double_quoted && str_starts(str_after(raw, i), STR("\\n"))) {
            buffer_putc(&value, '\n');
            i++;
        } else if (raw.data[i] != '\r') {
            buffer_putc(&value, raw.data[i]);
        }
    }
    return (str){buffer_string(&value), value.length};
}

static bool takes_in_other_lines(str raw) {
    bool past_first_line = false;
    for (size_t i = 0; i < raw.length; i++) {
        past_first_line |= is_line_end(raw.data[i]);
        if (past_first_line && (raw.data[i] == '=' || raw.data[i] == '#'))
            return true;
    }
    return false;
}

/* `rest` is the line after its `=`. A quote that is never closed is part of the value. */
static void read_value(dotenv_reader *reader, dotenv_entry *entry, span rest) {
    const source *file = reader->file;
    span value = trim(file, rest);
    const char first = file->text.data[value.start];
    const bool opens_quote = value.start < value.end && memchr(QUOTES, first, sizeof QUOTES - 1);
    const uint32_t close = opens_quote ? find_from(file, value.start + 1, first) : 0;
    const bool quoted = opens_quote && close < file->text.length;
    entry->only_spaces =
        value.start == value.end && rest.start < rest.end && file->text.data[rest.start] != '\r';
    if (quoted) {
        value.end = close + 1;
        reader->at = find_from(file, close, '\n') + 1;
    } else if (!opens_quote) {
        value = trim(file, (span){value.start, find(file, value, '#')});
    }
    const str raw = source_slice(file, (span){value.start + quoted, value.end - quoted});
    entry->value_span = value;
    entry->value = decode(reader->memory, raw, quoted && first == '"');
    entry->runs_on = takes_in_other_lines(raw);
}

static span name_of(const source *file, span before_equals) {
    const str keyword = STR("export ");
    span name = trim(file, before_equals);
    if (str_starts(source_slice(file, name), keyword))
        name = trim(file, (span){name.start + (uint32_t)keyword.length, name.end});
    return name;
}

dotenv dotenv_parse(arena *memory, const source *file) {
    dotenv parsed = {0};
    dotenv_reader reader = {memory, file, file->start};
    while (reader.at < file->text.length) {
        const span whole = {reader.at, find_from(file, reader.at, '\n')};
        const span line = trim(file, whole);
        reader.at = whole.end + 1;
        if (line.start == line.end || file->text.data[line.start] == '#')
            continue;
        const uint32_t equals = find(file, line, '=');
        dotenv_entry entry = {.name_span = name_of(file, (span){line.start, equals}), .start = whole.start};
        entry.name = source_slice(file, entry.name_span);
        if (equals == line.end || entry.name.length == 0) {
            LIST_PUSH(memory, &parsed.skipped, line);
            continue;
        }
        read_value(&reader, &entry, (span){equals + 1, whole.end});
        LIST_PUSH(memory, &parsed.entries, entry);
    }
    return parsed;
}
