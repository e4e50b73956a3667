/* Cron jobs, webhooks and subagents: each fault gives one finding, and a sound agent none. */
#include "support/linting.h"

#include <sys/stat.h>

#define DAILY "expression: 0 9 * * *\n"
#define MARKDOWN(lines) "---\n" lines "---\nList the orders.\n"
#define CRON_FILE(lines) .file = "cron/a.md", .text = MARKDOWN(DAILY lines)
#define HOOK_FILE(lines) .file = "webhook/a.md", .text = MARKDOWN(lines)
#define JOB(more) "{'id':'a','expression':'0 9 * * *','prompt':'Go.'" more "}"
#define HOOKS(entries) "'webhook':{'enabled':true,'endpoints':[" entries "]}"
#define HOOKS_ON "'webhook':{'enabled':true}"
#define CHATS(ids) "'telegram':{'enabled':true,'allowedChatIds':[" ids "]}"
#define NOTIFIES(to) CRON_FILE("notify: true\nnotifyConversationId: " to "\n")
#define HELPER(more) "'definitions':[{'name':'h','description':'d','prompt':'Think.'" more "}]"
#define HELPERS(more) "'subagents':{'enabled':true," HELPER(more) "}"
#define MODELS(entries) "'subagents':{'models':[" entries "]}"
#define FORTY "0123456789012345678901234567890123456789"

typedef struct {
    const char *name;
    const char *sections; /* of the config, beside its model and identity; ' stands for " */
    const char *file, *text;
    const char *found;  /* the one finding's severity and rule, or NULL for none */
    const char *phrase; /* in its message */
    const char *release;
} agent;

#define FINDS(what, words) .found = (what), .phrase = (words)
#define INVALID(words) FINDS("error invalid-job", words)
#define NO_EFFECT(words) FINDS("warning no-effect", words)
#define UNDELIVERED(words) FINDS("warning undelivered-result", words)

