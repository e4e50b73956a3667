#include "cli/init_questions.h"

#include "base/nearest.h"
#include "base/number.h"
#include "cli/output/table.h"
#include "os/os.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#define PROVIDER_DEFAULT "Provider default"

/* A byte at a time, so that what is typed ahead stays for the next question, or for the shell. */
static const char *read_answer(invocation *call) {
    buffer line = {.memory = &call->memory};
    for (char byte = 0; byte != '\n'; buffer_putc(&line, byte)) {
        const ssize_t count = read(STDIN_FILENO, &byte, 1);
        if (count <= 0) {
            const char *cause = count ? os_error_text(errno) : "the input ended";
            print_newline(&call->err);
            die(call, "no answer came (%s), so nothing was written", cause);
        }
    }
    return arena_copy(&call->memory, str_trim(buffer_view(&line))).data;
}

/* NULL for an empty answer, which stands for what `otherwise` describes. */
static const char *ask(invocation *call, const char *question, const char *otherwise) {
    print_text(&call->err, STYLE_BOLD, str_from(question));
    print(&call->err, STYLE_PLAIN, " [%s]: ", otherwise);
    invocation_flush(call);
    const char *answer = read_answer(call);
    return answer[0] ? answer : NULL;
}

static void ask_model(invocation *call, init_plan *plan) {
    print_wrapped(&call->err, STYLE_DIM, STR("Write a model as provider:model; `monocfg models` lists them."),
                  0, 0);
    const char *answer = ask(call, "Model", plan->model);
    plan->model = answer ? answer : plan->model;
}

static string_list effort_menu(arena *memory, const model_facts *model) {
    string_list menu = {0};
    LIST_PUSH(memory, &menu, PROVIDER_DEFAULT);
    for (monocfg_effort effort = MONOCFG_EFFORT_NONE; effort <= MONOCFG_EFFORT_MAX; effort++)
        if (model_admits(model, effort))
            LIST_PUSH(memory, &menu, monocfg_effort_name(effort));
    return menu;
}

/* The entry that a number picks; any other answer stands for itself. */
static const char *menu_pick(const string_list *menu, const char *answer) {
    const size_t number = number_digits(str_from(answer)) == strlen(answer) ? strtoul(answer, NULL, 10) : 0;
    return number >= 1 && number <= menu->count ? menu->items[number - 1] : answer;
}

static void ask_effort(invocation *call, init_plan *plan, const model_facts *model) {
    arena *memory = &call->memory;
    const string_list menu = effort_menu(memory, model);
    if (menu.count == 1)
        return;
    text_table rows = {0};
    for (size_t i = 0; i < menu.count; i++)
        TABLE_ADD(memory, &rows, {arena_format(memory, "%zu", i + 1), STYLE_BOLD},
                  {menu.items[i], STYLE_PLAIN});
    table_print(&call->err, &rows, 2);
    const char *answer = ask(call, "Effort", PROVIDER_DEFAULT);
    const char *picked = answer ? menu_pick(&menu, answer) : PROVIDER_DEFAULT;
    plan->effort = nearest_is_same(str_from(picked), PROVIDER_DEFAULT) ? NULL : picked;
    init_plan_check(call, plan);
}

static void ask_fallbacks(invocation *call, init_plan *plan) {
    for (const char *answer; (answer = ask(call, "Fallback model", "Enter to finish"));) {
        LIST_PUSH(&call->memory, &plan->fallbacks, answer);
        init_plan_check(call, plan);
    }
}

void init_ask(invocation *call, init_plan *plan) {
    if (!option_value(call, OPTION_MODEL))
        ask_model(call, plan);
    const model_facts model = init_plan_check(call, plan)->routing.routes[0].facts;
    if (!plan->effort)
        ask_effort(call, plan, &model);
    if (!plan->fallbacks.count)
        ask_fallbacks(call, plan);
}
