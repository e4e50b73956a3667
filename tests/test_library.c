/* The contracts that monocfg.h states. */
#include "support/configs.h"

#include <pthread.h>
#include <stdlib.h>

static const config_case AGENT = {
    .config = IN_RUNTIME("'effort':'low','maxTurns':2,'fallbacks':[{'model':'" GPT "','effort':'max'}]")};

static void names_and_ranks(void **state) {
    (void)state;
    static const char *const names[] = {"none", "minimal", "low", "medium", "high", "xhigh", "max", "ultra"};
    for (size_t rank = 0; rank < COUNT(names); rank++) {
        const monocfg_effort effort = (monocfg_effort)(MONOCFG_EFFORT_NONE + rank);
        assert_string_equal(monocfg_effort_name(effort), names[rank]);
        assert_int_equal(monocfg_effort_rank(effort), rank);
    }
    assert_int_equal(monocfg_effort_rank(MONOCFG_EFFORT_UNSET), -1);
    assert_null(monocfg_level_name(MONOCFG_EFFORT_UNSET));
    assert_null(monocfg_effort_name((monocfg_effort)9));
    assert_null(monocfg_source_name((monocfg_source)6));
    assert_null(monocfg_mode_name((monocfg_mode)4));
    assert_string_equal(monocfg_mode_name(MONOCFG_MODE_BYPASS), "bypassPermissions");
    assert_string_equal(monocfg_version(), MONOCFG_VERSION);
}

static void null_and_unsized_arguments_are_refused(void **state) {
    (void)state;
    const monocfg *config = config_case_load(&AGENT);
    monocfg_turn turn = MONOCFG_INIT(monocfg_turn);
    monocfg_route step = MONOCFG_INIT(monocfg_route);
    monocfg_value item = MONOCFG_INIT(monocfg_value);
    monocfg *out = (monocfg *)&turn;
    const monocfg_status statuses[] = {
        monocfg_load(NULL, NULL, NULL),
        monocfg_load(NULL, &(monocfg_options){0}, &out),
        monocfg_finding_at(NULL, 0, &(monocfg_finding)MONOCFG_INIT(monocfg_finding)),
        monocfg_finding_at(config, 0, &(monocfg_finding){0}),
        monocfg_value_get(NULL, "runtime", &item),
        monocfg_value_get(config, NULL, &item),
        monocfg_value_get(config, "runtime", NULL),
        monocfg_resolve(NULL, NULL, &turn),
        monocfg_resolve(config, NULL, NULL),
        monocfg_resolve(config, &(monocfg_request){0}, &turn),
        monocfg_resolve(config, &(monocfg_request){.size = sizeof(monocfg_request), .message_length = 1},
                        &turn),
        monocfg_route_at(NULL, &turn, 0, &step),
        monocfg_route_at(config, NULL, 0, &step),
        monocfg_route_at(config, &(monocfg_turn){0}, 0, &step),
        monocfg_route_at(config, &(monocfg_turn){.size = offsetof(monocfg_turn, promoted_route)}, 0, &step),
        monocfg_route_at(config, &turn, 0, NULL),
    };
    for (size_t i = 0; i < COUNT(statuses); i++)
        assert_int_equal(statuses[i], MONOCFG_BAD_ARGUMENT);
    assert_null(out);
    assert_null(monocfg_error(NULL));
    assert_false(monocfg_workspace_intact(NULL));
    monocfg_free(NULL);
}

static void an_older_hosts_structs_are_shorter(void **state) {
    (void)state;
    const monocfg_request request = {offsetof(monocfg_request, effort), 0, GPT, "low", "think", 5};
    monocfg_turn turn = {.size = offsetof(monocfg_turn, thinking_level), .max_turns = 77};
    assert_int_equal(monocfg_resolve(config_case_load(&AGENT), &request, &turn), MONOCFG_OK);
    assert_int_equal(turn.effort, MONOCFG_EFFORT_MAX);
    assert_int_equal(turn.size, offsetof(monocfg_turn, thinking_level));
    assert_true(turn.thinking_level == MONOCFG_EFFORT_UNSET && turn.max_turns == 77);
}

