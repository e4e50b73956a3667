/* The process's environment, then .env, then the file, then the default. */
#include "support/configs.h"

#include <unistd.h>

#define SET(variable) .environment = WORDS("MONO_AGENT_" variable)
#define HIGH IN_RUNTIME("'effort':'high'")
#define CHAIN IN_RUNTIME("'fallbacks':[{'model':'" SOL "','effort':'low'},{'model':'" GEMMA "'}]")

static const config_case layers[] = {
    {"the effort's variable", SET("EFFORT= low "), .value = "runtime.effort = low from env"},
    {"the mode's variable", SET("PERMISSION_MODE=acceptEdits"),
     .value = "runtime.permissionMode = acceptEdits from env"},
    {"the turn limit's variable", SET("MAX_TURNS=7"), .value = "runtime.maxTurns = 7 from env"},
    {"the workspace's variable", SET("WORKSPACE=./"), .value = "runtime.workspace = ./ from env"},
    {"the model's variable", "{}", SET("MODEL=" GPT), .value = "runtime.model = " GPT " from env"},
    {"a variable hides the file", HIGH, SET("EFFORT=low"), .finds = "env-override runtime.effort $EFFORT",
     .says = "\"high\"", .value = "runtime.effort = low from env"},
    {"so does .env", HIGH, "MONO_AGENT_EFFORT=^low", .finds = "env-override runtime.effort $EFFORT",
     .value = "runtime.effort = low from dotenv"},
    {"a variable hides .env", NULL, "MONO_AGENT_EFFORT=bad", SET("EFFORT=low"),
     .value = "runtime.effort = low from env"},
    {"an equal value is no override", IN_RUNTIME("'maxTurns':7.0,'compaction':{'enabled':false}"),
     .environment = WORDS("MONO_AGENT_MAX_TURNS=7", "MONO_AGENT_COMPACTION_ENABLED=false")},
    {"nor is an equal list", BESIDE_RUNTIME("'tools':{'allowedTools':['Read','Grep']}"),
     SET("ALLOWED_TOOLS=Read,Grep")},
    {"equal values under other names are an override", BESIDE_RUNTIME("'subagents':{'maxTurns':5}"),
     SET("SUBAGENTS_JSON={\"maxPerTurn\":5}"), .finds = "env-override subagents $SUBAGENTS_JSON"},
    {"a blank variable lets the file through", HIGH, SET("EFFORT= "),
     .value = "runtime.effort = high from file"},
    {"but still hides .env", HIGH, "MONO_AGENT_EFFORT=low", SET("EFFORT="),
     .value = "runtime.effort = high from file"},
    {"zero is a value", IN_RUNTIME("'maxTurns':9"), SET("MAX_TURNS=0"),
     .finds = "env-override runtime.maxTurns $MAX_TURNS", .value = "runtime.maxTurns = 0 from env"},
    {"a variable leaves its siblings", IN_RUNTIME("'retry':{'backoffMs':^5}"),
     SET("RETRY_PRIMARY_ATTEMPTS=3"), .value = "runtime.retry.backoffMs = 5 from file"},
    {"a valid variable over an invalid value", IN_RUNTIME("'effort':^'turbo'"), SET("EFFORT=low"),
     .finds = "shadowed-invalid runtime.effort", .value = "runtime.effort = low from env"},
    {"an invalid variable over a valid value", HIGH, SET("EFFORT=LOW"),
     .finds = "invalid-value runtime.effort $EFFORT > low", .value = "runtime.effort = invalid from env"},
    {"both invalid", IN_RUNTIME("'maxTurns':-1"), SET("MAX_TURNS=many"),
     .finds = "invalid-value runtime.maxTurns; invalid-value runtime.maxTurns $MAX_TURNS"},
    {"a variable does not mend a section", "{'runtime':[]}", SET("MODEL=" GPT),
     .finds = "wrong-type runtime"},
    {"a hidden stray key does not stand in for the model", "{'subagents':{'inline':{'model':'" GPT "'}}}",
     SET("SUBAGENTS_JSON={}"),
     .finds = "missing-key runtime.model; shadowed-invalid subagents.inline.model > runtime.model"},
    {"findings are sorted by file", IN_RUNTIME("'maxTurns':-1"), "MONO_AGENT_EFFORT=bad",
     SET("PERMISSION_MODE=bad"),
     .finds = "invalid-value runtime.effort $EFFORT; invalid-value runtime.maxTurns; "
              "invalid-value runtime.permissionMode $PERMISSION_MODE"},
};

