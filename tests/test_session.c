/* monocfg_ask and the calls beside it: loading, reloading, values and failover. */
#include "support/configs.h"

#include <unistd.h>

#define RESTRICTED "{'tools':{'disallowedTools':['Bash']}}"
#define RETRIES                                                                                              \
    IN_RUNTIME("'retry':{'primaryAttempts':10,'backoffMs':1000,'maxBackoffMs':3000},"                        \
               "'fallbacks':[{'model':'" GPT "','attempts':2},{'model':'" SOL "'}]")

static monocfg_session *session;

static const char *ask(const char *request) {
    const char *text = double_quoted(request), *answer;
    const monocfg_status status = monocfg_ask(session, text, strlen(text), &answer);
    assert_int_equal(status, strstr(answer, "\"error\":") ? MONOCFG_INVALID : MONOCFG_OK);
    return arena_copy(scratch, str_from(answer)).data;
}

static void start(const char *config, const char *load) {
    write_text(CONFIG_FILE, double_quoted(config));
    monocfg_session_close(session);
    session = monocfg_session_open(NULL);
    assert_json_subset("{'ok':true}", ask(load));
}

typedef struct {
    const char *name, *request, *answer;
    const char *error; /* a phrase of it */
} exchange;

#define NEXT(members) "{'op':'next'," members "}"

static const exchange exchanges[] = {
    {"a transient failure is retried", NEXT("'status':429"),
     .answer = "{'action':'retry','route':0,'attempt':2,'waitMs':1000}"},
    {"the wait doubles", NEXT("'attempt':2,'status':408"), .answer = "{'attempt':3,'waitMs':2000}"},
    {"the wait has a ceiling", NEXT("'attempt':9,'failure':'transient'"),
     .answer = "{'attempt':10,'waitMs':3000}"},
    {"the last attempt moves on", NEXT("'attempt':10,'status':500"),
     .answer = "{'action':'next','route':1,'attempt':1,'waitMs':0}"},
    {"a huge attempt moves on", NEXT("'attempt':1e12,'status':500"), .answer = "{'action':'next'}"},
    {"a refused login moves on", NEXT("'status':403"), .answer = "{'action':'next','route':1}"},
    {"a full context moves on", NEXT("'route':1,'failure':'context'"),
     .answer = "{'action':'next','route':2}"},
    {"a fallback has its own attempts", NEXT("'route':1,'status':503"),
     .answer = "{'action':'retry','route':1}"},
    {"another failure stops", NEXT("'status':400"), .answer = "{'action':'stop'}"},
    {"the end of the chain stops", NEXT("'route':2,'status':500"), .answer = "{'action':'stop'}"},
    {"a fallback that leads shortens the chain", NEXT("'model':'" GPT "','route':1,'status':500"),
     .answer = "{'action':'stop'}"},
    {"0.22 retries after a tool", NEXT("'status':500,'toolStarted':true"), .answer = "{'action':'retry'}"},
    {"a route past the chain", NEXT("'route':3,'status':500"), .error = "from 0 to 2"},
    {"attempt 0", NEXT("'attempt':0,'status':500"), .error = "from 1"},
    {"no cause", NEXT("'route':0"), .error = "either a status or a failure"},
    {"two causes", NEXT("'status':500,'failure':'auth'"), .error = "either a status or a failure"},
    {"a value", "{'op':'get','path':'runtime.fallbacks[0].attempts'}",
     .answer = "{'type':'number','value':2,'origin':'file','line':1}"},
    {"a default", "{'op':'get','path':'runtime.compaction.enabled'}",
     .answer = "{'value':true,'origin':'default'}"},
    {"an array gives its length", "{'op':'get','path':'runtime.fallbacks'}",
     .answer = "{'type':'array','value':2}"},
    {"an unset value", "{'op':'get','path':'runtime.effort'}", .answer = "{'type':'unset','value':null}"},
    {"a secret", "{'op':'get','path':'slack.botToken'}",
     .answer = "{'value':'***','origin':'env','variable':'MONO_AGENT_SLACK_BOT_TOKEN'}"},
    {"no such key", "{'op':'get','path':'runtime.nope'}", .error = "names no key"},
    {"a NUL in a path", "{'op':'load','path':'.\\u0000x'}", .error = "cannot hold a NUL"},
    {"a variable that is no text", "{'op':'load','env':{'A':1}}", .error = "must be a string"},
    {"a variable with = in its name", "{'op':'load','env':{'A=B':''}}", .error = "in env cannot"},
    {"a failed load", "{'op':'load','path':'absent'}", .answer = "{'ok':false,'findings':[]}"},
};

