/* Runs the ```console blocks of README.md and of the pages in docs/, and follows their links.
 *
 * A line that starts with "$ " is a command for sh; a trailing backslash continues it. The lines after it are
 * its output, both streams together: a line "..." stands for any lines, and "..." within a line for any text.
 * Exit statuses are not checked, so show one with `echo $?`. A block is one shell. The blocks of a page share
 * a folder, which starts with a copy of examples/. */
#include "base/path.h"
#include "support/support.h"

#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define ANYTHING "..."
#define END_OF_OUTPUT "\036"

static bool line_matches(str wanted, str got) {
    if (str_starts(wanted, STR(ANYTHING))) {
        for (size_t skipped = 0; skipped <= got.length; skipped++)
            if (line_matches(str_after(wanted, STR(ANYTHING).length), str_after(got, skipped)))
                return true;
        return false;
    }
    if (!wanted.length || !got.length)
        return wanted.length == got.length;
    return wanted.data[0] == got.data[0] && line_matches(str_after(wanted, 1), str_after(got, 1));
}

/* Takes a line off *rest. The last one needs no line end. */
static bool next_line(str *rest, str *line) {
    return rest->length && str_split(rest, '\n', line);
}

static bool output_matches(str wanted, str got) {
    str pattern, line;
    while (next_line(&wanted, &pattern)) {
        if (str_is(pattern, ANYTHING)) {
            while (!output_matches(wanted, got))
                if (!next_line(&got, &line))
                    return false;
            return true;
        }
        if (!next_line(&got, &line) || !line_matches(pattern, line))
            return false;
    }
    return got.length == 0;
}

typedef struct {
    size_t line;
    buffer command, output;
} shown_command;

typedef LIST(shown_command) console_block;

typedef struct {
    const char *path;
    str rest;
    size_t line; /* the number of the last one taken */
    buffer faults;
} page;

static bool page_next_line(page *self, str *line) {
    self->line++;
    return next_line(&self->rest, line);
}

static void add_fault(page *self, size_t line, const char *fault) {
    buffer_format(&self->faults, "%s:%zu: %s\n", self->path, line, fault);
}

static void add_console_line(page *self, console_block *block, str line) {
    shown_command *last = block->count ? &block->items[block->count - 1] : NULL;
    if (last && str_ends(buffer_view(&last->command), STR("\\\n"))) {
        buffer_format(&last->command, "%.*s\n", (int)line.length, line.data);
    } else if (str_starts(line, STR("$ "))) {
        shown_command next = {self->line, {.memory = scratch}, {.memory = scratch}};
        buffer_format(&next.command, "%.*s\n", (int)line.length - 2, line.data + 2);
        LIST_PUSH(scratch, block, next);
    } else if (last) {
        buffer_format(&last->output, "%.*s\n", (int)line.length, line.data);
    } else {
        add_fault(self, self->line, "output with no command before it");
    }
}

/* A mark follows each command's output, and hands its exit status on. */
static str run_block(console_block *block) {
    buffer script = {.memory = scratch};
    buffer_puts(&script, "exec 2>&1; PATH=$HOME/bin:$PATH; cd page\n"
                         "end_output() { printf '" END_OF_OUTPUT "'; return \"$1\"; }\n");
    for (size_t i = 0; i < block->count; i++)
        buffer_format(&script, "%send_output $?\n", buffer_string(&block->items[i].command));
    const run_result result =
        run_program((run_request){.arguments = WORDS("sh", "-c", buffer_string(&script)),
                                  .environment = WORDS(arena_format(scratch, "HOME=%s", scratch_folder()))});
    /* A "..." would hide these. */
    assert_lacks(result.out, "Sanitizer");
    assert_lacks(result.out, "runtime error:");
    return str_from(result.out);
}

