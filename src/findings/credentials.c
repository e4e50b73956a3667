#include "findings/credentials.h"

#include "base/nearest.h"
#include "base/number.h"

enum {
    LONG_RUN = 16,      /* letters and digits in a row; the words of a model's id are shorter */
    VERY_LONG_RUN = 24, /* at this length, one digit is enough */
    SHORT_RUN = 8,      /* a token with dashes or slashes is judged by its runs of at least this length */
    MANY_SWITCHES = 6,  /* between a letter and a digit, in those runs */
    UUID_LENGTH = 36,
};

/* Where Telegram's token starts in a path such as "/bot123:token/", or the length. */
static size_t find_bot_token(str url) {
    const str mark = STR("/bot");
    for (size_t at = 0; (at += str_find(str_after(url, at), '/')) < url.length; at++) {
        if (!str_starts(str_after(url, at), mark))
            continue;
        const str token = str_after(url, at + mark.length);
        const size_t digits = number_digits(token);
        if (digits && str_starts(str_after(token, digits), STR(":")))
            return at + mark.length;
    }
    return url.length;
}

/* `url` follows "://". A password may hold a raw `/` or `@`, so the last `@` ends the user part.
 * A fragment that sets something counts as a query. */
static str credentials_of(str url) {
    size_t user_end = url.length;
    while (user_end > 0 && url.data[user_end - 1] != '@')
        user_end--;
    const size_t mark = str_find(url, '?'), fragment = str_find(url, '#');
    const size_t query =
        fragment < mark && str_contains(str_after(url, fragment), STR("=")) ? fragment : mark;
    const size_t token = find_bot_token(url), tail = token < query + 1 ? token : query + 1;
    if (user_end > 1)
        return str_slice(url, 0, tail < url.length ? url.length : user_end - 1);
    return tail < url.length ? str_after(url, tail) : (str){0};
}

static str first_word(str text) {
    size_t length = 0;
    while (length < text.length && (unsigned char)text.data[length] > ' ' && text.data[length] != '"')
        length++;
    return str_slice(text, 0, length);
}

static bool is_capital(char c) {
    return c >= 'A' && c <= 'Z';
}

static bool ends_with_label(str text) {
    static const char *const labels[] = {"apikey", "api_key", "api-key", "token", "secret", "password"};
    for (size_t i = 0; i < COUNT(labels); i++)
        if (str_ends_nocase(text, str_from(labels[i])))
            return true;
    return false;
}

/* A name in capitals, as is left when a line is appended to a .env file that lacks its last line end. */
static bool ends_with_variable(str text) {
    size_t capitals = 0;
    for (size_t at = text.length; at-- > 0 && capitals < 2;) {
        const char c = text.data[at];
        if (!is_capital(c) && !ascii_is_digit(c) && c != '_')
            break;
        capitals += is_capital(c);
    }
    return capitals == 2;
}

static str labelled_value(str text) {
    while (text.length && (text.data[0] == ' ' || text.data[0] == '"'))
        text = str_after(text, 1);
    const str word = first_word(text);
    return word.length ? word : (str){0};
}

str find_credentials(str text) {
    for (size_t at = 0; at + 1 < text.length; at++) {
        if (text.data[at] != ':' && text.data[at] != '=')
            continue;
        const str before = str_slice(text, 0, at), after = str_after(text, at + 1);
        str found = {0};
        if (text.data[at] == ':' && str_starts(after, STR("//"))) {
            const str url = first_word(str_after(after, 2));
            found = credentials_of(url);
            at += 2 + url.length;
        } else if (text.data[at] == '=' && ends_with_variable(before)) {
            found = after;
        } else if (ends_with_label(before)) {
            found = labelled_value(after);
        }
        if (found.data)
            return found;
    }
    return (str){0};
}

static bool has_known_prefix(str token) {
    static const char *const prefixes[] = {
        "sk-",  "sk_",   "rk_live_",    "xoxb-", "xoxp-", "xoxa-", "xoxs-", "tvly-",  "npm_",
        "xoxe", "xapp-", "ghp_",        "gho_",  "ghu_",  "ghs_",  "ghr_",  "glpat-", "gsk_",
        "hf_",  "pplx-", "github_pat_", "AKIA",  "AIza",  "ya29",  "eyJ",   "whsec_"};
    for (size_t i = 0; i < COUNT(prefixes); i++)
        if (token.data[0] == prefixes[i][0] && str_starts(token, str_from(prefixes[i])))
            return true;
    return false;
}

static bool is_uuid(str token) {
    size_t hex = 0;
    for (size_t i = 0; i < token.length; i++)
        hex += ascii_is_hex(token.data[i]);
    return token.length == UUID_LENGTH && hex == UUID_LENGTH - 4;
}

