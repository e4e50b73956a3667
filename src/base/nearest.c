#include "base/nearest.h"

enum { MOST_EDITS = 2, SHORT_NAME = 5 };

static bool is_separator(char c) {
    return c == '-' || c == '_';
}

str nearest_fold(str name, char folded[NEAREST_LONGEST]) {
    size_t length = 0;
    for (size_t i = 0; i < name.length && length < NEAREST_LONGEST; i++)
        if (!is_separator(name.data[i]))
            folded[length++] = ascii_lower(name.data[i]);
    return (str){folded, length};
}

static bool within_edits(str a, str b, unsigned edits) {
    if (a.length > b.length + edits || b.length > a.length + edits)
        return false;
    size_t same = 0;
    while (same < a.length && same < b.length && a.data[same] == b.data[same])
        same++;
    if (same == a.length || same == b.length)
        return true;
    if (edits-- == 0)
        return false;
    a = str_after(a, same);
    b = str_after(b, same);
    const bool swapped = a.length > 1 && b.length > 1 && a.data[0] == b.data[1] && a.data[1] == b.data[0];
    return within_edits(str_after(a, 1), str_after(b, 1), edits) || within_edits(str_after(a, 1), b, edits) ||
           within_edits(a, str_after(b, 1), edits) ||
           (swapped && within_edits(str_after(a, 2), str_after(b, 2), edits));
}

void nearest_start(nearest *search, str written) {
    search->length = nearest_fold(written, search->written).length;
    search->best = NULL;
    search->distance = MOST_EDITS + 1;
}

bool nearest_offer(nearest *search, const char *known) {
    const str name = str_from(known);
    if (search->length == NEAREST_LONGEST || name.length + MOST_EDITS < search->length)
        return false;
    char folded[NEAREST_LONGEST];
    const str a = {search->written, search->length}, b = nearest_fold(name, folded);
    const unsigned limit = b.length < SHORT_NAME ? 1 : MOST_EDITS;
    if (b.length == NEAREST_LONGEST || !within_edits(a, b, limit))
        return false;
    for (unsigned edits = 0; edits <= limit && edits < search->distance; edits++) {
        if (within_edits(a, b, edits)) {
            search->best = known;
            search->distance = edits;
            return true;
        }
    }
    return false;
}

nearest nearest_among(str written, const char *const *names) {
    nearest search;
    nearest_start(&search, written);
    for (; *names; names++)
        nearest_offer(&search, *names);
    return search;
}

bool nearest_is_same(str written, const char *known) {
    for (size_t i = 0;; i++, known++) {
        while (i < written.length && is_separator(written.data[i]))
            i++;
        while (is_separator(*known))
            known++;
        if (i == written.length || !*known)
            return i == written.length && !*known;
        if (ascii_lower(written.data[i]) != ascii_lower(*known))
            return false;
    }
}
