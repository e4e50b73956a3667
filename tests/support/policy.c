#include "support/policy.h"

const char *with_root(const char *text) {
    const char *mark = text ? strstr(text, "<root>") : NULL;
    if (!mark)
        return text;
    return arena_format(scratch, "%.*s%s%s", (int)(mark - text), text, scratch_folder(),
                        with_root(mark + strlen("<root>")));
}

void lay_out(const char *const *entries) {
    for (; *entries; entries++) {
        const str entry = str_from(*entries);
        const char *arrow = strstr(entry.data, " -> ");
        if (arrow)
            make_link(arena_copy(scratch, str_slice(entry, 0, (size_t)(arrow - entry.data))).data,
                      with_root(arrow + strlen(" -> ")));
        else if (str_ends(entry, STR("/")))
            make_folder(arena_copy(scratch, str_slice(entry, 0, entry.length - 1)).data);
        else
            write_text(entry.data, "");
    }
}

void write_policy(const char *mode, const char *sections) {
    make_folder("ws");
    const char *text = arena_format(
        scratch, "{'runtime': {'model': 'openai:gpt-5.5', 'workspace': 'ws', 'permissionMode': '%s'}%s%s}",
        mode, sections ? ", " : "", sections ? sections : "");
    write_text("mono-agent.config.json", with_root(double_quoted(text)));
}

monocfg *load_policy(const monocfg_options *options) {
    monocfg *config;
    assert_int_equal(monocfg_load(scratch_folder(), options, &config), MONOCFG_OK);
    return config;
}

void assert_decision(const monocfg *config, monocfg_call call, monocfg_decision wanted,
                     const char *reason_part) {
    char reason[MONOCFG_REASON_SIZE] = "";
    call.size = sizeof call;
    call.path = with_root(call.path);
    const monocfg_decision got = monocfg_permit(config, &call, reason);
    if (got != wanted)
        fail_msg("%s %.200s: expected %s, got %s: %s", call.tool ? call.tool : "(no tool)",
                 call.path ? call.path : "(no path)", monocfg_decision_name(wanted),
                 monocfg_decision_name(got), reason);
    assert_true(reason[0]);
    if (reason_part)
        assert_contains(reason, with_root(reason_part));
    assert_int_equal(monocfg_permit(config, &call, NULL), wanted);
}

const char *const *git_environment(void) {
    string_list variables = {0};
    for (const char *const *each =
             WORDS("HOME=<root>/home", "GIT_CEILING_DIRECTORIES=<root>/..", "GIT_CONFIG_NOSYSTEM=1",
                   "GIT_AUTHOR_NAME=test", "GIT_COMMITTER_NAME=test", "EMAIL=test@example.com");
         *each; each++)
        LIST_PUSH(scratch, &variables, with_root(*each));
    return string_list_closed(scratch, variables).items;
}
