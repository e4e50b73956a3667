#include "launch/arrange.h"

static void add(arena *memory, part_list *to, const argument_part *item) {
    LIST_PUSH(memory, to, *item);
}

static void append(arena *memory, part_list *to, const part_list *from) {
    for (const argument_part *item = from->items; item != parts_end(from); item++)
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
static part_list weave(arena *memory, const vendor *cli, const part_list *body, const part_list *ours,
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
    append(memory, &merged, &late);
    return merged;
}

part_list arrange_addition(arena *memory, const vendor *cli, const part_list *given, const part_list *ours) {
    size_t place = 0;
    while (place < given->count &&
           (given->items[place].kind == PART_OPTION || given->items[place].kind == PART_OPERAND))
        place++;
    return weave(memory, cli, given, ours, place, SIZE_MAX);
}

part_list arrange_apart(arena *memory, const part_list *parts) {
    part_list safe = {0}, waiting = {0};
    for (const argument_part *item = parts->items; item != parts_end(parts); item++) {
        if (!item->hungry && !part_is_operand(item)) {
            append(memory, &safe, &waiting);
            waiting.count = 0;
        }
        add(memory, item->hungry ? &waiting : &safe, item);
    }
    append(memory, &safe, &waiting);
    return safe;
}

/* Our flags make the best fence between a hungry option and an operand. */
static size_t choose_place(const part_list *body, size_t usual) {
    for (size_t i = 1; i < body->count; i++)
        if (body->items[i - 1].hungry && part_is_operand(&body->items[i]))
            return i;
    return usual;
}

typedef struct {
    part_list body, marker, starved, rest;
} sections;

static void sort_into(arena *memory, sections *sorted, const part_list *parts, part_list *marker) {
    for (const argument_part *item = parts->items; item != parts_end(parts); item++) {
        argument_part next = *item;
        /* A second `--` would be read as a word of the prompt. */
        if (next.kind == PART_REST && sorted->rest.count) {
            next.words++;
            next.count--;
        }
        part_list *section = next.kind == PART_MARKER    ? marker
                             : next.kind == PART_STARVED ? &sorted->starved
                             : next.kind == PART_REST    ? &sorted->rest
                                                         : &sorted->body;
        add(memory, section, &next);
    }
}

const argument_part *arrange_launch(arena *memory, const vendor *cli, const part_list *base,
                                    const part_list *ours, const part_list *extra, part_list *out) {
    sections sorted = {0};
    sort_into(memory, &sorted, base, &sorted.marker);
    const size_t base_end = sorted.body.count;
    sort_into(memory, &sorted, extra, &sorted.body);
    append(memory, &sorted.body, &sorted.marker);

    const part_list woven =
        weave(memory, cli, &sorted.body, ours, choose_place(&sorted.body, base_end), base_end);
    *out = arrange_apart(memory, &woven);
    append(memory, out, &sorted.starved);
    append(memory, out, &sorted.rest);
    return sorted.starved.count + sorted.rest.count > 1 ? sorted.starved.items : NULL;
}
