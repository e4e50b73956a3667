#include "document/key_path.h"

#include "findings/quote.h"

enum { LONGEST_NAME = 100, LONGEST_PATH = 1000 };

/* Every finding below a huge name would repeat it, so names and paths are cut. */
void key_path_add_name(buffer *path, str name) {
    if (path->length > LONGEST_PATH)
        return;
    if (path->length)
        buffer_putc(path, '.');
    quote_append(path, str_slice(name, 0, name.length < LONGEST_PATH ? name.length : LONGEST_PATH),
                 LONGEST_NAME);
}

void key_path_add_index(buffer *path, size_t index) {
    buffer_putc(path, '[');
    buffer_put_count(path, index);
    buffer_putc(path, ']');
}