static void request_is_answered(void **state) {
    const exchange *row = *state;
    start(RETRIES, "{'op':'load','env':{'MONO_AGENT_SLACK_BOT_TOKEN':'hunter2'}}");
    if (row->error)
        assert_contains(ask(row->request), row->error);
    else
        assert_json_subset(row->answer, ask(row->request));
    assert_json_subset("{'model':'" TERRA "'}", ask("{}"));
}

static void later_releases_stop_once_a_tool_has_started(void **state) {
    (void)state;
    start(ON_MODEL(TERRA), "{'op':'load','release':'0.26'}");
    assert_json_subset("{'action':'retry'}", ask(NEXT("'status':500")));
    assert_json_subset("{'action':'stop'}", ask(NEXT("'status':500,'toolStarted':true")));
}

static void the_typed_call_checks_its_arguments(void **state) {
    (void)state;
    start(RETRIES, "{'op':'load'}");
    const monocfg *config = monocfg_session_config(session);
    monocfg_turn turn = MONOCFG_INIT(monocfg_turn);
    monocfg_step step = MONOCFG_INIT(monocfg_step);
    monocfg_attempt failed = {.size = sizeof failed, .failure = monocfg_failure_of_status(502)};
    assert_int_equal(monocfg_resolve(config, NULL, &turn), MONOCFG_OK);
    assert_int_equal(monocfg_next(config, &turn, &failed, &step), MONOCFG_BAD_ARGUMENT);
    failed.attempt = 2;
    assert_int_equal(monocfg_next(config, &turn, &failed, &step), MONOCFG_OK);
    assert_int_equal(step.wait_ms, 2000);
    failed.route = 3;
    assert_int_equal(monocfg_next(config, &turn, &failed, &step), MONOCFG_NOT_FOUND);
}

typedef struct {
    const char *name, *file, *text; /* NULL text removes the file */
} save;

static const save saves[] = {
    {"the config is blank", CONFIG_FILE, " \n"},
    {"the config is gone", CONFIG_FILE, NULL},
    {".env is blank", ".env", ""},
    {".env is gone", ".env", NULL},
    {"the settings are blank", ".monocfg.yaml", ""},
    {"the settings are gone", ".monocfg.yaml", NULL},
};

static void a_reload_halfway_through_a_save_keeps_the_old_config(void **state) {
    const save *row = *state;
    write_text(".env", "MONO_AGENT_MAX_TURNS=3\n");
    write_text(".monocfg.yaml", "rules: {identity-missing: off}\n");
    start(RESTRICTED, "{'op':'load','env':{'MONO_AGENT_MODEL':'" TERRA "'}}");
    if (row->text)
        write_text(row->file, row->text);
    else
        assert_int_equal(unlink(row->file), 0);
    const char *answer = ask("{'op':'reload'}");
    assert_json_subset("{'ok':false}", answer);
    assert_contains(answer, arena_format(scratch, "%s is now blank or gone", row->file));
    assert_json_subset("{'maxTurns':3}", ask("{}"));
    assert_json_subset("{'decision':'deny'}", ask("{'op':'permit','tool':'Bash','risk':'low'}"));

    monocfg *again;
    assert_int_equal(monocfg_reload(monocfg_session_config(session), 0, &again), MONOCFG_UNREADABLE);
    assert_int_equal(
        monocfg_permit(again, &(monocfg_call){.size = sizeof(monocfg_call), .tool = "AskUser"}, NULL),
        MONOCFG_DENY);
    monocfg_free(again);
    assert_json_subset("{'ok':true}", ask("{'op':'reload','force':true}"));
}

static void a_reload_changes_every_part_of_the_answer(void **state) {
    (void)state;
    start(RETRIES, "{'op':'load'}");
    ask("{}");
    write_text(CONFIG_FILE, double_quoted(IN_RUNTIME("'maxTurns':7,'fallbacks':[{'model':'" GEMMA "'}]")));
    assert_json_subset("{'ok':true}", ask("{'op':'reload'}"));
    assert_json_subset("{'maxTurns':7,'retry':{'maxBackoffMs':15000},'chain':[{'attempts':2},{'model':'" GEMMA
                       "'}]}",
                       ask("{}"));
}