static const agent agents[] = {
    {"CR line ends, quotes and comments", .file = "cron/A.MD",
     .text = "---\r# c\r  expression : '0 9 * * *'\rtimezone:\r--- \t\rGo."},
    {"other files are no jobs", .file = "cron/old/README.md", .text = "Old."},
    {"a README is a job", .file = "cron/README.md", .text = "Jobs.", INVALID("no front matter")},
    {"a byte order mark", .file = "cron/a.md", .text = "\xEF\xBB\xBF" MARKDOWN(DAILY), INVALID("byte order")},
    {"a blank first line", .file = "cron/a.md", .text = "\n" MARKDOWN(DAILY), INVALID("before the first")},
    {"a space after the opening", .file = "cron/a.md", .text = "--- \n" DAILY "---\nGo.",
     INVALID("after the first")},
    {"no closing line", .file = "cron/a.md", .text = "---\n" DAILY "Go.", INVALID("never ends")},
    {"no prompt", .file = "cron/a.md", .text = "---\n" DAILY "---\n \n", INVALID("no prompt")},
    {"no expression", .file = "cron/a.md", .text = MARKDOWN("id: a\n"), INVALID("no expression")},
    {"a mistyped expression", .file = "cron/a.md", .text = MARKDOWN("Expression: 0 9 * * *\n"),
     INVALID("Did you mean \"expression\"")},
    {"a mistyped key", CRON_FILE("timeZone: UTC\n"), NO_EFFECT("Did you mean \"timezone\"")},
    {"an invisible character in a key", CRON_FILE("effort\xE2\x80\x8B: low\n"), NO_EFFECT("U+200B")},
    {"a key twice", CRON_FILE("enabled: maybe\nenabled: true\n"), NO_EFFECT("set again")},
    {"a line of YAML", CRON_FILE("- item\n"), NO_EFFECT("not YAML")},
    {"a line of the prompt", CRON_FILE("Log in with hunter: now\n"), NO_EFFECT("This line")},
    {"a later key", CRON_FILE("preflightTimeoutMs: 5\n"), NO_EFFECT("later release")},
    {"the same in its release", CRON_FILE("preflightTimeoutMs: 5\n"), .release = "0.23"},
    {"a preflight command", CRON_FILE("preflight: [\"node\", \"a b.js\"]\n"), .release = "0.23"},
    {"a shell command", CRON_FILE("preflight: node a.js\n"), FINDS("error invalid-value", "JSON array"),
     "0.23"},
    {"a blank word", CRON_FILE("preflight: [\" \"]\n"), FINDS("error invalid-value", "JSON array"), "0.23"},
    {"no word", CRON_FILE("preflight: []\n"), FINDS("error invalid-value", "JSON array"), "0.23"},
    {"a boolean in capitals", CRON_FILE("notify: False\n"), FINDS("error invalid-value", "mean \"false\"")},
    {"a boolean is exact", CRON_FILE("enabled: yes\n"), FINDS("error invalid-value", "whole channel")},
    {"a trailing comment", CRON_FILE("notify: false # no\n"),
     FINDS("error invalid-value", "line of its own")},
    {"a number is digits", CRON_FILE("enabled: false\nmaxRunMs: 1e3\n"),
     FINDS("error invalid-value", "maxRunMs")},
    {"a number is in range", CRON_FILE("maxRunMs: 0\n"), FINDS("error invalid-value", "maxRunMs")},
    {"a bad effort", CRON_FILE("effort: High\n"), FINDS("error invalid-value", "refuses to start")},
    {"a bad effort while off", CRON_FILE("enabled: false\neffort: x\n"),
     FINDS("warning ignored-value", "off")},
    {"a malformed model", CRON_FILE("model: openai/gpt-5.5\n"),
     FINDS("error invalid-model", "openai:gpt-5.5")},
    {"a model outside the catalog", CRON_FILE("model: openai:gpt-99\n"),
     FINDS("error unknown-model", "gpt-99")},
    {"an effort that the primary lacks", CRON_FILE("effort: max\n"),
     FINDS("warning effort-unsupported", "max")},
    {"Latin-1", .file = "cron/a.md", .text = MARKDOWN(DAILY) "caf\xE9",
     FINDS("warning unusable-file", "UTF-8")},
    {"a merge conflict", .file = "cron/a.md", .text = "<<<<<<< ours\n=======\n>>>>>>> theirs\n",
     FINDS("error unusable-file", "conflict")},
    {"a binary file", .file = "cron/a.md", .text = "\x89PNG", FINDS("error unusable-file", "cron/a.md")},
    {"the folder is a file", .file = "cron", .text = "", FINDS("error unusable-file", "not a folder")},
    {"a named folder is absent", "'cron':{'dir':'jobs'}", FINDS("warning missing-file", "jobs")},
    {"a named folder is read", "'cron':{'dir':'jobs/'}", "jobs/a.md", "", INVALID("no front matter")},

    {"one id twice", "'cron':{'jobs':[" JOB("") "]}", CRON_FILE(""), INVALID("same id as cron.jobs[0]")},
    {"enabled beside a folder", "'cron':{'enabled':true}", CRON_FILE(""), INVALID("single job")},
    {"enabled beside a list", .sections = "'cron':{'enabled':true,'timezone':'UTC','jobs':[" JOB("") "]}"},
    {"half a single job", "'cron':{'prompt':'Go.'}", INVALID("cron.expression is not set")},
    {"a single job left off", "'cron':{'prompt':'Go.','expression':'0 9 * * *'}", NO_EFFECT("never runs")},
    {"enabled stops no folder", "'cron':{'enabled':false}", CRON_FILE(""), NO_EFFECT("still runs")},
    {"a mistyped prompt", "'cron':{'expression':'0 9 * * *','promt':'Go.'}",
     FINDS("error unknown-key", "promt")},
    {"a list of another type", "'cron':{'jobs':{},'enabled':true}", FINDS("error channel-down", "cron.jobs")},
    {"enabled of another type", "'webhook':{'enabled':'true','path':'/a'}",
     FINDS("warning ignored-value", "string")},
    {"a false default", "'cron':{'timezone':'Asia/Tokyo'}", CRON_FILE(""), NO_EFFECT("no default")},
    {"a disabled job's zone", "'cron':{'jobs':[" JOB("") "]}",
     CRON_FILE("id: b\nenabled: false\ntimezone: PDT\n"), FINDS("error invalid-schedule", "cannot start")},
    {"the same with cron off", CRON_FILE("enabled: false\ntimezone: PDT\n"),
     FINDS("note invalid-schedule", "off")},
    {"operator actions start cron", "'cron':{'operatorActions':{'enabled':true}}",
     CRON_FILE("enabled: false\ntimezone: PDT\n"), FINDS("error invalid-schedule", "PDT")},
    {"an abbreviation", CRON_FILE("timezone: BST\n"), FINDS("note doubtful-schedule", "Asia/Dhaka")},
    {"a reversed sign", CRON_FILE("timezone: Etc/GMT+2\n"), FINDS("note doubtful-schedule", "west")},
    {"a day and a weekday", .file = "cron/a.md", .text = MARKDOWN("expression: 0 9 1-7 * MON\n"),
     FINDS("note doubtful-schedule", "either")},
    {"a keyword", .file = "cron/a.md", .text = MARKDOWN(DAILY) "I think.",
     FINDS("warning prompt-raises-effort", "high")},
    {"no keywords from 0.23", .file = "cron/a.md", .text = MARKDOWN(DAILY) "I think.", .release = "0.23"},

    {"patterns of Express", .sections = HOOKS("{'path':'/a/:id{/*rest}/'},{'path':'/b\\\\+/:\\'x y\\''}")},
    {"an endpoint with no path", HOOK_FILE("enabled: false\n"), INVALID("no path")},
    {"a relative path", HOOKS("{'path':'a'}"), INVALID("starts with /")},
    {"a query", HOOKS("{'path':'/a?b'}"), INVALID("starts with /")},
    {"a bare star", HOOKS("{'path':'/a/*'}"), INVALID("needs a name")},
    {"a bare star while off", .sections = HOOKS("{'path':'/a/*','enabled':false},{'path':'/b'}")},
    {"a bracket", HOOKS("{'path':'/a(b)'}"), INVALID("backslash")},
    {"an open group", HOOKS("{'path':'/a{b'}"), INVALID("never closed")},
    {"parameters that meet", HOOKS("{'path':'/:a{-}:b'}"), INVALID("between them")},
    {"an invisible character", HOOKS("{'path':'/a\\u200b'}"), INVALID("invisible")},
    {"one path twice", HOOKS("{'path':'/a'},{'path':'/a/'}"), INVALID("same path")},
    {"one name from two paths", HOOKS("{'path':'/a/new'},{'path':'/b/new'}"), INVALID("same name")},
    {"a bad mode", HOOKS_ON, HOOK_FILE("path: /a\nmode: later\n"), FINDS("error invalid-value", "sync")},
    {"every endpoint off", HOOKS("{'path':'/a','enabled':false}"),
     FINDS("error channel-down", "every endpoint")},
    {"the webhook left off", HOOK_FILE("path: /a\n"), NO_EFFECT("webhook.enabled")},
    {"the webhook turned off", "'webhook':{'enabled':false}", HOOK_FILE("path: /a\n")},
    {"a key adds an endpoint", "'webhook':{'enabled':true,'effort':'low'}", HOOK_FILE("path: /a\n"),
     NO_EFFECT("one more")},

    {"an allowed chat", CHATS("'1'"), NOTIFIES("telegram:1")},
    {"a Slack thread", "'slack':{'enabled':true,'allowedChannelIds':['C1']}", NOTIFIES("slack:c1:17.5")},
    {"the only chat", CHATS("'1'"), CRON_FILE("notify: true\n")},
    {"one of two chats", CHATS("'1','2'"), CRON_FILE("notify: true\n"), UNDELIVERED("several chats")},
    {"no chat", CRON_FILE("notify: true\n"), UNDELIVERED("nobody")},
    {"another chat", CHATS("'1'"), NOTIFIES("telegram:2"), UNDELIVERED("allowedChatIds")},
    {"a channel that is off", NOTIFIES("slack:C1"), UNDELIVERED("slack.enabled")},
    {"a bare id", CHATS("'1'"), NOTIFIES("1"), UNDELIVERED("telegram:ID")},
    {"no id", CHATS("'1'"), NOTIFIES("telegram:"), UNDELIVERED("one chat")},
    {"no plugin", NOTIFIES("whatsapp:1"), UNDELIVERED("plugin")},

    {"a subagent's prompt is not scanned",
     .sections = HELPERS(",'effort':'low','allowedTools':['Read','mcp__a__b']")},
    {"a subagent's name",
     "'subagents':{'enabled':true,'definitions':[{'name':'My Aid','description':'d','prompt':'p'}]}",
     INVALID("lower-case")},
    {"every tool, also while off", "'subagents':{'inline':{'allowedTools':['*']}}", INVALID("may not have")},
    {"an unknown tool", HELPERS(",'allowedTools':['Bsah']"), INVALID("Did you mean \"Bash\"")},
    {"a send tool", HELPERS(",'allowedTools':['AskUser']"), NO_EFFECT("every subagent")},
    {"a removed tool", HELPERS(",'disallowedTools':['AgentSend']"), INVALID("no longer"), "0.23"},
    {"AgentManage", HELPERS(",'allowedTools':['AgentManage']"), INVALID("may not have"), "0.23"},
    {"a model named like a subagent",
     "'subagents':{'enabled':true,'models':[{'name':'h','model':'openai:gpt-5'}]," HELPER("") "}",
     INVALID("name of a subagent")},
    {"a blank name",
     "'subagents':{'definitions':[{'name':' ','description':'d','prompt':'p'}],'enabled':false}",
     INVALID("lower-case")},
    {"a model's name", MODELS("{'name':'-a','model':'openai:gpt-5'}"), INVALID("hyphen")},
    {"a name of 40 characters", .sections = MODELS("{'name':'" FORTY "','model':'openai:gpt-5'}")},
    {"a name of 41", MODELS("{'name':'a" FORTY "','model':'openai:gpt-5'}"), INVALID("over 40")},
    {"one model twice", MODELS("'openai:gpt-5',{'name':'a','model':'openai:gpt-5'}"), INVALID("already")},
    {"one name for two models",
     MODELS("{'name':'a','model':'openai:gpt-5'},{'name':'a','model':'openai:gpt-5.5'}"),
     INVALID("earlier model")},
    {"Agent beside every tool", .sections = "'tools':{'allowedTools':['*','Agent']}"},
    {"subagents left off", "'subagents':{" HELPER("") "}", NO_EFFECT("subagents.enabled")},
    {"Agent is denied", HELPERS("") ",'tools':{'disallowedTools':['Agent']}", NO_EFFECT("not allowed")},
    {"Agent without subagents", "'tools':{'allowedTools':['Agent']}", NO_EFFECT("only while")},
};

