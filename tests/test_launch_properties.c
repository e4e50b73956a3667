/* What holds for any arguments. */
#include "base/escape.h"
#include "launch/drift.h"
#include "launch/launch.h"
#include "launch/shell.h"
#include "support/support.h"

enum { ROUNDS = 3000 };

static const char *const CLAUDE_PIECES[] = {"-p",
                                            "hello",
                                            "world",
                                            "-",
                                            "-m haiku",
                                            "--model opus",
                                            "--model=claude-haiku-5-5",
                                            "--effort low",
                                            "--effort=ultra",
                                            "--permission-mode plan",
                                            "--permission-mode=manual",
                                            "--dangerously-skip-permissions",
                                            "--max-turns 3",
                                            "--permission-prompt-tool stdio",
                                            "--add-dir a b",
                                            "--add-dir=a",
                                            "--tools --model",
                                            "--resume",
                                            "-pd",
                                            "-n --",
                                            "--system-prompt --effort=x",
                                            "-- --model"};
static const char *const CODEX_PIECES[] = {"exec",
                                           "resume",
                                           "review",
                                           "hello",
                                           "--json",
                                           "-ma",
                                           "--model opus",
                                           "-c model=b",
                                           "-c k=v",
                                           "-C d",
                                           "-i a",
                                           "-ia",
                                           "-cmodel_reasoning_effort=none",
                                           "--config model_reasoning_effort='max'",
                                           "-s read-only",
                                           "--yolo",
                                           "--sandbox=workspace-write",
                                           "-c sandbox_mode=danger-full-access",
                                           "--approve-for-me",
                                           "-o -",
                                           "-- --model"};

static const char *random_text(bool claude) {
    buffer text = {.memory = scratch};
    for (uint32_t count = random_below(7); count > 0; count--)
        buffer_format(&text, "%s ", claude ? RANDOM_PICK(CLAUDE_PIECES) : RANDOM_PICK(CODEX_PIECES));
    return buffer_string(&text);
}

static monocfg_launch_request random_request(void) {
    static const char *const models[] = {NULL, NULL, "haiku", "opus[1m]", "gpt-5.4"};
    static const char *const efforts[] = {NULL, NULL, "minimal", "xhigh", "bad"};
    static const char *const modes[] = {NULL, NULL, NULL, "default", "plan", "acceptEdits", "auto", "bypass"};
    const bool claude = random_below(2);
    monocfg_launch_request request = {.provider = claude ? "claude" : "codex"};
    request.arguments = words_split(scratch, random_text(claude)).items;
    request.provider_flags = random_text(claude);
    request.picked.model = RANDOM_PICK(models);
    request.picked.effort = RANDOM_PICK(efforts);
    request.picked.permission_mode = RANDOM_PICK(modes);
    return request;
}

static monocfg_launch decide(const monocfg_launch_request *request) {
    const monocfg_launch launch = launch_decide(scratch, request, (launch_context){0});
    assert_null(launch.error);
    return launch;
}

static part_list reread(const monocfg_launch_request *request, const char *const *words) {
    return parts_read(scratch, vendor_find(request->provider), words);
}

static void the_arguments_read_back_as_the_record(void **state) {
    (void)state;
    for (int round = 0; round < ROUNDS; round++) {
        const monocfg_launch_request request = random_request();
        const monocfg_launch launch = decide(&request);
        const monocfg_drift_request asked = {.arguments = launch.arguments, .requested = launch.runtime};
        const monocfg_drift drift = drift_check(scratch, vendor_find(request.provider), &asked);
        if (drift.verdict != MONOCFG_VERDICT_AGREES || !drift.spawned.effort != !launch.runtime.effort)
            fail_msg("%s", launch.json);
    }
}

static void each_setting_appears_once(void **state) {
    (void)state;
    for (int round = 0; round < ROUNDS; round++) {
        const monocfg_launch_request request = random_request();
        const part_list parts = reread(&request, decide(&request).arguments);
        size_t counts[SETTING_NONE + 1] = {0};
        for (size_t i = 0; i < parts.count; i++)
            counts[part_setting(&parts.items[i])]++;
        assert_int_equal(counts[SETTING_MODEL], 1);
        assert_true(counts[SETTING_EFFORT] <= 1 && counts[SETTING_TURNS] <= 1);
        assert_true(counts[SETTING_MODE] <= 1 || !request.picked.permission_mode);
    }
}

