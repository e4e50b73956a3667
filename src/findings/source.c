#include "findings/source.h"

#include "base/utf8.h"

enum { CHECKPOINT_STRIDE = 128 };

static position advance(const source *file, position at, uint32_t from, uint32_t to) {
    const char *const text = file->text.data;
    for (uint32_t i = from > file->start ? from : file->start; i < to; i++) {
        if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n'))
            at = (position){at.line + 1, 1};
        else
            at.column += !utf8_is_continuation(text[i]);
    }
    return at;
}

source *source_new(arena *memory, const char *name, str text) {
    source *file = ARENA_NEW(memory, source, 1);
    *file = (source){.name = name, .text = text};
    if (str_starts(text, STR(UTF8_BOM)))
        file->start = sizeof UTF8_BOM - 1;
    if (name && text.length > SHORT_TEXT && text.length <= FILE_SIZE_LIMIT) {
        const uint32_t count = (uint32_t)text.length / CHECKPOINT_STRIDE + 1;
        file->checkpoints = ARENA_NEW(memory, position, count);
        file->checkpoints[0] = (position){1, 1};
        for (uint32_t i = 1; i < count; i++)
            file->checkpoints[i] =
                advance(file, file->checkpoints[i - 1], (i - 1) * CHECKPOINT_STRIDE, i * CHECKPOINT_STRIDE);
    }
    return file;
}

position source_locate(const source *file, uint32_t offset) {
    if (!file->checkpoints)
        return advance(file, (position){1, 1}, 0, offset);
    const uint32_t index = offset / CHECKPOINT_STRIDE;
    return advance(file, file->checkpoints[index], index * CHECKPOINT_STRIDE, offset);
}
