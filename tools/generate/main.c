/* Writes the reference pages, the man page and the completions below the working directory. */
#include "base/path.h"
#include "cli/new_files.h"
#include "generate.h"

#include <stdio.h>
#include <stdlib.h>

static const struct {
    const char *path;
    void (*write)(buffer *out);
} FILES[] = {
    {"docs/rules.md", write_rules_page},
    {"docs/keys.md", write_keys_page},
    {"docs/commands.md", write_commands_page},
    {"share/man/man1/monocfg.1", write_manual},
    {"share/bash-completion/completions/monocfg", write_bash_completion},
    {"share/zsh/site-functions/_monocfg", write_zsh_completion},
    {"share/fish/vendor_completions.d/monocfg.fish", write_fish_completion},
};

static void write_files(void *context) {
    arena *memory = context;
    for (size_t i = 0; i < COUNT(FILES); i++) {
        const char *path = FILES[i].path;
        buffer text = {.memory = memory};
        FILES[i].write(&text);
        new_files set = {0};
        new_files_add_folder(memory, &set, path_parent(memory, path));
        LIST_PUSH(memory, &set, ((new_file){.path = path, .text = buffer_view(&text)}));
        (void)remove(path);
        const int error = new_files_create(&set, &path);
        if (error) {
            (void)fprintf(stderr, "cannot write %s: %s\n", path, strerror(error));
            exit(EXIT_FAILURE);
        }
    }
}

int main(void) {
    arena memory = {0};
    const bool done = arena_run(&memory, write_files, &memory);
    arena_free(&memory);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
