/* How a value in the file is read, and what becomes of a key that the table lacks. */
#include "support/configs.h"

#define TURNS(name, written, ...)                                                                            \
    { name, IN_RUNTIME("'maxTurns':^" written), __VA_ARGS__ }
#define BAD_TURNS .finds = "invalid-value runtime.maxTurns"
#define JOB(members)                                                                                         \
    BESIDE_RUNTIME("'cron':{'jobs':[{'id':'a','expression':'@daily','prompt':'p'," members "}]}")

static const config_case readings[] = {
    {"effort has no default", .value = "runtime.effort = unset from default"},
    {"the mode's default", .value = "runtime.permissionMode = default from default"},
    {"turns are unlimited by default", .value = "runtime.maxTurns = 0 from default"},
    {"the workspace's default", .value = "runtime.workspace = . from default"},
    {"a boolean's default", .value = "runtime.compaction.enabled = true from default"},
    {"a list's default", .value = "tools.allowedTools[0] = * from default"},
    TURNS("no cap", "0", .value = "runtime.maxTurns = 0 from file"),
    TURNS("the highest cap", "100", .value = "runtime.maxTurns = 100 from file"),
    TURNS("a whole number with a point", "12.0", .value = "runtime.maxTurns = 12 from file"),
    TURNS("digits in a string", "' 12 '", .value = "runtime.maxTurns = 12 from file"),
    TURNS("over the range", "101", BAD_TURNS, .says = "100"),
    TURNS("under the range", "-1", BAD_TURNS),
    TURNS("a fraction", "1.5", BAD_TURNS),
    TURNS("a point in a string", "'12.0'", BAD_TURNS),
    TURNS("a sign in a string", "'+5'", BAD_TURNS),
    TURNS("an integer that would wrap", "18446744073709551617", BAD_TURNS),
    TURNS("a number that overflows", "1e999", BAD_TURNS),
    TURNS("null", "null", .finds = "wrong-type runtime.maxTurns", .says = "leave it out"),
    TURNS("a boolean for a number", "true", .finds = "wrong-type runtime.maxTurns",
          .value = "runtime.maxTurns = invalid from file"),
    {"text is trimmed", IN_RUNTIME("'effort':'\\t low\u00A0'"), .value = "runtime.effort = low from file"},
    {"blank text is unset", IN_RUNTIME("'effort':' '"), .value = "runtime.effort = unset from default"},
    {"a blank model is missing", ON_MODEL(" "), .finds = "missing-key runtime.model"},
    {"choices are case-sensitive", IN_RUNTIME("'effort':^'HIGH'"),
     .finds = "invalid-value runtime.effort > high"},
    {"a choice far from any", IN_RUNTIME("'effort':'turbo'"), .finds = "invalid-value runtime.effort",
     .says = "xhigh, max or ultra"},
    {"a mode in snake case", IN_RUNTIME("'permissionMode':'accept_edits'"),
     .finds = "invalid-value runtime.permissionMode > acceptEdits"},
    {"a spelled boolean", IN_RUNTIME("'session':{'isolateProactive':'true'}"),
     .value = "runtime.session.isolateProactive = true from file"},
    {"a misspelled boolean", IN_RUNTIME("'session':{'isolateProactive':'True'}"),
     .finds = "invalid-value runtime.session.isolateProactive > true"},
    {"exact takes no spelling", IN_RUNTIME("'compaction':{'enabled':^'true'}"),
     .finds = "wrong-type runtime.compaction.enabled"},
    {"exact is not trimmed", IN_RUNTIME("'fallbacks':[{'model':'" GPT "','effort':'low '}]"),
     .finds = "invalid-value runtime.fallbacks[0].effort > low"},
    {"a ratio out of range", IN_RUNTIME("'compaction':{'triggerRatio':0.96}"),
     .finds = "invalid-value runtime.compaction.triggerRatio", .says = "0.95"},
    {"an empty string where one is needed", BESIDE_RUNTIME("'subagents':{'instances':{'root':''}}"),
     .finds = "invalid-value subagents.instances.root"},
    {"a list in the file is an array", BESIDE_RUNTIME("'tools':{'allowedTools':^'Read,Grep'}"),
     .finds = "wrong-type tools.allowedTools"},
    {"an item of the wrong type", BESIDE_RUNTIME("'tools':{'allowedTools':['Read',^7]}"),
     .finds = "wrong-type tools.allowedTools[1]"},
    {"a fallback is an object", IN_RUNTIME("'fallbacks':[^'" GPT "']"),
     .finds = "wrong-type runtime.fallbacks[0]"},
    {"a section of the wrong type", "{'runtime':^'" GPT "'}", .finds = "wrong-type runtime"},
    {"a channel of the wrong type", BESIDE_RUNTIME("'slack':^true"), .finds = "ignored-value slack"},
    {"a bad loose value leaves the default", BESIDE_RUNTIME("'webhook':{'port':^70000}"),
     .finds = "ignored-value webhook.port", .value = "webhook.port = 0 from default"},
    {"null where it is allowed", BESIDE_RUNTIME("'interaction':{'askUser':{'timeoutMs':null}}"),
     .value = "interaction.askUser.timeoutMs = null from file"},
    {"a required key", IN_RUNTIME("'fallbacks':[^{}]"), .finds = "missing-key runtime.fallbacks[0].model"},
    {"a required loose key", BESIDE_RUNTIME("'webhook':{'endpoints':[{}]}"),
     .finds = "ignored-value webhook.endpoints[0].path"},
    {"a required loose key that is bad", BESIDE_RUNTIME("'webhook':{'endpoints':[{'path':1}]}"),
     .finds = "ignored-value webhook.endpoints[0].path"},
    {"a job's effort is strict", JOB("'effort':'bad'"), .finds = "invalid-value cron.jobs[0].effort"},
    {"unless the job is disabled", JOB("'effort':'bad','model':'x','enabled':false"),
     .finds = "ignored-value cron.jobs[0].effort; ignored-value cron.jobs[0].model"},
    {"every fault in one run", IN_RUNTIME("'maxTurns':-1,'efort':'low','permissionMode':3"),
     .finds = "invalid-value runtime.maxTurns; unknown-key runtime.efort > effort; "
              "wrong-type runtime.permissionMode"},
};