static const config_case variables[] = {
    {"an exact key's variable is text", SET("COMPACTION_TRIGGER_RATIO=0.5"),
     .value = "runtime.compaction.triggerRatio = 0.5 from env"},
    {"a number is decimal", SET("COMPACTION_TRIGGER_RATIO=0x.8"),
     .finds = "invalid-value runtime.compaction.triggerRatio $COMPACTION_TRIGGER_RATIO"},
    {"an integer is digits", SET("MAX_TURNS=1e1"), .finds = "invalid-value runtime.maxTurns $MAX_TURNS"},
    {"a bad loose variable lets the file through", BESIDE_RUNTIME("'webhook':{'port':80}"),
     SET("WEBHOOK_PORT=http"), .finds = "ignored-value webhook.port $WEBHOOK_PORT",
     .value = "webhook.port = 80 from file"},
    {"a list is split at commas", SET("ALLOWED_TOOLS=Read, ,Grep ,"),
     .value = "tools.allowedTools[1] = Grep from env"},
    {"JSON replaces the whole value", CHAIN, SET("FALLBACKS_JSON=[{\"model\":\"" SOL "\"}]"),
     .finds = "env-override runtime.fallbacks $FALLBACKS_JSON",
     .value = "runtime.fallbacks[0].effort = unset from default"},
    {"an empty array clears the chain", CHAIN, SET("FALLBACKS_JSON=[]"),
     .finds = "env-override runtime.fallbacks $FALLBACKS_JSON", .value = "runtime.fallbacks = [0] from env"},
    {"JSON that does not parse", SET("FALLBACKS_JSON=[{},]"),
     .finds = "invalid-value runtime.fallbacks $FALLBACKS_JSON", .says = "trailing comma"},
    {"JSON of the wrong type", SET("FALLBACKS_JSON={}"),
     .finds = "wrong-type runtime.fallbacks $FALLBACKS_JSON"},
    {"inside JSON, exact stays exact", SET("FALLBACKS_JSON=[{\"model\":\"" SOL "\",\"attempts\":\"2\"}]"),
     .finds = "wrong-type runtime.fallbacks[0].attempts $FALLBACKS_JSON"},
    {"a variable inside a JSON variable's section",
     .environment = WORDS("MONO_AGENT_PROVIDERS_JSON={\"piNative\":{\"transport\":\"auto\"}}",
                          "MONO_AGENT_PI_TRANSPORT=sse"),
     .value = "providers.piNative.transport = sse from env"},
    {"a variable makes a duplicate route", IN_RUNTIME("'fallbacks':[{'model':^'" SOL "'}]"),
     SET("MODEL=" SOL),
     .finds = "duplicate-route runtime.fallbacks[0].model; env-override runtime.model $MODEL"},
    {"a retired variable", SET("FALLBACK_MODELS=" SOL),
     .finds = "retired-key runtime.fallbackModels $FALLBACK_MODELS > MONO_AGENT_FALLBACKS_JSON"},
    {"a retired variable is pointed at by name", .dotenv = "^MONO_AGENT_ROUTE_SAFETY=x",
     .finds = "retired-key runtime.routeSafety $ROUTE_SAFETY"},
    {"a line end alone does not hide a value", .dotenv = "MONO_AGENT_EFFORT=\"high\n\"",
     .value = "runtime.effort = high from dotenv"},
    {"a merge conflict in .env", .dotenv = "<<<<<<< ours\nA=1\n=======\nA=2\n>>>>>>> theirs\n",
     .finds = "ignored-value", .says = "merge conflict"},
    {"an invisible character before a name", .dotenv = "A=1\n\u200bMONO_AGENT_NAME=a",
     .finds = "ignored-value(note)", .says = "U+200B"},
    {"a blank retired variable", SET("EXECUTION_MODE=")},
    {"the older provider variables", SET("LOCAL_PROVIDER_ID=lab"),
     .finds = "ignored-value $LOCAL_PROVIDER_ID"},
    {"a near miss", SET("MAXTURNS=5"), .finds = "unknown-variable $MAXTURNS > MONO_AGENT_MAX_TURNS",
     .value = "runtime.maxTurns = 0 from default"},
    {"a name far from any",
     .environment = WORDS("MONO_AGENT_TEAM_COLOUR=red", "MONO_AGENT_EFFORT", "MAIL=x")},
};

static void a_reload_finds_the_same_files_from_another_directory(void **state) {
    const char *path = *state;
    write_text(CONFIG_FILE, double_quoted(ON_MODEL(TERRA)));
    write_text("named.env", "MONO_AGENT_EFFORT=low");
    write_text("elsewhere/" CONFIG_FILE, "{");
    monocfg *first, *second;
    const monocfg_options options = {.size = sizeof options, .env_file = "named.env"};
    assert_int_equal(monocfg_load(path, &options, &first), MONOCFG_OK);
    assert_int_equal(chdir("elsewhere"), 0);
    assert_int_equal(monocfg_reload(first, 0, &second), MONOCFG_OK);
    monocfg_value effort = MONOCFG_INIT(monocfg_value);
    assert_int_equal(monocfg_value_get(second, "runtime.effort", &effort), MONOCFG_OK);
    assert_string_equal(effort.string, "low");
    monocfg_session *session = monocfg_session_open(first);
    const char *asked = double_quoted("{'op':'doctor'}"), *answer;
    assert_int_equal(monocfg_ask(session, asked, strlen(asked), &answer), MONOCFG_OK);
    assert_contains(answer, TERRA);
    monocfg_session_close(session);
    monocfg_free(first);
    monocfg_free(second);
}

int main(void) {
    ADD_ROWS(config_case_holds, layers);
    ADD_ROWS(config_case_holds, variables);
    add_test("a reload after chdir", a_reload_finds_the_same_files_from_another_directory, CONFIG_FILE);
    add_test("the same with no path", a_reload_finds_the_same_files_from_another_directory, NULL);
    return run_added_tests("layers");
}
