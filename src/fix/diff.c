#include "fix/diff.h"

#include "base/escape.h"
#include "findings/masking.h"

typedef struct {
    const source *file;
    masking *marks; /* NULL if none of the file may be shown */
    uint32_t at;    /* where the lines that are not dealt with start */
    size_t line;    /* how many lines stand before that */
} side;

static span line_at(const source *file, uint32_t start) {
    const str rest = str_after(file->text, start);
    const size_t end = str_find(rest, '\n');
    return (span){start, start + (uint32_t)(end + (end < rest.length))};
}

/* The line end and a byte order mark stay, so that `patch` can take the diff. */
static void append_line(buffer *out, const side *from, char sign, span line) {
    const str text = source_slice(from->file, line);
    const uint32_t ending = str_ends(text, STR("\n")) + str_ends(text, STR("\r\n"));
    const span body = {line.start ? line.start : from->file->start, line.end - ending};
    buffer_putc(out, sign);
    buffer_put(out, source_slice(from->file, (span){line.start, body.start}));
    if (from->marks)
        masking_append(out, from->marks, body, false);
    else
        buffer_puts(out, "...");
    buffer_put(out, ending ? str_after(text, text.length - ending) : STR("\n\\ No newline at end of file\n"));
}

/* Returns how many lines there were up to `end`. */
static size_t append_lines(buffer *out, side *from, char sign, size_t end) {
    const size_t first = from->line;
    for (; from->at < end; from->line++) {
        const span line = line_at(from->file, from->at);
        append_line(out, from, sign, line);
        from->at = line.end;
    }
    return from->line - first;
}

static void append_hunk(buffer *out, side *before, size_t before_end, side *after, size_t after_end) {
    buffer lines = {.memory = out->memory};
    const size_t old_line = before->line, new_line = after->line;
    const size_t removed = append_lines(&lines, before, '-', before_end);
    const size_t added = append_lines(&lines, after, '+', after_end);
    if (removed || added)
        buffer_format(out, "@@ -%zu,%zu +%zu,%zu @@\n", old_line + (removed > 0), removed,
                      new_line + (added > 0), added);
    buffer_put(out, buffer_view(&lines));
}

/* What was removed is shown only if it is a single value, never if it is a section with all that it holds. */
static void reveal_changes(const side *before, const side *after, const uint32_t *origins) {
    uint32_t kept_end = 0;
    for (uint32_t at = 0; at <= after->file->text.length; at++) {
        const uint32_t origin =
            at < after->file->text.length ? origins[at] : (uint32_t)before->file->text.length;
        if (origin == FIX_INSERTED) {
            masking_reveal(after->marks, (span){at, at + 1});
            continue;
        }
        if (origin > kept_end && masking_is_one_value(before->marks, (span){kept_end, origin}))
            masking_reveal(before->marks, (span){kept_end, origin});
        kept_end = origin + 1;
    }
}

/* A new line is an old one if it was copied from where that starts, and is the same. */
static bool is_kept(const side *before, const side *after, span line, uint32_t origin) {
    return origin != FIX_INSERTED && origin >= before->at &&
           (origin == 0 || before->file->text.data[origin - 1] == '\n') &&
           str_equal(source_slice(before->file, line_at(before->file, origin)),
                     source_slice(after->file, line));
}

str diff_text(arena *memory, const source *before, const source *after, const uint32_t *origins) {
    side old = {before, masking_new(memory, before), 0, 0}, new = {after, masking_new(memory, after), 0, 0};
    if (old.marks && new.marks)
        reveal_changes(&old, &new, origins);
    buffer out = {.memory = memory};
    /* Without a tab after it, `patch` ends a name at its first space. */
    const char *name_end = strchr(before->name, ' ') ? "\t\n" : "\n";
    for (const char *const *mark = NAMES("--- ", "+++ "); *mark; mark++) {
        buffer_puts(&out, *mark);
        escape_text(&out, str_from(before->name));
        buffer_puts(&out, name_end);
    }
    for (span line = line_at(after, 0); line.start < line.end; line = line_at(after, line.end)) {
        if (!is_kept(&old, &new, line, origins[line.start]))
            continue;
        append_hunk(&out, &old, origins[line.start], &new, line.start);
        old.at += line.end - line.start;
        new.at = line.end;
        old.line++;
        new.line++;
    }
    append_hunk(&out, &old, before->text.length, &new, after->text.length);
    return (str){buffer_string(&out), out.length};
}
