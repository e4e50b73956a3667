/* What a bad value does in a channel, or in a section that is switched off. */
#include "ops/load.h"
#include "support/configs.h"

#define LINTED .as_lint = true, .release = "0.22"
#define SET(variable) .environment = WORDS("MONO_AGENT_" variable)
#define JOB(members) AGENT_WITH("'cron':{'jobs':[{'id':'a','expression':'0 9 * * *'," members "}]}")
#define TOKEN "MONO_AGENT_TELEGRAM_BOT_TOKEN=t"
#define TELEGRAM(members) AGENT_WITH("'telegram':{'enabled':true,'allowedChatIds':['1']," members "}"), TOKEN

static const config_case channels[] = {
    {"transcription is not read without an endpoint", TELEGRAM("'transcription':{'timeoutMs':0}"), LINTED,
     .finds = "ignored-value telegram.transcription.timeoutMs"},
    {"and is with one", TELEGRAM("'transcription':{'endpoint':'http://localhost','model':'m','timeoutMs':0}"),
     LINTED, .finds = "channel-down telegram.transcription.timeoutMs"},
    {"a wrong type is skipped", AGENT_WITH("'tui':{'port':^'80'}"), LINTED, .finds = "ignored-value tui.port",
     .value = "tui.port = 0 from default"},
    {"a number out of range stops the channel", AGENT_WITH("'tui':{'port':^70000}"), LINTED,
     .finds = "channel-down tui.port", .says = "without this whole channel"},
    {"so does a fraction", AGENT_WITH("'tui':{'port':80.5}"), LINTED, .finds = "channel-down tui.port"},
    {"also while the listener is off", AGENT_WITH("'openaiApi':{'port':-1}"), LINTED,
     .finds = "channel-down openaiApi.port"},
    {"a bad choice stops it", TELEGRAM("'groupMode':^'mentoin'"), LINTED,
     .finds = "channel-down telegram.groupMode > mention"},
    {"a choice is trimmed", TELEGRAM("'groupMode':' mention '"), LINTED,
     .value = "telegram.groupMode = mention from file"},
    {"a blank string is unset", TELEGRAM("'groupMode':''"), LINTED,
     .value = "telegram.groupMode = any from default"},
    {"a bad variable stops it", AGENT_WITH("'tui':{}"), SET("TUI_ENABLED=yes"), LINTED,
     .finds = "channel-down tui.enabled $TUI_ENABLED"},
    {"a missing member stops it", TELEGRAM("'quietHours':{'start':'22:00','end':'07:00'}"), LINTED,
     .finds = "channel-down telegram.quietHours.timezone"},
    {"a structured setting of the wrong type", TELEGRAM("'commands':{}"), LINTED,
     .finds = "channel-down telegram.commands"},
    {"unless it is null", TELEGRAM("'commands':null"), LINTED, .finds = "ignored-value telegram.commands"},
    {"a blank required member", JOB("'prompt':^' '"), LINTED, .finds = "channel-down cron.jobs[0].prompt"},
    {"a blank optional member", JOB("'prompt':'p','conversationId':''"), LINTED,
     .finds = "ignored-value cron.jobs[0].conversationId"},
    {"a job's notify must be a boolean", JOB("'prompt':'p','notify':'true'"), LINTED,
     .finds = "channel-down cron.jobs[0].notify"},
    {"jobs that are no list", AGENT_WITH("'cron':{'jobs':{}}"), LINTED, .finds = "channel-down cron.jobs"},
    {"a variable that is not JSON", AGENT_WITH("'cron':{}"), SET("CRON_JOBS_JSON=["), LINTED,
     .finds = "channel-down cron.jobs $CRON_JOBS_JSON"},
    {"an unknown key in a variable's job", AGENT_WITH("'cron':{}"),
     SET("CRON_JOBS_JSON=[{\"id\":\"a\",\"expression\":\"0 9 * * *\",\"promt\":\"p\"}]"), LINTED,
     .finds = "ignored-value cron.jobs[0].promt $CRON_JOBS_JSON > prompt; channel-down cron.jobs[0].prompt "
              "$CRON_JOBS_JSON"},
    {"the single job's switch beside a list", JOB("'prompt':'p'"), SET("CRON_ENABLED=yes"), LINTED,
     .finds = "ignored-value cron.enabled $CRON_ENABLED"},
    {"a load only warns", AGENT_WITH("'tui':{'port':70000}"), .finds = "ignored-value tui.port"},
    {"so does lint of a runtime-only config", SET("TUI_ENABLED=yes"), LINTED,
     .finds = "ignored-value tui.enabled $TUI_ENABLED"},
    {"the interaction bridge is no channel", AGENT_WITH("'interaction':{'bridge':{'port':1.5}}"), LINTED,
     .finds = "ignored-value interaction.bridge.port"},
    {"a bad value costs only the monitors", AGENT_WITH("'monitors':{'maxActive':0}"),
     .finds = "ignored-value monitors.maxActive", .says = "starts without monitors"},
    {"a byte order mark stops an agent", "\xEF\xBB\xBF" AGENT_WITH("'tui':{}"), LINTED,
     .finds = "byte-order-mark(error)"},
    {"but not a load", "\xEF\xBB\xBF" AGENT_WITH("'tui':{}"), .finds = "byte-order-mark"},
};