static void write_agent(const char *sections) {
    write_text("IDENTITY.md", "You help.");
    write_text(JSON_FILE,
               double_quoted(arena_format(scratch,
                                          "{'runtime':{'model':'openai:gpt-5.5','effort':'medium'},"
                                          "'context':{'identityPath':'IDENTITY.md'}%s%s}",
                                          sections ? "," : "", sections ? sections : "")));
}

static void agents_are_checked(void **state) {
    const agent *row = *state;
    write_agent(row->sections);
    if (row->file)
        write_text(row->file, row->text);
    const char *report = LINT("--json", "--release", row->release ? row->release : "0.22").out;
    assert_string_equal(DIGEST(report, "severity", "rule"),
                        row->found ? arena_format(scratch, "%s\n", row->found) : "");
    if (row->phrase)
        assert_contains(DIGEST(report, "message"), row->phrase);
}

static void a_file_that_cannot_be_read_hides_no_other(void **state) {
    (void)state;
    write_agent(NULL);
    write_text("cron/a.md", arena_format(scratch, "%*s", FILE_SIZE_LIMIT + 1, ""));
    make_link("cron/b.md", "b.md");
    assert_int_equal(mkfifo("cron/c.md", 0600), 0);
    write_text("cron/d.md", MARKDOWN(DAILY "effort: hihg\n") "The password is hunter.");
    assert_string_equal(DIGEST(LINT("--json").out, "file", "line", "column", "rule", "path"),
                        "cron/a.md 1 1 limit-exceeded -\ncron/b.md 1 1 unusable-file -\n"
                        "cron/c.md 1 1 unusable-file -\ncron/d.md 3 9 invalid-value -\n");
    assert_lacks(LINT(".").out, "hunter");
    assert_exits(MONOCFG("resolve"), 0);
}

