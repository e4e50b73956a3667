/* Where the workspace is, and whether it stays the same directory. */
#include "support/configs.h"

#include <stdio.h>
#include <unistd.h>

#define WORKSPACE(path) IN_RUNTIME("'workspace':^'" path "'")
#define MISSING .finds = "workspace-missing runtime.workspace"

static const config_case workspaces[] = {
    {"a folder", WORKSPACE("work"), .value = "runtime.workspace = work from file"},
    {"nothing", WORKSPACE("absent"), MISSING, .says = "does not exist"},
    {"a file", WORKSPACE(CONFIG_FILE), MISSING, .says = "not a directory"},
    {"a dangling link", WORKSPACE("dangling"), MISSING, .says = "link to nothing"},
    {"a link to itself", WORKSPACE("loop"), MISSING},
    {"a tilde", WORKSPACE("~/work"), MISSING "; workspace-tilde runtime.workspace", .says = "not expanded"},
    {"a tilde that exists", WORKSPACE("~/made"), .finds = "workspace-tilde runtime.workspace"},
    {"a NUL does not cut the path", WORKSPACE("work\\u0000more"), MISSING},
    {"a link", WORKSPACE("current/"), .finds = "workspace-symlink runtime.workspace", .says = "/work\""},
    {"home itself", WORKSPACE("work"), .environment = WORDS("HOME=current"),
     .finds = "workspace-too-wide runtime.workspace"},
    {"above home, in an agent config", BESIDE_RUNTIME("'agent':{}"), .environment = WORDS("HOME=work"),
     .finds = "workspace-too-wide(error) runtime.workspace"},
    {"below home", WORKSPACE("work"), .environment = WORDS("HOME=.")},
};

static void make_tree(void) {
    make_folder("work");
    make_folder("~/made");
    make_link("current", "work");
    make_link("dangling", "absent");
    make_link("loop", "loop");
}

static void workspace_is_judged(void **state) {
    make_tree();
    config_case_holds(state);
}

static void a_relative_one_follows_the_config(void **state) {
    (void)state;
    write_text("agent/" CONFIG_FILE, double_quoted(ON_MODEL(TERRA)));
    make_folder("agent/work");
    make_folder("work");
    const char *const *command = CALL("resolve", "--config", "agent", "--json");
    assert_json_subset(arena_format(scratch, "{'workspace':'%s/agent'}", scratch_folder()),
                       run_program((run_request){.arguments = command}).out);
    assert_json_subset(
        arena_format(scratch, "{'workspace':'%s/agent/work'}", scratch_folder()),
        run_program((run_request){.arguments = command, .environment = WORDS("MONO_AGENT_WORKSPACE=work")})
            .out);
}

static void the_recheck_sees_a_swap(void **state) {
    (void)state;
    make_tree();
    const monocfg *config = config_case_load(&(config_case){.config = WORKSPACE("work")});
    write_text("work/new", "");
    assert_true(monocfg_workspace_intact(config));
    assert_int_equal(rename("work", "moved"), 0);
    assert_false(monocfg_workspace_intact(config));
    make_link("work", "moved");
    assert_false(monocfg_workspace_intact(config));
    assert_int_equal(unlink("work") | rename("moved", "work") | chdir("work"), 0);
    assert_true(monocfg_workspace_intact(config));
}

static void the_recheck_sees_a_new_folder_of_the_same_name(void **state) {
    (void)state;
    make_tree();
    const monocfg *config = config_case_load(&(config_case){.config = WORKSPACE("work")});
    assert_int_equal(rmdir("work"), 0);
    make_folder("work");
    assert_false(monocfg_workspace_intact(config));
}

static void the_recheck_sees_a_link_turned(void **state) {
    (void)state;
    make_tree();
    const monocfg *config = config_case_load(&(config_case){.config = WORKSPACE("current")});
    assert_true(monocfg_workspace_intact(config));
    assert_int_equal(unlink("current"), 0);
    make_link("current", ".");
    assert_false(monocfg_workspace_intact(config));
}

int main(void) {
    ADD_ROWS(workspace_is_judged, workspaces);
    ADD_TEST(a_relative_one_follows_the_config);
    ADD_TEST(the_recheck_sees_a_swap);
    ADD_TEST(the_recheck_sees_a_new_folder_of_the_same_name);
    ADD_TEST(the_recheck_sees_a_link_turned);
    return run_added_tests("workspace");
}
