#include "document/encoding.h"

#include "base/utf8.h"

const char *encoding_wide_problem(str text) {
    /* Without its mark, UTF-16 that is all ASCII would pass for UTF-8 with NULs in it. */
    const bool wide = str_starts(text, STR("\xFF\xFE")) || str_starts(text, STR("\xFE\xFF")) ||
                      (text.length >= 2 && (text.data[0] == '\0' || text.data[1] == '\0'));
    return wide ? "The text is not UTF-8; it looks like UTF-16 or UTF-32. Save it as UTF-8." : NULL;
}

const char *encoding_problem(str text, size_t *offset) {
    const char *wide = encoding_wide_problem(text);
    *offset = wide ? 0 : utf8_valid_length(text);
    return wide || *offset == text.length ? wide : "The text is not UTF-8 from here on. Save it as UTF-8.";
}