static void front_matter_shows_no_prompt(void **state) {
    (void)state;
    write_agent(NULL);
    write_text("cron/a.md", MARKDOWN(DAILY "prompt: |\n  hunter:two\n"));
    const char *report = LINT(".").out;
    assert_contains(report, "2 warnings");
    assert_lacks(report, "hunter");
}

static void a_faulty_file_is_not_called_no_job(void **state) {
    (void)state;
    write_agent(NULL);
    assert_contains(MONOCFG("jobs").out, "has no cron job");
    write_text("cron/a.md", "Go.");
    assert_lacks(MONOCFG("jobs").out, "has no cron job");
}

static void the_limits_are_exact(void **state) {
    (void)state;
    write_agent(NULL);
    for (int i = 0; i < 64; i++)
        write_text(arena_format(scratch, "cron/%02d.md", i),
                   arena_format(scratch, MARKDOWN(DAILY "id: %0256d\n"), i));
    assert_exits(LINT("."), 0);
    write_text("cron/64.md", arena_format(scratch, MARKDOWN(DAILY "id: %0257d\n"), 64));
    const char *report = LINT(".").out;
    assert_contains(report, "65 cron jobs");
    assert_contains(report, "longer than 256 bytes");
}

static void write_busy_agent(void) {
    write_agent(HOOKS_ON
                ",'cron':{'jobs':[" JOB(",'enabled':false") "]}," HELPERS(",'model':'openai:gpt-4o'"));
    write_text("cron/h.md", MARKDOWN(DAILY "effort: low\n") "Think.");
}