/* A name has few digits, and keeps them together. A generated key scatters them. */
static bool looks_generated(str token) {
    size_t all_switches = 0;
    for (size_t at = 0; at < token.length; at++) {
        size_t length = 0, digits = 0, switches = 0;
        for (; at < token.length && ascii_is_alnum(token.data[at]); at++, length++) {
            digits += ascii_is_digit(token.data[at]);
            switches += length > 0 && ascii_is_digit(token.data[at]) != ascii_is_digit(token.data[at - 1]);
        }
        if (length >= LONG_RUN && switches > 0 && (switches > 2 || digits > 3 || length >= VERY_LONG_RUN))
            return true;
        all_switches += length >= SHORT_RUN ? switches : 0;
    }
    return all_switches >= MANY_SWITCHES || is_uuid(token);
}

static bool is_in_token(char c) {
    return ascii_is_alnum(c) || c == '_' || c == '+' || c == '-';
}

bool is_api_key(str text) {
    if (text.length < LONG_RUN || !has_known_prefix(text))
        return false;
    for (size_t i = 0; i < text.length; i++)
        if (!is_in_token(text.data[i]))
            return false;
    return looks_generated(text);
}

/* In a path or URL the folders before a token are worth showing. Elsewhere, a slash may be base64's. */
static str find_token(str word) {
    const bool is_path = word.data[0] == '/' || word.data[0] == '.' || word.data[0] == '~' ||
                         str_starts(str_after(word, str_find(word, ':')), STR("://"));
    for (size_t start = 0, end = 0; start < word.length; start = ++end) {
        while (end < word.length && (is_in_token(word.data[end]) || (word.data[end] == '/' && !is_path)))
            end++;
        const str token = str_slice(word, start, end);
        if (token.length && (has_known_prefix(token) || (token.length >= LONG_RUN && looks_generated(token))))
            return is_path ? str_after(word, start) : word;
    }
    return (str){0};
}

/* A package or a model may hold an `@` too, as in "@scope/name", "workers-ai/@cf" and "claude@20250101". */
static str find_in_bare_url(str word) {
    if (word.data[0] == '@')
        return (str){0};
    size_t host = word.length;
    while (host > 0 && word.data[host - 1] != '@')
        host--;
    if (host > 1 && !strchr(":/", word.data[host - 2]) &&
        host + number_digits(str_after(word, host)) < word.length)
        return word;
    const size_t query = str_find(word, '?');
    const str address = str_slice(word, 0, query);
    const bool has_host = str_find(address, '.') < query || str_find(address, '/') < query;
    const bool is_pattern = str_find(address, '*') < query;
    return has_host && !is_pattern && query + 1 < word.length ? str_after(word, query + 1) : (str){0};
}

/* Most words are only small letters with perhaps a stop at the end, and need no closer look. */
static bool is_plain_word(str word) {
    size_t length = 1;
    while (length < word.length && word.data[length] >= 'a' && word.data[length] <= 'z')
        length++;
    return ascii_is_alnum(word.data[0]) &&
           (length == word.length || (length + 1 == word.length && strchr(".,:;", word.data[length])));
}

/* As in "Bearer TOKEN", a private key's first line, and "--password WORD". */
static bool announces_secret(str word) {
    return str_is(word, "Bearer") || str_is(word, "bearer") || str_is(word, "-----BEGIN") ||
           (str_starts(word, STR("--")) && ends_with_label(word)) || str_is(word, "-u") ||
           str_is(word, "--user");
}

/* `word` is the first of `text`. */
static str find_in_word(str word, str text) {
    if (announces_secret(word))
        return text.length > word.length + 1 ? str_after(text, word.length + 1) : (str){0};
    if (is_plain_word(word))
        return (str){0};
    const size_t equals = str_find(word, '=');
    /* An option such as --effort=high is no assignment. */
    const bool assigns =
        equals > 0 && equals < word.length && equals + 1 < text.length && word.data[0] != '-';
    str found = find_token(word);
    const str url = find_in_bare_url(word);
    if (url.data && (!found.data || url.data < found.data))
        found = url;
    if (!assigns)
        return found;
    const size_t start = found.data ? (size_t)(found.data - text.data) : equals + 1;
    return str_after(text, start <= equals ? start : equals + 1);
}

str find_likely_secret(str text) {
    const str certain = find_credentials(text);
    const str before = certain.data ? str_slice(text, 0, (size_t)(certain.data - text.data)) : text;
    for (size_t at = 0; at < before.length; at++) {
        const str rest = str_after(before, at), word = first_word(rest);
        const str found = word.length ? find_in_word(word, rest) : (str){0};
        if (found.data && found.data + found.length == certain.data)
            return str_after(text, (size_t)(found.data - text.data));
        if (found.data)
            return found;
        at += word.length;
    }
    return certain;
}

/* Masking too much costs nothing here, so the net is wide. */
bool name_looks_secret(str name) {
    static const char *const parts[] = {"key",  "token",  "secret", "pass",    "pwd",       "auth",
                                        "cred", "bearer", "cookie", "private", "signature", "header"};
    static const char *const usual[] = {"apiKey", "botToken", "appToken", "token",
                                        "secret", "password", NULL};
    for (size_t i = 0; i < COUNT(parts); i++)
        if (str_contains_nocase(name, str_from(parts[i])))
            return true;
    return nearest_among(name, usual).best != NULL;
}