/* The operands in their order, and how many words the other options hold, all told. */
static void describe_rest(const part_list *parts, buffer *operands, size_t *option_words) {
    FOR_EACH_PART (item, parts) {
        if (part_is_operand(item))
            buffer_format(operands, "%s ", item->words[0]);
        else if (item->kind == PART_OPTION && !item->flag)
            *option_words += item->count;
    }
}

static void the_rest_is_read_as_before(void **state) {
    (void)state;
    for (int round = 0; round < ROUNDS; round++) {
        const monocfg_launch_request request = random_request();
        const part_list base = reread(&request, request.arguments);
        const part_list flags = reread(&request, words_split(scratch, request.provider_flags).items);
        const part_list result = reread(&request, decide(&request).arguments);
        buffer before = {.memory = scratch}, after = {.memory = scratch};
        size_t words_before = 0, words_after = 0;
        describe_rest(&base, &before, &words_before);
        describe_rest(&flags, &before, &words_before);
        describe_rest(&result, &after, &words_after);
        assert_string_equal(buffer_string(&before), buffer_string(&after));
        assert_int_equal(words_before, words_after);
    }
}

static void a_fill_only_adds_and_a_second_changes_nothing(void **state) {
    (void)state;
    for (int round = 0; round < ROUNDS; round++) {
        monocfg_launch_request request = random_request();
        request.flags = MONOCFG_LAUNCH_FILL;
        const monocfg_launch once = decide(&request);
        const char *const *unmatched = request.arguments;
        for (size_t i = 0; i < once.argument_count; i++)
            unmatched += text_is(*unmatched, once.arguments[i]);
        assert_null(*unmatched);

        request.arguments = once.arguments;
        const monocfg_launch twice = decide(&request);
        assert_int_equal(twice.argument_count, once.argument_count);
        for (size_t i = 0; i < once.argument_count; i++)
            assert_string_equal(twice.arguments[i], once.arguments[i]);
    }
}

static const char *random_word(void) {
    static const char *const pieces[] = {
        "a", " ", "'",   "\"", "\\", "\n",       "\r",       "\t",       "$x",           "`", "%s", "-", "*",
        "~", "#", "##[", "::", "1",  "\x1b[31m", "\xc3\xa9", "\xc2\x9b", "\xe2\x80\xae", ")", ";",  "!", "="};
    buffer word = {.memory = scratch};
    for (uint32_t count = random_below(6); count > 0; count--) {
        if (random_below(5))
            buffer_puts(&word, RANDOM_PICK(pieces));
        else
            buffer_putc(&word, (char)(1 + random_below(255)));
    }
    return buffer_string(&word);
}

static void the_line_survives_sh_and_is_safe_to_show(void **state) {
    (void)state;
    string_list words = {0};
    buffer wanted = {.memory = scratch}, line = {.memory = scratch};
    LIST_PUSH(scratch, &words, "<%s>");
    for (int round = 0; round < 600; round++) {
        const char *word = random_word();
        LIST_PUSH(scratch, &words, word);
        buffer_format(&wanted, "<%s>", word);
    }
    LIST_PUSH(scratch, &words, NULL);
    shell_put_command(&line, "printf", words.items);
    const run_result got = run_program((run_request){.arguments = WORDS("sh"), .input = buffer_view(&line)});
    assert_string_equal(got.out, buffer_string(&wanted));
    assert_lacks(buffer_string(&line), "##[");
    for (str rest = str_trim(buffer_view(&line)); rest.length;
         rest = str_after(rest, utf8_decode(rest).length)) {
        const uint32_t code = utf8_decode(rest).code;
        if (code == '\n')
            assert_true(rest.data[1] == '\n' || rest.data[1] == '\'');
        else
            assert_false(code == UTF8_INVALID || escape_is_needed(code));
    }
}

static void the_program_is_never_shell_syntax(void **state) {
    (void)state;
    assert_string_equal(MONOCFG("launch", "a=b").out, "'a=b'\n");
    assert_string_equal(MONOCFG("launch", "if").out, "'if'\n");
    assert_string_equal(MONOCFG("launch", "::error::").out, "'::error::'\n");
}

int main(void) {
    ADD_TEST(the_arguments_read_back_as_the_record);
    ADD_TEST(each_setting_appears_once);
    ADD_TEST(the_rest_is_read_as_before);
    ADD_TEST(a_fill_only_adds_and_a_second_changes_nothing);
    ADD_TEST(the_line_survives_sh_and_is_safe_to_show);
    ADD_TEST(the_program_is_never_shell_syntax);
    return run_added_tests("launch properties");
}
