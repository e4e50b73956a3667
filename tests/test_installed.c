/* Telling the release from the mono-agent that is installed. */
#include "config/service_file.h"
#include "ops/load.h"
#include "support/configs.h"

/* In a file's text, ~ stands for the scratch folder. The agent is in "~/my agent&co". */
#define AGENT "my agent&co"
#define PACKAGE(name, version) "{\"name\": \"" name "\", \"version\": \"" version "\"}"
#define RUNTIME_CLI "~/home/.mono-agent/runtimes/agent-app/0.25.1/x/node_modules/@mono-agent/app/dist/cli.js"
#define PLIST(program, config, rest)                                                                         \
    "<plist><dict>\r\n<key>ProgramArguments</key><array><string>node</string><string>" program               \
    "</string>\r\n"                                                                                          \
    "<string>--config</string> <string>" config "</string></array>" rest "</dict></plist>"
#define XML_CONFIG "~/my agent&amp;co/" CONFIG_FILE
#define UNIT                                                                                                 \
    ("[Service]\r\nWorkingDirectory=~/" AGENT "\r\n#ExecStart=old\r\nExecStart=:\"/bin/node\" \\\r\n"        \
     "  %h/app/dist/cli.js start \"--config\" \"~/" AGENT "/" CONFIG_FILE "\"\r\n")
#define LAUNCHD "home/Library/LaunchAgents/any.plist"
#define SYSTEMD "home/.config/systemd/user/any.service"
#define LOCAL "node_modules/@mono-agent/app/package.json"
#define INSTALLER "home/.mono-agent/cli/current/install.json"

typedef struct {
    const char *name;
    const char *const *files; /* each path, then its text */
    const char *chosen;       /* the release and its source */
    const char *finds;
    bool has_service;
} layout;

static const layout layouts[] = {
    {"nothing is installed", NO_NAMES, .chosen = "0.22 default"},
    {"a launchd service",
     WORDS(LAUNCHD, PLIST(RUNTIME_CLI, XML_CONFIG, ""), LOCAL, PACKAGE("@mono-agent/app", "0.26.0")),
     "0.25 installed", .has_service = true},
    {"a service of another agent",
     WORDS(LAUNCHD, PLIST(RUNTIME_CLI, "~/" CONFIG_FILE, ""), CONFIG_FILE, "{}"), .chosen = "0.22 default"},
    {"a service of another program", WORDS(LAUNCHD, PLIST("monocfg", XML_CONFIG, "")),
     .chosen = "0.22 default"},
    {"a service in another folder",
     WORDS(LAUNCHD, PLIST(RUNTIME_CLI, XML_CONFIG, "<key>WorkingDirectory</key><string>~</string>")),
     "0.25 installed", "no-effect", true},
    {"a service with other variables",
     WORDS(LAUNCHD, PLIST(RUNTIME_CLI, XML_CONFIG "</string><string>--env-file=~/other.env", ""), "other.env",
           ""),
     "0.25 installed", "no-effect(note)", true},
    {"a systemd service",
     WORDS(SYSTEMD, UNIT, "home/app/dist/cli.js", "", "home/app/package.json",
           PACKAGE("@mono-agent/agent-app", "0.24.0")),
     "0.24 installed", .has_service = true},
    {"a package that is known by its place",
     WORDS(SYSTEMD, UNIT, "home/app/package.json", "{\"version\": \"0.24.0\"}"), "0.24 installed",
     .has_service = true},
    {"a service whose package is gone",
     WORDS(SYSTEMD, ("WorkingDirectory=~/" AGENT "\nExecStart=node /gone/cli.js --config=" CONFIG_FILE),
           INSTALLER, "{\"cliVersion\": \"0.27.1\"}"),
     "0.27 installed", .has_service = true},
    {"a node_modules above the agent",
     WORDS(LOCAL, PACKAGE("@mono-agent/app", "0.26.0"), INSTALLER, "{\"cliVersion\": \"0.27.1\"}"),
     .chosen = "0.26 installed"},
    {"a program on the PATH",
     WORDS("lib/cli/bin.js", "", "lib/package.json", PACKAGE("create-mono-agent", "0.23.1")),
     .chosen = "0.23 installed"},
    {"a program of another package",
     WORDS("lib/cli/bin.js", "", "lib/package.json", PACKAGE("other", "0.23.1")), .chosen = "0.22 default"},
    {"a damaged package", WORDS(LOCAL, "{\"name\": "), .chosen = "0.22 default"},
    {"the settings win",
     WORDS(LAUNCHD, PLIST(RUNTIME_CLI, XML_CONFIG, ""), AGENT "/.monocfg.yaml", "release: 0.24"),
     "0.24 settings", .has_service = true},
    {"an older version", WORDS(LOCAL, PACKAGE("@mono-agent/app", "0.21.1")), "0.22 installed",
     .finds = "release-assumed(note)"},
    {"a newer version",
     WORDS(LOCAL, PACKAGE("@mono-agent/app", "0.99.0"), AGENT "/" CONFIG_FILE,
           "{\"runtime\": {\"model\": \"" TERRA
           "\", \"colour\": 1}, \"context\": {\"identityPath\": \"I.md\"}}"),
     "0.27 installed", .finds = "unknown-key(warning) runtime.colour; release-assumed(note)"},
    {"a runtime-only config",
     WORDS(LOCAL, PACKAGE("@mono-agent/app", "0.26.0"), AGENT "/" CONFIG_FILE,
           "{\"runtime\": {\"model\": \"" TERRA "\"}}"),
     "0.22 default", .finds = "identity-missing context.identityPath"},
};

