#include "support/drawn_config.h"

#include "support/linting.h"

/* Ways to write one member, in JSON with ' for ". A draw takes one from the lists up to its kind. */
typedef struct {
    const char *const *ways[DRAW_FAULTY + 1];
} member_choices;

static const member_choices RUNTIME[] = {
    {{WORDS("'model':'openai:gpt-5.5'", "'model':'pi:anthropic:claude-opus-4-8'"),
      WORDS("'Model':'claude:claude-opus-4-8'", "'model':'codex:gpt-5.6-sol'"),
      WORDS("'model':'opus'", "'model':null", "")}},
    {{WORDS("", "'effort':'low'", "'effort':'max'", "'effort':'ultra'"),
      WORDS("'effort':'HIGH'", "'EFFORT':'X-High'"), WORDS("'effort':'off'", "'efort':'low'", "'effort':3")}},
    {{WORDS("", "'maxTurns':12", "'maxTurns':'7'", "'maxTurns':12.0"), WORDS("'max_turns':5"),
      WORDS("'maxTurns':1.5", "'maxTurns':'12.0'", "'maxTurns':true", "'maxTurns':-1")}},
    {{WORDS("", "'permissionMode':'plan'"), WORDS("'permission-mode':'accept_edits'"),
      WORDS("'permissionMode':'no'", "'größe':'大'")}},
    {{WORDS("", "'fallbacks':[]", "'fallbacks':[{'model':'anthropic:claude-sonnet-4-6','effort':'xhigh'}]"),
      WORDS("'fallbacks':[{'Model':'claude:claude-sonnet-4-6'},{'effort':'Low','model':'openai:gpt-5'}]"),
      WORDS("'fallbacks':['openai:gpt-5',{},{'model':'nope:x','attempts':'2'}]", "'fallbacks':{}")}},
    {{WORDS(""), WORDS("'executionMode':'sdk'", "'executionMode':{'a':[1,{'b':null}]}")}},
    {{WORDS(""), WORDS("'routeSafety':['é','b']", "'routeSafety':null")}},
    {{WORDS("", "'retry':{'backoffMs':50}"), WORDS("'Retry':{'backoff_ms':50}"), WORDS("'retry':[]")}},
};

static const char *draw_member(const member_choices *choices, draw_kind kind) {
    const char *const *ways = choices->ways[random_below((size_t)kind + 1)];
    size_t count = 0;
    while (ways && ways[count])
        count++;
    return count ? ways[random_below(count)] : "";
}

static const node *draw_tree(draw_kind kind) {
    buffer text = {.memory = scratch};
    buffer_puts(&text, "{'agent':{'name':'Zoë 😀'},'runtime':{");
    const size_t first = random_below(COUNT(RUNTIME)), empty = text.length;
    for (size_t i = 0; i < COUNT(RUNTIME); i++) {
        const char *member = draw_member(&RUNTIME[(first + i) % COUNT(RUNTIME)], kind);
        buffer_format(&text, "%s%s", member[0] && text.length > empty ? "," : "", member);
    }
    buffer_puts(&text, "},'context':{'identityPath':'IDENTITY.md'}}");
    return json_tree(double_quoted(buffer_string(&text)));
}

typedef struct {
    buffer text;
    const char *line_end;
    bool yaml;
} layout;

static void put_string(layout *out, str text) {
    static const char *const marks[] = {"\"", "'", ""};
    const size_t usable = !out->yaml ? 1 : ascii_is_digit(text.data[0]) ? 2 : 3;
    const char *mark = marks[random_below(usable)];
    buffer_format(&out->text, "%s%s%s", mark, text.data, mark);
}

static void put_gap(layout *out) {
    if (random_below(4) == 0)
        buffer_format(&out->text, "%s            ", out->line_end);
    else
        buffer_repeat(&out->text, ' ', random_below(2));
}

static void put_flow(layout *out, const node *item) {
    if (item->kind == NODE_STRING) {
        put_string(out, item->text);
    } else if (item->kind == NODE_NUMBER) {
        buffer_format(&out->text, "%g", item->number);
    } else if (!node_is_container(item)) {
        buffer_puts(&out->text, item->kind == NODE_NULL ? "null" : item->truth ? "true" : "false");
    } else {
        const bool object = item->kind == NODE_OBJECT;
        buffer_putc(&out->text, object ? '{' : '[');
        FOR_EACH_CHILD (child, item) {
            put_gap(out);
            if (object) {
                put_string(out, child->name);
                buffer_puts(&out->text, ": ");
            }
            put_flow(out, child);
            put_gap(out);
            buffer_puts(&out->text, child->next ? "," : "");
        }
        buffer_putc(&out->text, object ? '}' : ']');
    }
}

static void end_line(layout *out) {
    buffer_format(&out->text, "%s%s", random_below(4) ? "" : " # café, {x}", out->line_end);
}

static void put_block(layout *out, const node *parent, size_t indent) {
    FOR_EACH_CHILD (child, parent) {
        buffer_repeat(&out->text, ' ', indent);
        if (parent->kind == NODE_OBJECT)
            put_string(out, child->name);
        buffer_putc(&out->text, parent->kind == NODE_OBJECT ? ':' : '-');
        const bool block = node_is_container(child) && child->count && random_below(3);
        if (!block) {
            buffer_putc(&out->text, ' ');
            put_flow(out, child);
        }
        end_line(out);
        if (block)
            put_block(out, child, indent + 2);
    }
}

drawn_config draw_config(draw_kind kind) {
    const node *tree = draw_tree(kind);
    layout json = {{.memory = scratch}, random_below(2) ? "\n" : "\r\n", false}, yaml = json;
    yaml.yaml = true;
    if (kind != DRAW_SOUND && random_below(4) == 0) {
        buffer_puts(&json.text, "\xEF\xBB\xBF");
        buffer_puts(&yaml.text, "\xEF\xBB\xBF");
    }
    put_flow(&json, tree);
    put_block(&yaml, tree, 0);
    return (drawn_config){buffer_string(&json.text), buffer_string(&yaml.text)};
}