static void a_newer_hosts_structs_are_longer(void **state) {
    (void)state;
    const struct {
        monocfg_request known;
        uint64_t later;
    } request = {{.size = sizeof request, .effort = "high"}, 0};
    struct {
        monocfg_turn known;
        uint64_t later;
    } turn = {{.size = sizeof turn}, 77};
    assert_int_equal(monocfg_resolve(config_case_load(&AGENT), &request.known, &turn.known), MONOCFG_OK);
    assert_true(turn.known.effort == MONOCFG_EFFORT_HIGH && turn.known.size == sizeof turn &&
                turn.later == 77);
}

typedef struct {
    const char *name, *path;
    monocfg_options options;
    monocfg_status status;
    const char *effort; /* of a turn; NULL if resolving is refused */
} load_row;

#define OPTIONS(...)                                                                                         \
    { .size = sizeof(monocfg_options), __VA_ARGS__ }

static const load_row loads[] = {
    {"the process's environment is not read", NULL, OPTIONS(.flags = 0), MONOCFG_OK, "medium"},
    {"without .env", CONFIG_FILE, OPTIONS(.flags = MONOCFG_LOAD_NO_DOTENV), MONOCFG_OK, "low"},
    {"files only", ".", OPTIONS(.flags = MONOCFG_LOAD_FILES_ONLY), MONOCFG_OK, NULL},
    {"text of a given length", "absent/name.json", OPTIONS(.text = "{}}", .text_length = 2), MONOCFG_INVALID,
     NULL},
    {"text with no name", NULL, OPTIONS(.text = "", .environment = WORDS("MONO_AGENT_MODEL=" GPT)),
     MONOCFG_OK, "medium"},
    {"no such file", "absent.json", OPTIONS(.flags = 0), MONOCFG_NOT_FOUND, NULL},
    {"a named folder needs its file", "empty", OPTIONS(.environment = WORDS("MONO_AGENT_MODEL=" GPT)),
     MONOCFG_NOT_FOUND, NULL},
    {"an unreadable file", CONFIG_FILE "/below", OPTIONS(.flags = 0), MONOCFG_UNREADABLE, NULL},
};

static void load_gives_a_handle(void **state) {
    const load_row *row = *state;
    config_case_write(&(config_case){.config = AGENT.config, .dotenv = "MONO_AGENT_EFFORT=medium"});
    make_folder("empty");
    assert_int_equal(setenv("MONO_AGENT_EFFORT", "high", 1), 0);
    monocfg *config;
    assert_int_equal(monocfg_load(row->path, &row->options, &config), row->status);
    assert_non_null(config);
    assert_int_equal(monocfg_error(config) != NULL, row->status > MONOCFG_INVALID);
    monocfg_turn turn = MONOCFG_INIT(monocfg_turn);
    monocfg_route step = MONOCFG_INIT(monocfg_route);
    const monocfg_status wanted = row->effort ? MONOCFG_OK : MONOCFG_INVALID;
    assert_int_equal(monocfg_resolve(config, NULL, &turn), wanted);
    assert_int_equal(monocfg_route_at(config, &turn, 0, &step), wanted);
    if (row->effort)
        assert_string_equal(monocfg_effort_name(step.effort), row->effort);
    else
        assert_true(monocfg_turn_limit_hit(config, 0, true));
    monocfg_free(config);
}

static void a_handle_outlives_its_inputs(void **state) {
    (void)state;
    char text[] = "{\"runtime\":{\"model\":\"" GPT "\"}}", variable[] = "MONO_AGENT_EFFORT=max",
         path[] = "a.json";
    const monocfg_options options =
        OPTIONS(.text = text, .text_length = sizeof text - 1, .environment = WORDS(variable));
    monocfg *config;
    assert_int_equal(monocfg_load(path, &options, &config), MONOCFG_OK);
    memset(text, 0, sizeof text);
    memset(variable, 0, sizeof variable);
    path[0] = '\0';
    monocfg_value item = MONOCFG_INIT(monocfg_value);
    assert_int_equal(monocfg_value_get(config, "runtime.model", &item), MONOCFG_OK);
    assert_string_equal(arena_format(scratch, "%s %s:%u", item.string, item.file, item.column),
                        GPT " a.json:21");
    assert_contains(findings_summary(config), "$EFFORT");
    monocfg_free(config);
}