static const config_case switched_off[] = {
    {"Telegram skips its keys while it is off", AGENT_WITH("'telegram':{'pollWatchdogMs':-1}"), LINTED,
     .finds = "ignored-value telegram.pollWatchdogMs"},
    {"and its variables", AGENT_WITH("'telegram':{}"), SET("TELEGRAM_GROUP_MODE=never"), LINTED,
     .finds = "ignored-value telegram.groupMode $TELEGRAM_GROUP_MODE"},
    {"a variable switches it on", AGENT_WITH("'telegram':{'allowedChatIds':['1'],'pollWatchdogMs':-1}"),
     TOKEN, SET("TELEGRAM_ENABLED=true"), LINTED, .finds = "channel-down telegram.pollWatchdogMs"},
    {"a bad switch is not excused", AGENT_WITH("'slack':{}"), SET("SLACK_ENABLED=1"), LINTED,
     .finds = "channel-down slack.enabled $SLACK_ENABLED"},
    {"a disabled job's other keys count", JOB("'prompt':'p','enabled':false,'maxRunMs':0,'effort':'huge'"),
     LINTED, .finds = "channel-down cron.jobs[0].maxRunMs; ignored-value cron.jobs[0].effort"},
    {"listed jobs run without cron.enabled", JOB("'prompt':'p','effort':'huge'"),
     .finds = "invalid-value cron.jobs[0].effort"},
    {"the webhook's effort while it is off", AGENT_WITH("'webhook':{'effort':'huge'}"),
     .finds = "ignored-value webhook.effort"},
    {"and while it is on", AGENT_WITH("'webhook':{'enabled':true,'effort':'huge'}"),
     .finds = "invalid-value webhook.effort"},
    {"the single endpoint's effort beside a list",
     AGENT_WITH("'webhook':{'enabled':true,'effort':'huge','endpoints':[{'path':'/a','effort':'huge'}]}"),
     .finds = "ignored-value webhook.effort; invalid-value webhook.endpoints[0].effort"},
    {"a job's model that is no string", JOB("'prompt':'p','model':5"),
     .finds = "ignored-value cron.jobs[0].model"},
    {"an endpoint is off with the webhook", AGENT_WITH("'webhook':{'endpoints':[{'path':'/a','model':'x'}]}"),
     .finds = "ignored-value webhook.endpoints[0].model"},
    {"a subagent's model while they are off", AGENT_WITH("'subagents':{'models':['x']}"),
     .finds = "ignored-value subagents.models[0]"},
    {"and while they are on", AGENT_WITH("'subagents':{'enabled':true,'models':['x']}"),
     .finds = "invalid-model subagents.models[0]"},
};

static const config_case blank_variables[] = {
    {"a blank variable erases the file's value", AGENT_WITH("'tui':{'port':80}"), "^MONO_AGENT_TUI_PORT=",
     .finds = "ignored-value tui.port $TUI_PORT", .value = "tui.port = 0 from default"},
    {"erasing the default changes nothing", AGENT_WITH("'tui':{'enabled':true}"), SET("TUI_ENABLED=")},
    {"nor does a blank with nothing below it", AGENT_WITH("'tui':{}"), SET("TUI_PORT=")},
    {"a blank list of jobs lets the file through", JOB("'prompt':'p'"), SET("CRON_JOBS_JSON="),
     .value = "cron.jobs = [1] from file"},
};

static void a_channel_that_is_down_stops_no_turn(void **state) {
    (void)state;
    config_case_write(&(config_case){.config = AGENT_WITH("'tui':{'port':70000}")});
    monocfg *config = config_load(&(load_request){.depth = CHECK_FOLDER});
    assert_int_equal(config->status, MONOCFG_INVALID);
    assert_true(config_is_usable(config));
    monocfg_free(config);
}

int main(void) {
    ADD_ROWS(config_case_holds, channels);
    ADD_ROWS(config_case_holds, switched_off);
    ADD_ROWS(config_case_holds, blank_variables);
    ADD_TEST(a_channel_that_is_down_stops_no_turn);
    return run_added_tests("channel values");
}