static void check_block(page *self, console_block *block) {
    str outputs = run_block(block), got;
    for (size_t i = 0; i < block->count; i++) {
        shown_command *shown = &block->items[i];
        str_split(&outputs, END_OF_OUTPUT[0], &got);
        const bool ended_shell = !outputs.data;
        if (ended_shell || !output_matches(buffer_view(&shown->output), got))
            add_fault(self, shown->line,
                      arena_format(scratch, "%s--- the page shows\n%s--- but it %s\n%.*s",
                                   buffer_string(&shown->command), buffer_string(&shown->output),
                                   ended_shell ? "ended the shell" : "printed", (int)got.length, got.data));
        if (ended_shell)
            return;
    }
}

static size_t count_leading(str text, char byte) {
    size_t count = 0;
    while (count < text.length && text.data[count] == byte)
        count++;
    return count;
}

/* Reads up to the fence that closes `opening`, and runs the block if it is a console's. */
static void read_fenced(page *self, str opening) {
    const size_t start = self->line, indent = count_leading(opening, ' ');
    const str fence = str_trim(opening);
    const size_t ticks = count_leading(fence, '`');
    const bool is_console = str_is(str_trim(str_after(fence, ticks)), "console");
    console_block block = {0};
    for (str line; page_next_line(self, &line);) {
        const str bare = str_trim(line);
        if (bare.length >= ticks && count_leading(bare, '`') == bare.length) {
            if (block.count)
                check_block(self, &block);
            return;
        }
        const size_t spaces = count_leading(line, ' ');
        if (is_console)
            add_console_line(self, &block, str_after(line, spaces < indent ? spaces : indent));
    }
    add_fault(self, start, "the block is never closed");
}

/* `target` runs on to the end of its line. */
static void check_link(page *self, const char *target) {
    const str file = {target, strcspn(target, "#) ")};
    const bool has_scheme = str_find(file, ':') < file.length;
    if (file.length && !has_scheme &&
        access(path_join(scratch, path_parent(scratch, self->path), file), F_OK) != 0)
        add_fault(self, self->line, arena_format(scratch, "no file %.*s", (int)file.length, file.data));
}

static void check_links(page *self, const char *line) {
    bool in_code = false;
    for (const char *at = line; *at; at++) {
        in_code ^= *at == '`';
        if (!in_code && str_starts(str_from(at), STR("](")))
            check_link(self, at + 2);
        else if (line[0] == '[' && at == strchr(line, ']') && str_starts(str_from(at), STR("]: ")))
            check_link(self, at + 3);
    }
}

static void prepare_folder(void) {
    const char *emulator = getenv("TEST_EMULATOR"), *examples = SOURCE_FOLDER "/examples";
    write_text("bin/monocfg",
               arena_format(scratch, "#!/bin/sh\nexec %s '%s' \"$@\"\n", emulator ? emulator : "", PROGRAM));
    assert_int_equal(chmod("bin/monocfg", 0755), 0);
    make_folder("page");
    assert_int_equal(run_program((run_request){.arguments = WORDS("cp", "-R", examples, "page")}).status, 0);
}

/* Empty if there are none. */
static const char *page_faults(const char *path) {
    prepare_folder();
    page self = {.path = path, .rest = read_text(path), .faults = {.memory = scratch}};
    for (str line; page_next_line(&self, &line);) {
        if (str_starts(str_trim(line), STR("```")))
            read_fenced(&self, line);
        else
            check_links(&self, arena_copy(scratch, line).data);
    }
    return buffer_string(&self.faults);
}

static void the_page_is_true(void **state) {
    const char *faults = page_faults(*state);
    /* cmocka cuts a long message short. */
    for (str rest = str_from(faults), line; next_line(&rest, &line);)
        print_error("%.*s\n", (int)line.length, line.data);
    assert_true(faults[0] == '\0');
}

typedef struct {
    const char *name, *wanted, *got;
    bool matches;
} match_row;

