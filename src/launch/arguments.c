/* Reads arguments as the CLI would, and adds ours without changing how it reads the rest. */
#include "launch/arguments.h"

#include "base/buffer.h"
#include "base/utf8.h"

typedef enum { TAKES_NOTHING, TAKES_ONE, TAKES_ONE_IF_GIVEN, TAKES_MANY } arity;

static bool is_operand(const char *word) {
    return word && (word[0] != '-' || !word[1]);
}

static bool flag_has_name(const setting_flag *flag, str name) {
    return str_is(name, flag->name) || (flag->alias && str_is(name, flag->alias));
}

static arity listed_arity(const vendor *cli, str name) {
    if (str_among(name, cli->valued, NULL))
        return TAKES_ONE;
    if (str_among(name, cli->variadic, NULL))
        return TAKES_MANY;
    return str_among(name, cli->optional, NULL) ? TAKES_ONE_IF_GIVEN : TAKES_NOTHING;
}

static arity arity_of(const vendor *cli, str name) {
    for (const setting_flag *flag = cli->setting_flags; flag->name; flag++)
        if (flag_has_name(flag, name))
            return flag->meaning ? TAKES_NOTHING : TAKES_ONE;
    if (name.data[1] == '-')
        return listed_arity(cli, name);
    /* Only the last letter of a cluster can reach the next word. */
    const char *letter = name.data + 1 + strspn(name.data + 1, cli->switch_letters);
    const char alone[] = {'-', letter[0]};
    return letter[0] && !letter[1] ? listed_arity(cli, (str){alone, sizeof alone}) : TAKES_NOTHING;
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
    const arity takes = arity_of(cli, option->name);
    const char *const *words = option->words;
    if (takes == TAKES_NOTHING)
        return;
    if (takes == TAKES_ONE_IF_GIVEN && !is_operand(words[1])) {
        option->takes_more = true;
    } else if (!words[1]) {
        option->kind = PART_MISSING_VALUE;
    } else {
        option->value = words[option->count++];
        option->takes_more = takes == TAKES_MANY;
        while (option->takes_more && is_operand(words[option->count]) &&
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

/* The sandbox that one of Codex's built-in permission profiles stands for; NULL for a user's own profile. */
static const char *profile_sandbox(const char *profile) {
    if (text_is(profile, ":workspace"))
        return "workspace-write";
    return profile && profile[0] == ':' ? profile + 1 : NULL;
}

static void recognise(arena *memory, const vendor *cli, argument_part *option) {
    for (const setting_flag *flag = cli->setting_flags; flag->name; flag++) {
        if (!flag_has_name(flag, option->name) || (flag->meaning && option->value))
            continue;
        const char *value = flag->key ? keyed_value(memory, option->value, flag->key) : option->value;
        if (text_is(flag->key, "default_permissions"))
            value = profile_sandbox(value);
        if (flag->key && !value)
            continue;
        const char *meaning = flag->meaning;
        if (!meaning && flag->setting == SETTING_MODE) {
            meaning = vendor_read_mode(cli, value);
            option->unknown_mode = !meaning;
        }
        option->flag = flag;
        option->value = meaning ? meaning : value;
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
    FOR_EACH_PART (item, parts)
        for (size_t i = 0; i < item->count; i++)
            LIST_PUSH(memory, &words, item->words[i]);
    return string_list_closed(memory, words);
}

/* The length of the leading characters that are white space, or of those that are not. */
static size_t leading_run(str text, bool of_space) {
    size_t length = 0;
    while (length < text.length) {
        const utf8_char next = utf8_decode(str_after(text, length));
        if (unicode_is_space(next.code) != of_space)
            break;
        length += next.length;
    }
    return length;
}

string_list words_split(arena *memory, const char *text) {
    string_list words = {0};
    str rest = str_from(text ? text : "");
    while ((rest = str_after(rest, leading_run(rest, true))).length) {
        const bool quoted = ascii_is_quote(rest.data[0]);
        const size_t end = quoted ? 1 + str_find(str_after(rest, 1), rest.data[0]) : leading_run(rest, false);
        if (quoted && end == rest.length)
            return (string_list){0};
        LIST_PUSH(memory, &words, arena_copy(memory, str_slice(rest, quoted, end)).data);
        rest = str_after(rest, end + quoted);
    }
    return string_list_closed(memory, words);
}

const char *words_join(arena *memory, const char *const *words) {
    buffer text = {.memory = memory};
    for (; *words; words++) {
        const str word = str_from(*words);
        const char *mark = "";
        if (!word.length || ascii_is_quote(word.data[0]) || leading_run(word, false) < word.length)
            mark = strchr(word.data, '"') ? "'" : "\"";
        buffer_format(&text, "%s%s%s%s", text.length ? " " : "", mark, word.data, mark);
    }
    return buffer_string(&text);
}

const char *parts_setting(const part_list *parts, launch_setting which) {
    const argument_part *winner = NULL;
    FOR_EACH_PART (item, parts)
        if (item->flag && item->flag->setting == which && (!winner || item->flag->rank >= winner->flag->rank))
            winner = item;
    return winner ? winner->value : NULL;
}

monocfg_runtime parts_runtime(const part_list *parts) {
    return (monocfg_runtime){parts_setting(parts, SETTING_MODEL), parts_setting(parts, SETTING_EFFORT),
                             parts_setting(parts, SETTING_MODE)};
}

const argument_part *parts_option(const part_list *parts, const char *name) {
    for (size_t i = parts->count; name && i-- > 0;)
        if (str_is(parts->items[i].name, name))
            return &parts->items[i];
    return NULL;
}

const char *parts_first_operand(const part_list *parts) {
    FOR_EACH_PART (item, parts)
        if (item->kind == PART_OPERAND)
            return item->words[0];
    return NULL;
}

void parts_take_values(arena *memory, part_list *parts, const char *const *names, string_list *values) {
    size_t kept = 0;
    FOR_EACH_PART (item, parts) {
        if (!item->value || !str_among(item->name, names, NULL)) {
            parts->items[kept++] = *item;
            continue;
        }
        LIST_PUSH(memory, values, item->value);
        for (size_t i = 2; i < item->count; i++)
            LIST_PUSH(memory, values, item->words[i]);
    }
    parts->count = kept;
}

/* ---- Placing our options ---- */

static void add(arena *memory, part_list *to, const argument_part *item) {
    LIST_PUSH(memory, to, *item);
}

void parts_append(arena *memory, part_list *to, const part_list *from) {
    FOR_EACH_PART (item, from)
        add(memory, to, item);
}

typedef struct {
    size_t index; /* SIZE_MAX if there is none */
    bool closed;
} subcommand;

static subcommand find_subcommand(const vendor *cli, const part_list *parts) {
    bool first = true;
    for (size_t i = 0; i < parts->count; i++) {
        const char *word = parts->items[i].words[0];
        if (parts->items[i].kind != PART_OPERAND)
            continue;
        if (str_among(str_from(word), cli->subcommands, NULL))
            return (subcommand){i, first && text_is(word, cli->closed_subcommand)};
        first = false;
    }
    return (subcommand){SIZE_MAX, false};
}

static bool must_lead(const vendor *cli, const argument_part *item) {
    return item->kind == PART_OPTION && str_among(item->name, cli->leading, NULL);
}

/* Puts `ours` at `place`, but for those that must come before a subcommand. So must the parts of `body`
 * from `movable` on. */
static part_list insert_ours(arena *memory, const vendor *cli, const part_list *body, const part_list *ours,
                             size_t place, size_t movable) {
    const subcommand sub = find_subcommand(cli, body);
    if (sub.closed)
        place = sub.index;
    part_list merged = {0}, late = {0};
    bool past_subcommand = false;
    for (size_t i = 0; i <= body->count; i++) {
        for (size_t j = 0; i == place && j < ours->count; j++)
            add(memory, past_subcommand && !must_lead(cli, &ours->items[j]) ? &late : &merged,
                &ours->items[j]);
        if (i == body->count)
            break;
        past_subcommand |= i == sub.index;
        const bool moves = i >= movable && sub.index < movable && must_lead(cli, &body->items[i]);
        add(memory, past_subcommand && !moves ? &late : &merged, &body->items[i]);
    }
    parts_append(memory, &merged, &late);
    return merged;
}

part_list arrange_addition(arena *memory, const vendor *cli, const part_list *given, const part_list *ours) {
    size_t place = 0;
    while (place < given->count &&
           (given->items[place].kind == PART_OPTION || given->items[place].kind == PART_OPERAND))
        place++;
    return insert_ours(memory, cli, given, ours, place, SIZE_MAX);
}

part_list arrange_apart(arena *memory, const part_list *parts) {
    part_list safe = {0}, waiting = {0};
    FOR_EACH_PART (item, parts) {
        if (!item->takes_more && !part_is_operand(item)) {
            parts_append(memory, &safe, &waiting);
            waiting.count = 0;
        }
        add(memory, item->takes_more ? &waiting : &safe, item);
    }
    parts_append(memory, &safe, &waiting);
    return safe;
}

/* Our options go between an operand and an option that would otherwise take it as a value. */
static size_t choose_place(const part_list *body, size_t usual) {
    for (size_t i = 1; i < body->count; i++)
        if (body->items[i - 1].takes_more && part_is_operand(&body->items[i]))
            return i;
    return usual;
}

typedef struct {
    part_list body, marker, missing_value, rest;
} sections;

static void sort_into(arena *memory, sections *sorted, const part_list *parts, part_list *marker) {
    part_list *const by_kind[] = {[PART_OPTION] = &sorted->body,
                                  [PART_OPERAND] = &sorted->body,
                                  [PART_MARKER] = marker,
                                  [PART_MISSING_VALUE] = &sorted->missing_value,
                                  [PART_REST] = &sorted->rest};
    FOR_EACH_PART (item, parts) {
        argument_part next = *item;
        /* A second `--` would be read as a word of the prompt. */
        if (next.kind == PART_REST && sorted->rest.count) {
            next.words++;
            next.count--;
        }
        add(memory, by_kind[next.kind], &next);
    }
}

const argument_part *arrange_launch(arena *memory, const vendor *cli, const part_list *base,
                                    const part_list *ours, const part_list *extra, part_list *out) {
    sections sorted = {0};
    sort_into(memory, &sorted, base, &sorted.marker);
    const size_t base_end = sorted.body.count;
    sort_into(memory, &sorted, extra, &sorted.body);
    parts_append(memory, &sorted.body, &sorted.marker);

    const part_list merged =
        insert_ours(memory, cli, &sorted.body, ours, choose_place(&sorted.body, base_end), base_end);
    *out = arrange_apart(memory, &merged);
    parts_append(memory, out, &sorted.missing_value);
    parts_append(memory, out, &sorted.rest);
    return sorted.missing_value.count + sorted.rest.count > 1 ? sorted.missing_value.items : NULL;
}