static void jobs_are_listed_in_order(void **state) {
    (void)state;
    write_busy_agent();
    assert_json_subset(
        "{'jobs':[{'kind':'cron','id':'a','file':null,'enabled':false,'source':'config','next':null},"
        "{'id':'h','file':'cron/h.md','effort':'high','source':'keyword','timezone':'UTC'},"
        "{'kind':'webhook','id':'default','path':'/webhook/invoke','enabled':true},"
        "{'kind':'subagent','model':'openai:gpt-4o','effort':'medium','source':'inherited','runsAt':'off'}]}",
        MONOCFG("jobs", "--json").out);
    const char *text = MONOCFG("jobs", "--now=2027-01-04").out;
    assert_contains(text, "next: Mon 2027-01-04 09:00, Tue");
    assert_contains(text, "high (keyword)");
    assert_contains(text, "disabled (0 9 * * * in UTC)");
}

static void a_variable_replaces_the_list(void **state) {
    (void)state;
    write_agent("'cron':{'jobs':[" JOB("") "]}");
    write_text(".env",
               "MONO_AGENT_CRON_JOBS_JSON=[{\"id\":\"b\",\"expression\":\"0 25 * * *\",\"prompt\":\"Go.\"}]");
    const run_result result = MONOCFG("jobs", "--json");
    assert_exits(result, 1);
    assert_json_subset("{'ok':false,'jobs':[{'id':'b','next':null}]}", result.out);
    assert_contains(DIGEST(result.out, "rule", "variable"), "invalid-schedule MONO_AGENT_CRON_JOBS_JSON");
}

static void one_job_is_explained(void **state) {
    (void)state;
    write_busy_agent();
    write_text("cron/z.md", MARKDOWN(DAILY "effort: x\n"));
    const run_result result = MONOCFG("resolve", "--job=cron:h");
    assert_exits(result, 0);
    assert_contains(result.out, "low, from cron/h.md (line 3)");
    assert_contains(result.out, "to high, on every run");
    assert_contains(MONOCFG("resolve", "--job=subagent:h").out, "medium, inherited from runtime.effort");
    assert_json_subset("{'job':'default','effort':'medium'}",
                       MONOCFG("resolve", "--job=default", "--json").out);
    assert_contains(MONOCFG("resolve", "--job=h").err, "write cron:h or subagent:h");
    assert_contains(MONOCFG("resolve", "--job=defualt").err, "did you mean \"default\"");
    assert_exits(MONOCFG("resolve", "--job=z"), 1);
    assert_exits(MONOCFG("resolve", "--job=a", "hello"), 2);
}

static void a_later_key_in_a_file_decides_the_release(void **state) {
    (void)state;
    write_agent(NULL);
    write_text("cron/a.md", MARKDOWN(DAILY "preflight: [\"true\"]\n") "Think.");
    assert_string_equal(DIGEST(LINT("--json").out, "rule", "file", "line"), "release-assumed cron/a.md 3\n");
    const run_result result = MONOCFG("resolve", "--job=a", "--json");
    assert_json_subset("{'effort':'medium'}", result.out);
    assert_contains(result.err, "release-assumed");
}

static void a_host_can_ask_for_the_jobs(void **state) {
    (void)state;
    write_busy_agent();
    const run_request asking = {WORDS(PROGRAM, "resolve", "--batch"), .input = STR("{\"op\":\"jobs\"}\n")};
    const char *answer = run_program(asking).out;
    assert_json_subset("{'jobs':[{'id':'a'},{'id':'h'},{},{}]}", answer);
    assert_lacks(answer, "next");
}

int main(void) {
    ADD_ROWS(agents_are_checked, agents);
    ADD_TEST(a_file_that_cannot_be_read_hides_no_other);
    ADD_TEST(front_matter_shows_no_prompt);
    ADD_TEST(a_faulty_file_is_not_called_no_job);
    ADD_TEST(the_limits_are_exact);
    ADD_TEST(jobs_are_listed_in_order);
    ADD_TEST(a_variable_replaces_the_list);
    ADD_TEST(one_job_is_explained);
    ADD_TEST(a_later_key_in_a_file_decides_the_release);
    ADD_TEST(a_host_can_ask_for_the_jobs);
    return run_added_tests("jobs");
}