static void a_path_must_name_a_key(void **state) {
    (void)state;
    const monocfg *config = config_case_load(&AGENT);
    monocfg_value item = MONOCFG_INIT(monocfg_value);
    for (const char *const *path = WORDS(
             "", "runtime.", "runtime.efort", "runtime.model.id", "runtime[0]", "runtime.fallbacks[1]",
             "runtime.fallbacks[]", "runtime.fallbacks.[]", "runtime.fallbacks[0", "runtime.fallbacks[-1]",
             "runtime.fallbacks[18446744073709551616]", "runtime.executionMode");
         *path; path++)
        if (monocfg_value_get(config, *path, &item) != MONOCFG_NOT_FOUND)
            fail_msg("found \"%s\"", *path);
    assert_int_equal(monocfg_value_get(config_case_load(&(config_case){.config = "{"}), "runtime", &item),
                     MONOCFG_INVALID);
}

static void the_turn_limit_needs_a_wish_for_tools(void **state) {
    (void)state;
    const monocfg *capped = config_case_load(&AGENT);
    for (uint32_t completed = 0; completed <= 3; completed++) {
        assert_int_equal(monocfg_turn_limit_hit(capped, completed, true), completed >= 2);
        assert_false(monocfg_turn_limit_hit(capped, completed, false));
    }
    assert_false(monocfg_turn_limit_hit(config_case_load(&(config_case){0}), UINT32_MAX, true));
}

static void a_turn_from_another_config_stays_in_bounds(void **state) {
    (void)state;
    const monocfg_turn foreign = {.size = sizeof foreign, .route_count = 9, .promoted_route = 7};
    monocfg_route step = MONOCFG_INIT(monocfg_route);
    assert_int_equal(monocfg_route_at(config_case_load(&(config_case){0}), &foreign, 1, &step),
                     MONOCFG_NOT_FOUND);
}

typedef struct {
    const monocfg *shared;
    pthread_t thread;
    bool right;
} worker;

static bool gives_the_usual_answers(const monocfg *config, bool raise) {
    const monocfg_request request = {
        sizeof request, raise ? 0 : MONOCFG_REQUEST_NO_KEYWORDS, SOL, NULL, "think", 5};
    monocfg_turn turn = MONOCFG_INIT(monocfg_turn);
    monocfg_value item = MONOCFG_INIT(monocfg_value);
    monocfg_finding first = MONOCFG_INIT(monocfg_finding);
    return monocfg_resolve(config, &request, &turn) == MONOCFG_OK &&
           turn.effort == (raise ? MONOCFG_EFFORT_HIGH : MONOCFG_EFFORT_LOW) &&
           monocfg_value_get(config, "runtime.maxTurns", &item) == MONOCFG_OK && item.number == 2 &&
           monocfg_finding_at(config, 0, &first) == MONOCFG_OK && monocfg_workspace_intact(config);
}

static void *work(void *context) {
    worker *self = context;
    monocfg *own;
    self->right = monocfg_load(NULL, NULL, &own) == MONOCFG_OK && gives_the_usual_answers(own, true);
    monocfg_free(own);
    for (int round = 0; round < 2000; round++)
        self->right &= gives_the_usual_answers(self->shared, round % 2);
    return NULL;
}

static void threads_load_and_share_a_handle(void **state) {
    (void)state;
    const monocfg *config = config_case_load(&AGENT);
    worker workers[4];
    for (size_t i = 0; i < COUNT(workers); i++) {
        workers[i].shared = config;
        assert_int_equal(pthread_create(&workers[i].thread, NULL, work, &workers[i]), 0);
    }
    bool right = true;
    for (size_t i = 0; i < COUNT(workers); i++)
        right &= pthread_join(workers[i].thread, NULL) == 0 && workers[i].right;
    assert_true(right);
}

int main(void) {
    ADD_TEST(names_and_ranks);
    ADD_TEST(null_and_unsized_arguments_are_refused);
    ADD_TEST(an_older_hosts_structs_are_shorter);
    ADD_TEST(a_newer_hosts_structs_are_longer);
    ADD_ROWS(load_gives_a_handle, loads);
    ADD_TEST(a_handle_outlives_its_inputs);
    ADD_TEST(a_path_must_name_a_key);
    ADD_TEST(the_turn_limit_needs_a_wish_for_tools);
    ADD_TEST(a_turn_from_another_config_stays_in_bounds);
    ADD_TEST(threads_load_and_share_a_handle);
    return run_added_tests("library");
}
