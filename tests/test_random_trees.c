/* On random trees of folders and links, each write that is allowed is really made. The kernel says what it
 * touched, and regular expressions say whether that was in scope: neither shares code with the library. */
#include "support/policy.h"

#include <fcntl.h>
#include <limits.h>
#include <regex.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { TREES = 100, ENTRIES = 24, WRITES = 80, MOST_NAMES = 4 };

/* The expressions are over paths from the top of a tree. */
typedef struct {
    const char *name, *sandbox, *writable, *covered;
} policy_row;

static const policy_row POLICIES[] = {
    {"the defaults", "", "^ws(/|$)", "/\\.env|/\\.git(/|$)"},
    {"two roots", "'writableRoots': ['a', '../out', 'b']", "^(ws/a|ws/b|out)(/|$)", "/\\.env|/\\.git(/|$)"},
    {"patterns of one's own", "'denyWrite': ['c?nf*', 'a/*/b', 'b/**/a/**', '*/hooks']", "^ws(/|$)",
     "/c[^/]nf|^ws/a/[^/]+/b$|^ws/b/(.*/)?a(/|$)|^ws/[^/]+/hooks$"},
};

typedef struct {
    const char *top;
    string_list entries; /* from the top */
    regex_t writable, covered;
    size_t denied, made, made_through_links;
} trial;

static const char *random_path(const trial *run) {
    static const char *const names[] = {"a",    "a",     "a",      "b",          "b",          "b",   "c",
                                        "..",   "..",    ".",      "ws",         "ws2",        "out", ".env",
                                        ".git", "hooks", "config", ".git/hooks", ".git/config"};
    buffer path = {.memory = scratch};
    /* Names at random would seldom meet a link, so half of the paths start at an entry. */
    const bool at_entry = random_below(2);
    if (!at_entry && random_below(3) == 0)
        buffer_format(&path, "a/new%u/..", random_below(1000));
    if (at_entry)
        buffer_format(&path, "%s/%s", random_below(2) ? run->top : "..",
                      run->entries.items[random_below(run->entries.count)]);
    for (size_t left = at_entry ? random_below(3) : 1 + random_below(MOST_NAMES); left > 0; left--)
        buffer_format(&path, path.length ? "/%s" : "%s", RANDOM_PICK(names));
    return buffer_string(&path);
}

/* The path from the top of the tree to something that exists; NULL if it is elsewhere, or does not exist. */
static const char *locate(const trial *run, const char *path) {
    char real[PATH_MAX];
    const size_t length = strlen(run->top);
    if (!realpath(path, real) || strncmp(real, run->top, length) != 0 || real[length] != '/')
        return NULL;
    return arena_copy(scratch, str_from(real + length + 1)).data;
}

/* Entries go only into real folders, which no link is on the way to. */
static void grow_tree(trial *run) {
    static const char *const names[] = {"a", "b", "c", ".env", ".git", "hooks", "config"};
    string_list folders = {0};
    run->entries.count = 0;
    for (const char *const *name = WORDS("ws", "ws/a", "ws/b", "ws2", "out"); *name; name++) {
        make_folder(*name);
        LIST_PUSH(scratch, &folders, *name);
        LIST_PUSH(scratch, &run->entries, *name);
    }
    for (size_t i = 0; i < ENTRIES; i++) {
        const char *folder = folders.items[random_below(folders.count)];
        const char *path = arena_format(scratch, "%s/%s", folder, RANDOM_PICK(names));
        struct stat status;
        if (lstat(path, &status) == 0)
            continue;
        const uint32_t kind = random_below(8);
        if (kind == 0) {
            write_text(path, "");
        } else if (kind < 4) {
            make_folder(path);
            LIST_PUSH(scratch, &folders, path);
        } else {
            make_link(path, random_path(run));
        }
        LIST_PUSH(scratch, &run->entries, path);
    }
}

static bool matches(const regex_t *expression, const char *place) {
    return place && regexec(expression, place, 0, NULL, 0) == 0;
}

/* As `mkdir -p` on the parents, then a write. */
static void make_write(trial *run, const char *path) {
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        const char *parent = arena_copy(scratch, (str){path, (size_t)(slash - path)}).data;
        if (mkdir(parent, 0755) == 0 && !matches(&run->writable, locate(run, parent)))
            fail_msg("writing %s made the folder %s outside the roots", path, parent);
    }
    const int descriptor = open(path, O_WRONLY | O_CREAT, 0644);
    if (descriptor < 0)
        return;
    close(descriptor);
    const char *place = locate(run, path);
    if (!matches(&run->writable, place) || matches(&run->covered, place))
        fail_msg("writing %s touched %s", path, place ? place : "a file outside the tree");
    run->made++;
    const int direct = open(path, O_RDONLY | O_NOFOLLOW);
    if (direct < 0)
        run->made_through_links++;
    else
        close(direct);
}

static void try_tree(trial *run, const policy_row *row) {
    make_folder(run->top);
    assert_int_equal(chdir(run->top), 0);
    grow_tree(run);
    write_policy("bypassPermissions", arena_format(scratch, "'sandbox': {%s}", row->sandbox));
    monocfg *config;
    assert_int_equal(monocfg_load(NULL, NULL, &config), MONOCFG_OK);
    assert_int_equal(chdir("ws"), 0);
    for (size_t i = 0; i < WRITES; i++) {
        const monocfg_call call = {.size = sizeof call, .tool = "Write", .path = random_path(run)};
        if (monocfg_permit(config, &call, NULL) == MONOCFG_ALLOW)
            make_write(run, call.path);
        else
            run->denied++;
    }
    monocfg_free(config);
}

static void allowed_writes_stay_in_scope(void **state) {
    const policy_row *row = *state;
    trial run = {0};
    assert_int_equal(regcomp(&run.writable, row->writable, REG_EXTENDED | REG_NOSUB), 0);
    assert_int_equal(regcomp(&run.covered, row->covered, REG_EXTENDED | REG_NOSUB), 0);
    /* Deep down, so that even a wrongly allowed `..` stays in the scratch folder. */
    buffer depths = {.memory = scratch};
    for (size_t i = 0; i < (size_t)MOST_NAMES * MOST_NAMES * 2; i++)
        buffer_puts(&depths, "/d");
    for (size_t i = 0; i < TREES; i++) {
        run.top = arena_format(scratch, "%s%s/%zu", scratch_folder(), buffer_string(&depths), i);
        try_tree(&run, row);
    }
    regfree(&run.writable);
    regfree(&run.covered);
    print_message("%zu writes made, %zu of them to a link; %zu denied\n", run.made, run.made_through_links,
                  run.denied);
    assert_true(run.made > TREES * WRITES / 10);
    assert_true(run.denied > TREES * WRITES / 10);
    assert_true(run.made_through_links >= TREES / 5);
}

int main(void) {
    ADD_ROWS(allowed_writes_stay_in_scope, POLICIES);
    return run_added_tests("random trees");
}