static void a_check_fails_on_the_folder_but_still_resolves(void **state) {
    (void)state;
    write_text(CONFIG_FILE, double_quoted(BESIDE_RUNTIME("'context':{'identityPath':'absent.md'}")));
    monocfg *config;
    monocfg_turn turn = MONOCFG_INIT(monocfg_turn);
    assert_int_equal(monocfg_load(NULL, NULL, &config), MONOCFG_OK);
    monocfg_free(config);
    assert_int_equal(monocfg_check(NULL, NULL, &config), MONOCFG_INVALID);
    assert_int_equal(monocfg_resolve(config, NULL, &turn), MONOCFG_OK);
    monocfg_free(config);
}

typedef struct {
    const char *name, *request;
    const char *const *arguments;
} twin;

static const twin twins[] = {
    {"resolve", "{'message':'think'}", CALL("resolve", "--json", "think")},
    {"permit", "{'op':'permit','tool':'Grep'}", CALL("permit", "--json", "Grep")},
    {"doctor", "{'op':'doctor'}", CALL("doctor", "--json")},
    {"launch", "{'op':'launch','provider':'claude','args':['-p']}",
     CALL("launch", "--json", "claude", "--", "-p")},
    {"launch with the config", "{'op':'launch','provider':'codex','config':true}",
     CALL("launch", "--json", "--config=.", "codex")},
    {"drift", "{'op':'drift','provider':'codex','args':['-m','a'],'requested':{'model':'b'}}",
     CALL("drift", "--json", "--requested={\"model\":\"b\"}", "codex", "--", "-m", "a")},
    {"models", "{'op':'models','filter':'gemma'}", CALL("models", "--json", "gemma")},
};

static void a_command_prints_what_its_request_answers(void **state) {
    const twin *row = *state;
    const config_case agent = {.config = RETRIES};
    const char *line = double_quoted(row->request);
    assert_string_equal(config_case_run(&agent, CALL("resolve", "--batch"), str_from(line)).out,
                        config_case_run(&agent, row->arguments, (str){0}).out);
}

static void requests_find_the_agent_after_a_change_of_directory(void **state) {
    (void)state;
    write_text("agent/" CONFIG_FILE, double_quoted(ON_MODEL(SOL)));
    start("{", "{'op':'load','path':'agent'}");
    make_folder("elsewhere");
    assert_int_equal(chdir("elsewhere"), 0);
    for (const char *const *request =
             WORDS("{'op':'migrate','to':'latest'}", "{'op':'jobs'}", "{'op':'doctor'}");
         *request; request++)
        assert_lacks(ask(*request), "\"error\":");
    assert_json_subset("{'ok':true}", ask("{'op':'reload'}"));
    assert_json_subset("{'model':'" SOL "'}", ask("{}"));
}

static void a_session_without_a_config_says_so(void **state) {
    (void)state;
    monocfg_session_close(session);
    session = monocfg_session_open(NULL);
    for (const char *const *request = WORDS("{}", "{'op':'reload'}", "{'op':'doctor'}"); *request; request++)
        assert_contains(ask(*request), "no config is loaded");
    assert_contains(ask("{'op':'models','filter':'" TERRA "'}"), TERRA);
    assert_null(monocfg_session_config(session));
    const char *answer;
    assert_int_equal(monocfg_ask(NULL, "{}", 2, &answer), MONOCFG_BAD_ARGUMENT);
}

static void a_long_request_is_answered_like_a_short_one(void **state) {
    (void)state;
    start(RETRIES, "{'op':'load'}");
    assert_json_subset("{'keyword':'think'}", ask(arena_format(scratch, "{'message':'%200000s'}", "think")));
    assert_json_subset("{'keyword':null}", ask("{}"));
}

int main(void) {
    ADD_ROWS(request_is_answered, exchanges);
    ADD_TEST(later_releases_stop_once_a_tool_has_started);
    ADD_TEST(the_typed_call_checks_its_arguments);
    ADD_ROWS(a_reload_halfway_through_a_save_keeps_the_old_config, saves);
    ADD_TEST(a_reload_changes_every_part_of_the_answer);
    ADD_TEST(a_check_fails_on_the_folder_but_still_resolves);
    ADD_ROWS(a_command_prints_what_its_request_answers, twins);
    ADD_TEST(requests_find_the_agent_after_a_change_of_directory);
    ADD_TEST(a_session_without_a_config_says_so);
    ADD_TEST(a_long_request_is_answered_like_a_short_one);
    const int status = run_added_tests("session");
    monocfg_session_close(session);
    return status;
}