static const config_case stray_keys[] = {
    {"a key in snake case", IN_RUNTIME("^'max_turns':5"),
     .finds = "unknown-key runtime.max_turns > maxTurns"},
    {"a key far from any", IN_RUNTIME("'colour':{'deep':1}"), .finds = "unknown-key runtime.colour"},
    {"a typo deep down", BESIDE_RUNTIME("'tools':{'web':{'search':{'ollama':{^'baseUlr':''}}}}"),
     .finds = "unknown-key tools.web.search.ollama.baseUlr > baseUrl"},
    {"a key above its section", BESIDE_RUNTIME("^'effort':'low'"),
     .finds = "unknown-key effort > runtime.effort"},
    {"a key in another section", IN_RUNTIME("'allowedTools':[]"),
     .finds = "unknown-key runtime.allowedTools > tools.allowedTools"},
    {"a mistyped key is not missing too", "{'runtime':{'modle':'" GPT "'}}",
     .finds = "unknown-key runtime.modle > model"},
    {"nor is a misplaced one", "{'model':'" GPT "'}", .finds = "unknown-key model > runtime.model"},
    {"nor one in a mistyped section", "{'runtme':{'model':'" GPT "'}}",
     .finds = "unknown-key runtme > runtime"},
    {"a retired key", IN_RUNTIME("^'executionMode':'sdk'"), .finds = "retired-key runtime.executionMode",
     .says = "delete"},
    {"a retired key with a successor", IN_RUNTIME("'fallbackModels':['" GPT "']"),
     .finds = "retired-key runtime.fallbackModels > fallbacks", .says = "runtime.fallbacks"},
    {"nothing under a newer key is checked", IN_RUNTIME("'session':{^'modelSwitch':{'bad':null}}"),
     .finds = "newer-key runtime.session.modelSwitch"},
    {"a model as later releases write it", "{'runtime':{^'model':{'model':'" GPT "','context1M':true}}}",
     .finds = "newer-key runtime.model", .value = "runtime.model = " GPT " from file"},
    {"an object that wraps no model", "{'runtime':{'model':{}}}", .finds = "wrong-type runtime.model"},
};

static const config_case paths[] = {
    {"an item after a skipped one keeps its index", BESIDE_RUNTIME("'slack':{'botUserIds':[1,'U2']}"),
     .finds = "ignored-value slack.botUserIds[0]", .value = "slack.botUserIds[1] = U2 from file"},
    {"a skipped item is unset", BESIDE_RUNTIME("'tools':{'allowedTools':[' ','Read']}"),
     .value = "tools.allowedTools[0] = unset from default"},
    {"and still counts", BESIDE_RUNTIME("'tools':{'allowedTools':[' ','Read']}"),
     .value = "tools.allowedTools = [2] from file"},
    {"a name with a dot",
     BESIDE_RUNTIME("'providers':{'lab':{'type':'ollama'},'lab.eu':{'type':'ollama',"
                    "'maxAdvertisedModels':0}}"),
     .finds = "invalid-value providers.lab.eu.maxAdvertisedModels",
     .value = "providers.lab.eu.maxAdvertisedModels = invalid from file"},
    {"the path of an unknown key", IN_RUNTIME("'colour':1"), .finds = "unknown-key runtime.colour",
     .value = "runtime.colour = unset from default"},
};

static void a_length_counts_characters(void **state) {
    (void)state;
    for (size_t length = 80; length <= 81; length++)
        config_case_check(
            &(config_case){.config = arena_format(scratch, BESIDE_RUNTIME("'agent':{'name':'%s'}"),
                                                  text_repeated("\u00E9", length)),
                           .finds = length > 80 ? "invalid-value agent.name" : NULL});
}

int main(void) {
    ADD_ROWS(config_case_holds, readings);
    ADD_ROWS(config_case_holds, stray_keys);
    ADD_ROWS(config_case_holds, paths);
    ADD_TEST(a_length_counts_characters);
    return run_added_tests("values");
}