static const char *with_scratch_folder(const char *text) {
    buffer whole = {.memory = scratch};
    for (; *text; text++)
        buffer_put(&whole, *text == '~' ? str_from(scratch_folder()) : (str){text, 1});
    return buffer_string(&whole);
}

static monocfg *load_among(const char *const *files, load_request request) {
    write_text(AGENT "/" CONFIG_FILE, double_quoted(AGENT_WITH("'tui':{}")));
    write_text(AGENT "/IDENTITY.md", "You answer questions.\n");
    for (; *files; files += 2)
        write_text(files[0], with_scratch_folder(files[1]));
    make_link("bin/mono-agent", "../lib/cli/bin.js");
    request.path = AGENT;
    request.options.flags |= MONOCFG_LOAD_FIND_SETTINGS;
    request.options.environment =
        WORDS(with_scratch_folder("HOME=~/home"), with_scratch_folder("PATH=:~/none:~/bin"));
    return config_load(&request);
}

static void the_installation_decides(void **state) {
    const layout *row = *state;
    monocfg *config = load_among(row->files, (load_request){.guesses_release = true});
    assert_string_equal(arena_format(scratch, "%s %s", RELEASES[config->release].name,
                                     RELEASE_SOURCE_NAMES[config->release_source]),
                        row->chosen);
    assert_string_equal(findings_summary(config), row->finds ? row->finds : "");
    assert_int_equal(config->installed.service_file != NULL, row->has_service);
    monocfg_free(config);
}

static void neither_a_host_nor_lint_follows_it(void **state) {
    const load_request *request = *state;
    monocfg *config = load_among(WORDS(LOCAL, PACKAGE("@mono-agent/app", "0.26.0")), *request);
    assert_int_equal(config->release_source, RELEASE_FROM_DEFAULT);
    monocfg_free(config);
}

static void a_service_file_may_be_cut_anywhere(void **state) {
    (void)state;
    const str plist = STR(PLIST("a&lt;b", "&amp", "")),
              unit = STR("ExecStart=a \"b\\\"c\" %h%%$$ \\\n 'd e'");
    for (size_t length = 0; length <= plist.length; length++)
        assert_true(
            service_read_launchd(scratch, arena_copy(scratch, str_slice(plist, 0, length))).arguments.count <=
            4);
    for (size_t length = 0; length <= unit.length; length++)
        assert_true(service_read_systemd(scratch, arena_copy(scratch, str_slice(unit, 0, length)), "/h")
                        .arguments.count <= 4);
    const string_list words = service_read_systemd(scratch, unit, "/h").arguments;
    assert_int_equal(words.count, 4);
    assert_string_equal(arena_format(scratch, "%s|%s|%s", words.items[1], words.items[2], words.items[3]),
                        "b\"c|/h%$|d e");
    assert_string_equal(service_read_launchd(scratch, plist).arguments.items[1], "a<b");
}

int main(void) {
    static const load_request host = {.depth = CHECK_MACHINE},
                              lint = {.options.flags = MONOCFG_LOAD_FILES_ONLY, .guesses_release = true};
    ADD_ROWS(the_installation_decides, layouts);
    add_test("a host does not follow it", neither_a_host_nor_lint_follows_it, &host);
    add_test("nor does lint", neither_a_host_nor_lint_follows_it, &lint);
    ADD_TEST(a_service_file_may_be_cut_anywhere);
    return run_added_tests("installed");
}