static const match_row MATCHES[] = {
    {"the same lines", "a\n\nb\n", "a\n\nb\n", true},
    {"no last line end", "a\n", "a", true},
    {"dots skip lines", "a\n...\nb\nc\n", "a\nb\nx\nb\nc\n", true},
    {"dots skip no line", "...\na\n...\n", "a\n", true},
    {"dots within a line", "a ... c ...\n", "a b b c d\n", true},
    {"dots stand for dots", "[PATH...]\n", "[PATH...]\n", true},
    {"another line", "a\n", "b\n", false},
    {"a longer line", "a\n", "a \n", false},
    {"a shorter line", "ab\n", "a\n", false},
    {"a line more", "a\n", "a\n\n", false},
    {"a line less", "a\nb\n", "a\n", false},
    {"output where none is shown", "", "a\n", false},
    {"lines out of order", "...\nb\n...\na\n", "a\nb\n", false},
    {"a line after the last one shown", "...\na\n", "a\nb\n", false},
    {"dots within a line stay within it", "a...b\n", "a\nb\n", false},
    {"another ending after dots", "a...b\n", "abc\n", false},
};

static void matches_output(void **state) {
    const match_row *row = *state;
    assert_int_equal(output_matches(str_from(row->wanted), str_from(row->got)), row->matches);
}

#define CONSOLE(lines) "```console\n" lines "```\n"

typedef struct {
    const char *name, *text;
    const char *fault; /* NULL for a page that is true */
} page_row;

static const page_row PAGES[] = {
    {"the program and the examples are there",
     CONSOLE("$ monocfg doctor examples/support-agent\n...\nok: ...\n"), NULL},
    {"both streams, in order", CONSOLE("$ echo a; echo b >&2; echo c\na\nb\nc\n"), NULL},
    {"a continued command", CONSOLE("$ echo a \\\n    b\na b\n"), NULL},
    {"a block is one shell", CONSOLE("$ A=1; false\n$ echo $? $A\n1 1\n"), NULL},
    {"blocks share only the folder", CONSOLE("$ A=1; echo a >f; cd /\n") CONSOLE("$ cat f; echo $A.\na\n.\n"),
     NULL},
    {"a block in a list", "- Run:\n  ```console\n  $ echo ' a'\n   a\n  ```\n", NULL},
    {"other blocks are only text", "````md\n" CONSOLE("$ echo a\n") "[a](gone)\n````\n", NULL},
    {"good links", "[a](a.md#top) [b](../page \"b\") [c](#c) [d](https://example.com/d) `[e](gone)`\n", NULL},
    {"wrong output", "# A\n" CONSOLE("$ echo a\nb\n"), "a.md:3: echo a\n--- the page shows\nb\n"},
    {"wrong output in a list", "  ```console\n  $ echo a\n  ```\n", "printed\na\n"},
    {"another command's output", CONSOLE("$ true\na\n$ echo a\n"), "a.md:2: true"},
    {"a command that ends the shell", CONSOLE("$ exit\n$ true\n"), "ended the shell"},
    {"no command", CONSOLE("monocfg doctor\n"), "no command"},
    {"an open block", "```console\n$ true\n", "never closed"},
    {"a dead link", "[a](a.md) and [`b`](b.md#top)\n", "a.md:1: no file b.md"},
    {"a dead link by reference", "[b]: b.md\n", "no file b.md"},
};

static void judges_a_page(void **state) {
    const page_row *row = *state;
    write_text("docs/a.md", row->text);
    const char *faults = page_faults("docs/a.md");
    if (row->fault)
        assert_contains(faults, row->fault);
    else
        assert_string_equal(faults, "");
}

int main(void) {
    glob_t found;
    if (glob(SOURCE_FOLDER "/README.md", 0, NULL, &found) != 0 ||
        glob(SOURCE_FOLDER "/docs/*.md", GLOB_APPEND, NULL, &found) != 0)
        return EXIT_FAILURE;
    ADD_ROWS(matches_output, MATCHES);
    ADD_ROWS(judges_a_page, PAGES);
    for (char **path = found.gl_pathv; *path; path++)
        add_test(*path + sizeof SOURCE_FOLDER, the_page_is_true, *path);
    const int status = run_added_tests("docs");
    globfree(&found);
    return status;
}
