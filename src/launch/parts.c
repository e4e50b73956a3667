#include "launch/parts.h"

#include "base/utf8.h"

typedef enum { TAKES_NOTHING, TAKES_ONE, TAKES_ONE_IF_GIVEN, TAKES_MANY } appetite;

static bool is_operand(const char *word) {
    return word && (word[0] != '-' || !word[1]);
}

static bool flag_has_name(const owned_flag *flag, str name) {
    return str_is(name, flag->name) || (flag->alias && str_is(name, flag->alias));
}

static appetite listed_appetite(const vendor *cli, str name) {
    return str_among(name, cli->valued, NULL)     ? TAKES_ONE
           : str_among(name, cli->variadic, NULL) ? TAKES_MANY
           : str_among(name, cli->optional, NULL) ? TAKES_ONE_IF_GIVEN
                                                  : TAKES_NOTHING;
}

static appetite appetite_of(const vendor *cli, str name) {
    for (const owned_flag *flag = cli->owned; flag->name; flag++)
        if (flag_has_name(flag, name))
            return flag->meaning ? TAKES_NOTHING : TAKES_ONE;
    if (name.data[1] == '-')
        return listed_appetite(cli, name);
    /* Only the last letter of a cluster can reach the next word. */
    const char *letter = name.data + 1 + strspn(name.data + 1, cli->switch_letters);
    const char alone[] = {'-', letter[0]};
    return letter[0] && !letter[1] ? listed_appetite(cli, (str){alone, sizeof alone}) : TAKES_NOTHING;
}

/* Sets the name, and the value if it is in the same word. */
static void split_option(const vendor *cli, argument_part *option) {
    const str word = str_from(option->words[0]);
    const size_t end = cli->joins_letters && word.data[1] != '-' ? 2 : str_find(word, '=');
    option->name = str_slice(word, 0, end);
    if (end < word.length)
        option->value = word.data + end + (word.data[end] == '=');
}

static void take_values(const vendor *cli, argument_part *option) {
    const appetite takes = appetite_of(cli, option->name);
    const char *const *words = option->words;
    if (takes == TAKES_NOTHING)
        return;
    if (takes == TAKES_ONE_IF_GIVEN && !is_operand(words[1])) {
        option->hungry = true;
    } else if (!words[1]) {
        option->kind = PART_STARVED;
    } else {
        option->value = words[option->count++];
        option->hungry = takes == TAKES_MANY;
        while (option->hungry && is_operand(words[option->count]) &&
               !(cli->has_stdin_marker && text_is(words[option->count], "-")))
            option->count++;
    }
}

/* The value in `key=value`, without its quotes; NULL for any other key. */
static const char *keyed_value(arena *memory, const char *pair, const char *key) {
    str value = str_from(pair), name;
    if (!str_split(&value, '=', &name) || !value.data || !str_is(str_trim(name), key))
        return NULL;
    value = str_trim(value);
    const char first = value.data[0];
    if (value.length >= 2 && (first == '"' || first == '\'') && value.data[value.length - 1] == first)
        value = str_slice(value, 1, value.length - 1);
    return arena_copy(memory, value).data;
}

static void recognise(arena *memory, const vendor *cli, argument_part *option) {
    for (const owned_flag *flag = cli->owned; flag->name; flag++) {
        if (!flag_has_name(flag, option->name) || (flag->meaning && option->value))
            continue;
        const char *value = flag->key ? keyed_value(memory, option->value, flag->key) : option->value;
        if (flag->key && !value)
            continue;
        option->flag = flag;
        option->value = flag->meaning             ? flag->meaning
                        : flag->axis == AXIS_MODE ? vendor_read_mode(cli, value)
                                                  : value;
        return;
    }
}

static argument_part read_part(arena *memory, const vendor *cli, const char *const *words) {
    argument_part next = {.words = words, .count = 1};
    if (is_operand(words[0])) {
        next.kind = PART_OPERAND;
    } else if (text_is(words[0], "--")) {
        next.kind = PART_REST;
        while (words[next.count])
            next.count++;
    } else {
        split_option(cli, &next);
        if (!next.value)
            take_values(cli, &next);
        recognise(memory, cli, &next);
    }
    return next;
}

part_list parts_read(arena *memory, const vendor *cli, const char *const *words) {
    part_list parts = {0};
    size_t last_operand = SIZE_MAX;
    while (words && *words) {
        const argument_part next = read_part(memory, cli, words);
        if (next.kind == PART_OPERAND)
            last_operand = parts.count;
        LIST_PUSH(memory, &parts, next);
        words += next.count;
    }
    if (cli->has_stdin_marker && last_operand != SIZE_MAX && text_is(parts.items[last_operand].words[0], "-"))
        parts.items[last_operand].kind = PART_MARKER;
    return parts;
}

string_list parts_words(arena *memory, const part_list *parts) {
    string_list words = {0};
    for (const argument_part *item = parts->items; item != parts_end(parts); item++)
        for (size_t i = 0; i < item->count; i++)
            LIST_PUSH(memory, &words, item->words[i]);
    return string_list_closed(memory, words);
}

string_list words_split(arena *memory, const char *text) {
    const str whole = str_from(text);
    string_list words = {0};
    for (size_t start = 0, at = 0; start < whole.length;) {
        const utf8_char next = at < whole.length ? utf8_decode(str_after(whole, at)) : (utf8_char){' ', 1};
        if (unicode_is_space(next.code)) {
            if (at > start)
                LIST_PUSH(memory, &words, arena_copy(memory, str_slice(whole, start, at)).data);
            start = at + next.length;
        }
        at += next.length;
    }
    return string_list_closed(memory, words);
}

const char *parts_setting(const part_list *parts, axis which) {
    const argument_part *winner = NULL;
    for (const argument_part *item = parts->items; item != parts_end(parts); item++)
        if (item->flag && item->flag->axis == which && (!winner || item->flag->rank >= winner->flag->rank))
            winner = item;
    return winner ? winner->value : NULL;
}

monocfg_runtime parts_runtime(const part_list *parts) {
    return (monocfg_runtime){parts_setting(parts, AXIS_MODEL), parts_setting(parts, AXIS_EFFORT),
                             parts_setting(parts, AXIS_MODE)};
}

const argument_part *parts_option(const part_list *parts, const char *name) {
    for (size_t i = parts->count; name && i-- > 0;)
        if (str_is(parts->items[i].name, name))
            return &parts->items[i];
    return NULL;
}
