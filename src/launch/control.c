#include "launch/control.h"

#include "base/utf8.h"
#include "document/document.h"
#include "launch/arrange.h"

#include <inttypes.h>
#include <stdio.h>

static const struct {
    char id_prefix[24], subtype[16];
} QUESTIONS[] = {
    [MONOCFG_QUESTION_SETTINGS] = {"monocfg-settings-", "get_settings"},
    [MONOCFG_QUESTION_INITIALIZE] = {"monocfg-initialize-", "initialize"},
};

size_t monocfg_question_line(monocfg_question question, uint64_t serial, char *line) {
    if (!line || (size_t)question >= COUNT(QUESTIONS))
        return 0;
    return (size_t)snprintf(line, MONOCFG_QUESTION_SIZE,
                            "{\"type\":\"control_request\",\"request_id\":\"%s%" PRIu64
                            "\",\"request\":{\"subtype\":\"%s\"}}\n",
                            QUESTIONS[question].id_prefix, serial, QUESTIONS[question].subtype);
}

static void copy_member(char *to, size_t size, const node *object, const char *name) {
    const str text = node_text(node_member(object, name));
    const size_t length = text.length < size ? text.length : utf8_step_back(text, size);
    memset(to, 0, size);
    if (length)
        memcpy(to, text.data, length);
}

static bool responds_to(const node *response, monocfg_question question) {
    return str_starts(node_text(node_member(response, "request_id")),
                      str_from(QUESTIONS[question].id_prefix));
}

bool control_read_line(arena *memory, str line, monocfg_answer *answer) {
    if (!str_starts(str_trim(line), STR("{")))
        return false;
    const node *frame = document_parse_message(memory, arena_copy(memory, line))->root;
    if (!str_is(node_text(node_member(frame, "type")), "control_response"))
        return false;
    const node *response = node_member(frame, "response");
    const bool succeeded = str_is(node_text(node_member(response, "subtype")), "success");
    const node *body = succeeded ? node_member(response, "response") : NULL;
    /* A refusal to initialize is an answer too, if one without a mode: nothing more will come. */
    if (responds_to(response, MONOCFG_QUESTION_INITIALIZE)) {
        copy_member(answer->permission_mode, sizeof answer->permission_mode, body, "current_permission_mode");
        answer->answered |= 1U << MONOCFG_QUESTION_INITIALIZE;
        return true;
    }
    const node *applied = node_member(body, "applied");
    if (!responds_to(response, MONOCFG_QUESTION_SETTINGS) || !applied || applied->kind != NODE_OBJECT)
        return false;
    copy_member(answer->model, sizeof answer->model, applied, "model");
    copy_member(answer->effort, sizeof answer->effort, applied, "effort");
    answer->answered |= 1U << MONOCFG_QUESTION_SETTINGS;
    return true;
}

string_list control_arguments(arena *memory, const vendor *cli, const char *const *arguments) {
    static const char *const needed[][2] = {
        {"--input-format", "stream-json"}, {"--output-format", "stream-json"}, {"--verbose", NULL}};
    part_list given = parts_read(memory, cli, arguments), lacking = {0};
    if (given.count && given.items[given.count - 1].kind == PART_REST)
        given.count--;
    for (size_t i = 0; i < COUNT(needed); i++) {
        const argument_part *present = parts_option(&given, needed[i][0]);
        if (!present || (needed[i][1] && !text_is(present->value, needed[i][1])))
            LIST_PUSH(memory, &lacking, ((argument_part){.words = needed[i], .count = needed[i][1] ? 2 : 1}));
    }
    const part_list all = arrange_addition(memory, cli, &given, &lacking);
    return parts_words(memory, &all);
}
