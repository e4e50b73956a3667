/* Running out of memory is a status, and resolving needs none. make/memory.mk routes our calls through here;
 * those inside json-c and libyaml are out of its reach. */
#include "support/configs.h"

#include <fcntl.h>
#include <json-c/json.h>
#include <locale.h>
#include <unistd.h>

static struct {
    size_t asked, failing; /* counted from 1; 0 fails none */
    long held;
} heap;

#define WRAP(type, name, parameters)                                                                         \
    type real_##name parameters __asm__("__real_" #name);                                                    \
    type wrapped_##name parameters __asm__("__wrap_" #name);                                                 \
    type wrapped_##name parameters

static bool is_granted(void) {
    return ++heap.asked != heap.failing;
}

static void *counted(void *block) {
    heap.held += block != NULL;
    return block;
}

WRAP(void *, malloc, (size_t size)) {
    return is_granted() ? counted(real_malloc(size)) : NULL;
}

WRAP(void *, calloc, (size_t count, size_t size)) {
    return is_granted() ? counted(real_calloc(count, size)) : NULL;
}

WRAP(void, free, (void *block)) {
    heap.held -= block != NULL;
    real_free(block);
}

WRAP(locale_t, newlocale, (int mask, const char *name, locale_t base)) {
    return is_granted() ? real_newlocale(mask, name, base) : (locale_t)0;
}

WRAP(json_tokener *, json_tokener_new_ex, (int depth)) {
    return is_granted() ? real_json_tokener_new_ex(depth) : NULL;
}

static int open_descriptors(void) {
    int count = 0;
    for (int descriptor = 0; descriptor < 64; descriptor++)
        count += fcntl(descriptor, F_GETFD) >= 0;
    return count;
}

static const config_case configs[] = {
    {"a usable config",
     BESIDE_MODEL("ollama:qwen3",
                  "'providers':{'ollama':{'models':[{'name':'qwen3'}]}},'sandbox':{'denyWrite':['x']}"),
     "MONO_AGENT_MAX_TURNS=4\nMONO_AGENT_FALLBACKS_JSON=[{\"model\":\"" GPT "\"}]\n",
     .environment = WORDS("MONO_AGENT_ALLOWED_TOOLS=Read,Grep")},
    {"a config with findings",
     .config = IN_RUNTIME("'efort':1,'maxTurns':1,'maxTurns':101,'allowedTools':[]")},
    {"a config that does not parse", .config = "{'a':[1,"},
};

/* The sanitizer build gives each of the arena's allocations a block of its own, and so tries them all. */
static void each_failure_is_reported_and_leaks_nothing(void **state) {
    const monocfg_options options = {.size = sizeof options, .environment = config_case_write(*state)};
    const long held = heap.held;
    const int descriptors = open_descriptors();
    for (size_t failing = 1;; failing++) {
        monocfg *config;
        heap.asked = 0;
        heap.failing = failing;
        const monocfg_status status = monocfg_load(NULL, &options, &config);
        heap.failing = 0;
        const bool failed = heap.asked >= failing;
        assert_int_equal(status == MONOCFG_NO_MEMORY, failed);
        assert_int_equal(config == NULL, failed);
        monocfg_free(config);
        assert_int_equal(heap.held, held);
        assert_int_equal(open_descriptors(), descriptors);
        if (!failed) {
            assert_true(failing > 2);
            return;
        }
    }
}

static monocfg_status decide_launch(const monocfg *config, const char *provider) {
    const monocfg_launch_request request = {.size = sizeof request,
                                            .flags = MONOCFG_LAUNCH_LOSSY,
                                            .provider = provider,
                                            .arguments = WORDS("--settings", "{\"theme\":\"dark\"}"),
                                            .provider_flags = "--add-dir 'a b'",
                                            .config = config};
    monocfg_launch *launch;
    const monocfg_status status = monocfg_launch_decide(&request, &launch);
    assert_int_equal(launch == NULL, status == MONOCFG_NO_MEMORY);
    monocfg_launch_free(launch);
    return status;
}

static monocfg_status check_drift(const monocfg *config, const char *provider) {
    static const char line[] =
        "{\"type\":\"control_response\",\"response\":{\"request_id\":\"monocfg-initialize-1\"}}";
    (void)config;
    monocfg_answer answer = MONOCFG_INIT(monocfg_answer);
    const monocfg_drift_request request = {
        .size = sizeof request, .provider = provider, .requested.model = "opus", .answer = &answer};
    monocfg_drift *drift = NULL;
    monocfg_status status = monocfg_answer_read(line, sizeof line - 1, &answer);
    if (status == MONOCFG_OK)
        status = monocfg_drift_check(&request, &drift);
    assert_int_equal(drift == NULL, status == MONOCFG_NO_MEMORY);
    monocfg_drift_free(drift);
    return status;
}

typedef struct {
    const char *name, *provider;
    monocfg_status (*call)(const monocfg *config, const char *provider);
} launch_call;

static const launch_call launch_calls[] = {
    {"launching Claude", "claude", decide_launch},
    {"launching Codex", "codex", decide_launch},
    {"checking drift", "claude", check_drift},
};

static void each_failure_of_a_launch_call_is_reported(void **state) {
    const launch_call *row = *state;
    write_text("mcp.json", double_quoted("{'mcpServers':{'a':{'command':'a'}}}"));
    write_text(".git/config", "[core]\nhooksPath = hooks\n");
    const monocfg *config = config_case_load(&(config_case){
        .config = BESIDE_MODEL(GPT, "'tools':{'mcpConfigPath':'mcp.json'},'sandbox':{'denyWrite':['x']}")});
    const long held = heap.held;
    const int descriptors = open_descriptors();
    size_t failing = 0;
    for (bool failed = true; failed;) {
        heap.asked = 0;
        heap.failing = ++failing;
        const monocfg_status status = row->call(config, row->provider);
        heap.failing = 0;
        failed = heap.asked >= failing;
        assert_int_equal(status, failed ? MONOCFG_NO_MEMORY : MONOCFG_OK);
        assert_int_equal(heap.held, held);
        assert_int_equal(open_descriptors(), descriptors);
    }
    assert_true(failing > 2);
}

static void resolving_allocates_nothing(void **state) {
    (void)state;
    const monocfg *config = config_case_load(&configs[0]);
    heap.asked = 0;
    for (const char *const *model =
             WORDS("ollama:qwen3", "ollama:other", GPT, TERRA, "acme:x", "codex:x", "");
         *model; model++) {
        const monocfg_request request = {sizeof request, 0, *model, "bad", "ultra think", 11};
        monocfg_turn turn = MONOCFG_INIT(monocfg_turn);
        monocfg_route step = MONOCFG_INIT(monocfg_route);
        assert_int_equal(monocfg_resolve(config, &request, &turn), MONOCFG_OK);
        assert_int_equal(monocfg_route_at(config, &turn, turn.route_count - 1, &step), MONOCFG_OK);
        assert_true(monocfg_turn_limit_hit(config, 4, true));
    }
    assert_int_equal(heap.asked, 0);
}

int main(void) {
    ADD_ROWS(each_failure_is_reported_and_leaks_nothing, configs);
    ADD_ROWS(each_failure_of_a_launch_call_is_reported, launch_calls);
    ADD_TEST(resolving_allocates_nothing);
    return run_added_tests("memory");
}
