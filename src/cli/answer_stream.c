#include "cli/answer_stream.h"

#include <errno.h>
#include <unistd.h>

answer_stream answer_stream_start(arena *memory) {
    return (answer_stream){.answer = MONOCFG_INIT(monocfg_answer),
                           .line = arena_alloc(memory, ANSWER_LONGEST_LINE)};
}

static void end_line(answer_stream *stream) {
    if (stream->length && !stream->too_long &&
        monocfg_answer_read(stream->line, stream->length, &stream->answer) == MONOCFG_NO_MEMORY)
        stream->error = ENOMEM;
    stream->length = 0;
    stream->too_long = false;
}

bool answer_stream_read(answer_stream *stream, int descriptor) {
    char bytes[16 * 1024];
    const ssize_t count = read(descriptor, bytes, sizeof bytes);
    if (count < 0 && errno == EINTR)
        return true;
    if (count <= 0) {
        stream->error = count < 0 ? errno : 0;
        end_line(stream);
        return false;
    }
    for (str rest = {bytes, (size_t)count}, piece; str_split(&rest, '\n', &piece);) {
        stream->too_long |= piece.length > ANSWER_LONGEST_LINE - stream->length;
        if (!stream->too_long) {
            memcpy(stream->line + stream->length, piece.data, piece.length);
            stream->length += piece.length;
        }
        if (rest.data)
            end_line(stream);
    }
    return !stream->error;
}
