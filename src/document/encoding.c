#include "document/encoding.h"

#include "base/utf8.h"

const char *encoding_problem(str text, size_t *offset) {
    /* Without its mark, UTF-16 that is all ASCII would pass for UTF-8 with NULs in it. */
    if (str_starts(text, STR("\xFF\xFE")) || str_starts(text, STR("\xFE\xFF")) ||
        (text.length >= 2 && (text.data[0] == '\0' || text.data[1] == '\0'))) {
        *offset = 0;
        return "The text is not UTF-8; it looks like UTF-16 or UTF-32. Save it as UTF-8.";
    }
    *offset = utf8_valid_length(text);
    return *offset < text.length ? "The text is not UTF-8 from here on. Save it as UTF-8." : NULL;
}
