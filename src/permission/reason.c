/* Writes the sentence that goes with a decision. */
#include "permission/reason.h"

#include "base/utf8.h"
#include "findings/quote.h"

#include <stdio.h>

monocfg_decision decide(monocfg_decision decision, char *reason, const char *format, ...) {
    if (reason) {
        va_list arguments;
        va_start(arguments, format);
        (void)vsnprintf(reason, MONOCFG_REASON_SIZE, format, arguments);
        va_end(arguments);
    }
    return decision;
}

brief_text brief(str text) {
    static const char ellipsis[] = "...";
    brief_text out;
    const size_t room = sizeof out.text - sizeof ellipsis;
    const str secret = find_credentials(text);
    const size_t harmless = secret.data ? (size_t)(secret.data - text.data) : text.length;
    const size_t length = utf8_valid_length(str_slice(text, 0, harmless < room ? harmless : room));
    (void)snprintf(out.text, sizeof out.text, "%.*s%s", (int)length, text.data,
                   length < text.length ? ellipsis : "");
    return out;
}
