/* The sentence on each key, and `monocfg keys`. */
#include "ops/keys.h"
#include "support/linting.h"

static void every_key_of_every_release_has_a_sentence(void **state) {
    (void)state;
    const key_entries all = keys_of_all_releases(scratch);
    assert_true(all.count > 500);
    buffer lacking = {.memory = scratch};
    for (size_t i = 0; i < all.count; i++) {
        const str meaning = str_from(key_meaning(all.items[i].path));
        if (!str_ends(meaning, STR(".")))
            buffer_format(&lacking, "%s ", all.items[i].path);
    }
    assert_string_equal(buffer_string(&lacking), "");
}

static void every_sentence_is_the_only_one_of_a_key(void **state) {
    (void)state;
    const key_entries all = keys_of_all_releases(scratch);
    map keys = {0}, described = {0};
    for (size_t i = 0; i < all.count; i++)
        map_add(scratch, &keys, str_from(all.items[i].path), &all.items[i]);
    buffer stale = {.memory = scratch};
    for (const char *path = key_meaning_next_path(NULL); path; path = key_meaning_next_path(path))
        if (!map_get(&keys, str_from(path)) || map_add(scratch, &described, str_from(path), path))
            buffer_format(&stale, "%s ", path);
    assert_string_equal(buffer_string(&stale), "");
}

typedef struct {
    const char *name; /* the key that is asked for */
    const char *release, *json;
    const char *text; /* a phrase of the text */
} key_row;

static const key_row KEYS[] = {
    {"runtime.maxTurns", "0.22",
     "{'keys':[{'path':'runtime.maxTurns','takes':'an integer from 0 to 100','default':0,"
     "'variable':'MONO_AGENT_MAX_TURNS','releases':['0.22','0.23','0.24','0.25','0.26','0.27']}]}",
     "0 sets no limit"},
    {"runtime.compaction.triggerRatio", "latest", "{'keys':[{'default':0.9,'variable':null}]}",
     "releases  all"},
    {"runtime.fallbacks[2].effort", "0.22", "{'keys':[{'path':'runtime.fallbacks[].effort'}]}", "xhigh"},
    {"runtime.fallbacks", "0.22",
     "{'keys':[{'default':[]},{'path':'runtime.fallbacks[].model','required':true},{},{}]}",
     "runtime.fallbacks[].attempts"},
    {"providers.lab.apiKey", "0.22", "{'keys':[{'path':'providers.*.apiKey','secret':true}]}",
     "never prints"},
    {"providers.local.baseUrl", "0.22", "{'keys':[{'path':'providers.local[].baseUrl'}]}", "address"},
    {"runtime.permissionMode", "0.27", "{'keys':[{'default':'default','releases':['0.22']}]}", "refused"},
    {"runtime.session.root", "0.22", "{'keys':[{'releases':['0.26','0.27']}]}", "not a key"},
    {"runtime.fallbackModels", "0.22", "{'keys':[{'takes':null,'releases':[]}]}", "write runtime.fallbacks"},
    {"tui.apiKey", "0.27", "{'keys':[{'releases':['0.22','0.23','0.24','0.25','0.26']}]}", "up to 0.26"},
};

static void is_explained(void **state) {
    const key_row *row = *state;
    assert_json_subset(row->json, MONOCFG("keys", row->name, "--release", row->release, "--json").out);
    assert_contains(MONOCFG("keys", row->name, "--release", row->release).out, row->text);
}

static void the_list_follows_the_release(void **state) {
    (void)state;
    const char *oldest = MONOCFG("keys").out;
    assert_contains(oldest, "\nruntime.permissionMode ");
    assert_lacks(oldest, "\nruntime.session.root ");
    write_text(".monocfg.yaml", "release: latest\n");
    const char *newest = MONOCFG("keys").out;
    assert_lacks(newest, "\nruntime.permissionMode ");
    assert_contains(newest, "\nruntime.session.root ");
}

static void an_unknown_key_gets_a_suggestion(void **state) {
    (void)state;
    const run_result mistyped = MONOCFG("keys", "runtime.efort");
    assert_exits(mistyped, 2);
    assert_contains(mistyped.err, "did you mean \"runtime.effort\"?");
    assert_contains(MONOCFG("keys", "denyWrite").err, "did you mean \"sandbox.denyWrite\"?");
    assert_exits(MONOCFG("keys", ""), 2);
}

static void a_request_gets_the_same_answer(void **state) {
    (void)state;
    write_text(JSON_FILE, SOUND_CONFIG);
    const str asked = STR("{\"op\":\"keys\",\"path\":\"peers\",\"release\":\"0.25\"}\n");
    assert_string_equal(run_program((run_request){WORDS(PROGRAM, "resolve", "--batch"), .input = asked}).out,
                        MONOCFG("keys", "peers", "--release", "0.25", "--json").out);
}

int main(void) {
    ADD_TEST(every_key_of_every_release_has_a_sentence);
    ADD_TEST(every_sentence_is_the_only_one_of_a_key);
    ADD_ROWS(is_explained, KEYS);
    ADD_TEST(the_list_follows_the_release);
    ADD_TEST(an_unknown_key_gets_a_suggestion);
    ADD_TEST(a_request_gets_the_same_answer);
    return run_added_tests("keys");
}
