/* The text and Markdown forms of a list of changes. */
#include "cli/output/reports.h"

#include "base/escape.h"

enum { EFFECT_WIDTH = 10 };

static const char *or_none(const char *json) {
    return json ? json : "none";
}

void changes_print(const printer *to, const change_list *changes) {
    static const style looks[] = {[EFFECT_WIDER] = STYLE_RED,
                                  [EFFECT_COSTLIER] = STYLE_YELLOW,
                                  [EFFECT_CHANGED] = STYLE_BLUE,
                                  [EFFECT_CHEAPER] = STYLE_GREEN,
                                  [EFFECT_NARROWER] = STYLE_GREEN};
    for (size_t i = 0; i < changes->count; i++) {
        const agent_change *each = &changes->items[i];
        buffer_repeat(to->out, ' ',
                      EFFECT_WIDTH - print(to, looks[each->effect], "%s", EFFECT_NAMES[each->effect]));
        if (each->agent)
            print(to, STYLE_PLAIN, "%s: ", each->agent);
        print(to, STYLE_BOLD, "%s", each->path);
        if (each->before || each->after)
            print(to, STYLE_PLAIN, ": %s -> %s", or_none(each->before), or_none(each->after));
        print_newline(to);
        buffer_repeat(to->out, ' ', EFFECT_WIDTH);
        print_wrapped(to, STYLE_PLAIN, str_from(each->message), EFFECT_WIDTH, EFFECT_WIDTH);
    }
}

static str without_controls(arena *memory, const char *text) {
    buffer plain = {.memory = memory};
    escape_text(&plain, str_from(text));
    return buffer_view(&plain);
}

/* In a code span nothing is markup, a link or a mention. Its fence is longer than any run of backticks in it.
 * A table takes the backslash off `\|`; one before that would undo it, so a space parts them. */
static void put_code(buffer *out, str text) {
    size_t fence = 1;
    for (size_t i = 0, run = 0; i < text.length; i++) {
        run = text.data[i] == '`' ? run + 1 : 0;
        fence = run >= fence ? run + 1 : fence;
    }
    buffer_repeat(out, '`', fence);
    buffer_repeat(out, ' ', fence > 1);
    for (size_t i = 0; i < text.length; i++) {
        if (text.data[i] == '|')
            buffer_puts(out, i && text.data[i - 1] == '\\' ? " \\" : "\\");
        buffer_putc(out, text.data[i]);
    }
    buffer_repeat(out, ' ', fence > 1);
    buffer_repeat(out, '`', fence);
}

/* A word with a digit in it may be taken for a commit or an issue, as GH-1 is. */
static bool is_plain_word(str word) {
    while (word.length && strchr(".,;:", word.data[word.length - 1]))
        word.length--;
    for (size_t i = 0; i < word.length; i++)
        if (ascii_is_digit(word.data[i]) || !(ascii_is_alnum(word.data[i]) || strchr("'-", word.data[i])))
            return false;
    return true;
}

/* A message mixes our words with the user's, so each word that could be more than text becomes code. */
static void put_sentence(buffer *out, str text) {
    for (str word; str_split(&text, ' ', &word);) {
        const size_t ending = word.length > 1 && strchr(".,;", word.data[word.length - 1]) ? 1 : 0;
        if (is_plain_word(word)) {
            buffer_put(out, word);
        } else {
            put_code(out, str_slice(word, 0, word.length - ending));
            buffer_put(out, str_after(word, word.length - ending));
        }
        buffer_putc(out, ' ');
    }
}

static void put_cell(buffer *out, const char *text) {
    buffer_puts(out, "| ");
    if (text && text[0]) {
        put_code(out, without_controls(out->memory, text));
        buffer_putc(out, ' ');
    }
}

void changes_print_markdown(buffer *out, const change_list *changes) {
    if (!changes->count)
        return;
    const bool has_agents = changes->items[0].agent;
    buffer_format(out, "| Effect %s| Setting | Old | New | What changes |\n|---|---|---|---|---|%s\n",
                  has_agents ? "| Agent " : "", has_agents ? "---|" : "");
    for (size_t i = 0; i < changes->count; i++) {
        const agent_change *each = &changes->items[i];
        buffer_format(out, each->effect == EFFECT_WIDER ? "| **%s** " : "| %s ", EFFECT_NAMES[each->effect]);
        if (has_agents)
            put_cell(out, each->agent);
        put_cell(out, each->path);
        put_cell(out, each->before);
        put_cell(out, each->after);
        buffer_puts(out, "| ");
        put_sentence(out, without_controls(out->memory, each->message));
        buffer_puts(out, "|\n");
    }
}
