/* Runs the steps of a launch in order, and puts the result together. */
#include "launch/launch.h"

#include "findings/quote.h"
#include "launch/draft.h"
#include "launch/record.h"

#define APPROVAL_OPTIONS NAMES("-a", "--ask-for-approval")

void draft_note(launch_draft *draft, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *note = arena_vformat(draft->memory, format, arguments);
    va_end(arguments);
    LIST_PUSH(draft->memory, &draft->notes, note);
}

void draft_fail(launch_draft *draft, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!draft->error)
        draft->error = arena_vformat(draft->memory, format, arguments);
    va_end(arguments);
}

void draft_add(launch_draft *draft, const char *option, const char *text) {
    if (!text)
        return;
    LIST_PUSH(draft->memory, &draft->ours, option);
    LIST_PUSH(draft->memory, &draft->ours, text);
}

const argument_part *draft_given(const launch_draft *draft, const char *option) {
    const argument_part *last = parts_option(&draft->flags, option);
    return last ? last : parts_option(&draft->base, option);
}

void draft_take(launch_draft *draft, const char *const *names, string_list *values) {
    parts_take_values(draft->memory, &draft->base, names, values);
    parts_take_values(draft->memory, &draft->flags, names, values);
}

const char *draft_approval_policy(const launch_draft *draft) {
    const char *policy = NULL;
    const part_list *const lists[] = {&draft->base, &draft->flags};
    for (size_t i = 0; i < COUNT(lists); i++)
        FOR_EACH_PART (item, lists[i])
            if (str_among(item->name, APPROVAL_OPTIONS, NULL))
                policy = item->value;
    return policy;
}

static bool has_print_option(const part_list *parts) {
    FOR_EACH_PART (item, parts)
        if (str_is(item->name, "--print") || str_starts(item->name, STR("-p")) ||
            str_starts(item->name, STR("-cp")))
            return true;
    return false;
}

bool draft_is_print_mode(const launch_draft *draft) {
    return has_print_option(&draft->base) || has_print_option(&draft->flags);
}

static part_list our_parts(const launch_draft *draft) {
    return parts_read(draft->memory, draft->cli, string_list_closed(draft->memory, draft->ours).items);
}

/* The subcommand, or the first word of the prompt; or NULL. */
static const char *first_operand(const launch_draft *draft) {
    const char *first = parts_first_operand(&draft->base);
    return first ? first : parts_first_operand(&draft->flags);
}

/* Codex refuses -a after `exec`, and beside the two modes that set a policy of their own. */
static void rewrite_approval_policy(launch_draft *draft, bool is_exec) {
    const char *mode = draft->record.permission_mode, *policy = draft_approval_policy(draft);
    const char *const *known = NAMES("on-request", "never");
    const bool mode_sets_policy = text_is(mode, "bypass") || text_is(mode, "auto");
    if (!policy)
        return;
    if (mode_sets_policy || is_exec)
        draft_take(draft, APPROVAL_OPTIONS, &(string_list){0});
    if (mode_sets_policy) {
        draft_note(draft, "--ask-for-approval is left out, since Codex refuses it in the mode %s.", mode);
    } else if (!str_among(str_from(policy), known, NULL)) {
        draft_fail(draft, "%s is not a value of --ask-for-approval; use %s",
                   quote(draft->memory, str_from(policy)), list_choices(draft->memory, known));
    } else if (is_exec) {
        draft_add(draft, "-c", arena_format(draft->memory, "approval_policy=%s", policy));
        draft_note(draft,
                   "codex exec does not take --ask-for-approval, so it is passed as -c approval_policy.");
    }
}

/* Whether --search would stand after the subcommand. The flag string always does. */
static bool has_late_search(const launch_draft *draft) {
    bool past_subcommand = false;
    FOR_EACH_PART (item, &draft->base) {
        past_subcommand |= item->kind == PART_OPERAND;
        if (past_subcommand && str_is(item->name, "--search"))
            return true;
    }
    return parts_option(&draft->flags, "--search");
}

static void fit_to_codex(launch_draft *draft) {
    const bool is_exec = str_among(str_from(first_operand(draft)), NAMES("exec", "e"), NULL);
    rewrite_approval_policy(draft, is_exec);
    if (is_exec && has_late_search(draft))
        draft_fail(draft, "codex exec does not take --search; use -c web_search=live");
}

static part_list build_new(launch_draft *draft) {
    choose_settings(draft);
    if (!draft->error && draft->cli->id == VENDOR_CODEX)
        fit_to_codex(draft);
    if (!draft->error && draft->request->config)
        carry_config(draft);
    const part_list ours = our_parts(draft);
    part_list all;
    const argument_part *incomplete =
        arrange_launch(draft->memory, draft->cli, &draft->base, &ours, &draft->flags, &all);
    if (incomplete)
        draft_fail(draft, "%s needs a value", abridge(draft->memory, incomplete->name));
    return all;
}

/* The subcommand, if it is one that starts no session; else NULL. */
static const char *sessionless_subcommand(const launch_draft *draft) {
    const char *first = first_operand(draft);
    /* In print mode Claude has no subcommands, so `claude -p doctor` is a prompt. */
    if (draft->cli->id == VENDOR_CLAUDE && draft_is_print_mode(draft))
        return NULL;
    return str_among(str_from(first), draft->cli->other_subcommands, NULL) ? first : NULL;
}

static part_list build_for_vendor(launch_draft *draft, const char *const *flags, bool fills) {
    draft->base = parts_read(draft->memory, draft->cli, draft->request->arguments);
    draft->flags = parts_read(draft->memory, draft->cli, flags);
    const char *subcommand = sessionless_subcommand(draft);
    if (subcommand) {
        draft_note(draft, "%s %s starts no session, so nothing is added to its arguments.",
                   draft->cli->program, subcommand);
        /* The flag string is meant for a session, unless it names the subcommand itself. */
        if (!parts_first_operand(&draft->base))
            parts_append(draft->memory, &draft->base, &draft->flags);
        return draft->base;
    }
    if (!fills)
        return build_new(draft);
    choose_missing_settings(draft);
    const part_list ours = our_parts(draft);
    return arrange_addition(draft->memory, draft->cli, &draft->base, &ours);
}

/* We cannot read another CLI's arguments, so we change none. */
static part_list build_for_other(launch_draft *draft, const char *const *flags, bool fills) {
    arena *memory = draft->memory;
    const char *provider = draft->request->provider, *meant = vendor_suggest(provider);
    if (meant)
        draft_note(draft, "%s gets no model, effort or mode%s", quote(memory, str_from(provider)),
                   did_you_mean(memory, meant));
    if (!fills && draft->request->config)
        carry_config(draft);
    part_list parts = {0};
    const char *const *const lists[] = {draft->request->arguments, flags};
    for (size_t i = 0; i < COUNT(lists); i++)
        for (const char *const *word = lists[i]; word && *word; word++)
            LIST_PUSH(memory, &parts, ((argument_part){.words = word, .count = 1, .kind = PART_OPERAND}));
    return parts;
}

void launch_write_members(json_writer *json, const monocfg_launch *launch) {
    json_strings(json, "cmd:args", launch->arguments);
    if (launch->runtime.model)
        record_write(json, "agent:runtime", &launch->runtime);
    json_optional(json, "agent:provider_flags", launch->provider_flags);
    json_optional(json, "cwd", launch->cwd);
    json_open(json, "notCarried", '[');
    for (size_t i = 0; i < launch->not_carried_count; i++) {
        json_open(json, NULL, '{');
        json_string(json, "key", launch->not_carried[i].key);
        json_string(json, "why", launch->not_carried[i].why);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_strings(json, "notes", launch->notes);
}

static monocfg_launch finish(const launch_draft *draft, const part_list *parts, bool fills) {
    arena *memory = draft->memory;
    const string_list words = parts_words(memory, parts);
    for (size_t i = 0; i < words.count; i++)
        words.items[i] = arena_string(memory, words.items[i]);
    monocfg_launch launch = {.arguments = words.items,
                             .argument_count = words.count,
                             .runtime = record_copy(memory, draft->record),
                             .notes = string_list_closed(memory, draft->notes).items,
                             .not_carried = draft->not_carried.items,
                             .not_carried_count = draft->not_carried.count};
    if (!fills)
        launch.provider_flags = arena_string(memory, draft->provider_flags ? draft->provider_flags : "");
    if (!fills && draft->request->config)
        launch.cwd = arena_string(memory, draft->request->config->turn.workspace);
    buffer text = {.memory = memory};
    json_writer json = {.out = &text};
    json_open(&json, NULL, '{');
    launch_write_members(&json, &launch);
    json_close(&json, '}');
    launch.json = buffer_string(&text);
    return launch;
}

/* Why the request cannot be served at all, or NULL. */
static const char *refuse_request(const monocfg_launch_request *request, const vendor *cli) {
    const monocfg *config = request->config;
    if (config && !config_is_usable(config))
        return CONFIG_UNUSABLE;
    if (config && config->permission.blank)
        return CONFIG_IS_BLANK;
    if (request->hook_program && (!config || !cli || cli->id != VENDOR_CLAUDE))
        return "the hook needs a config, and works only with claude";
    return NULL;
}

monocfg_launch launch_decide(arena *memory, const monocfg_launch_request *request, launch_context context) {
    const bool fills = request->flags & MONOCFG_LAUNCH_FILL;
    launch_draft draft = {.memory = memory,
                          .request = request,
                          .cli = vendor_find(request->provider),
                          .provider_flags = request->provider_flags,
                          .notes = context.notes,
                          .hook_program = request->hook_program,
                          .own_program = context.own_program,
                          .lost_restrictions = {.memory = memory}};
    const char *const *flags = fills ? NO_NAMES : words_split(memory, request->provider_flags).items;
    draft.error = fills ? NULL : refuse_request(request, draft.cli);
    if (!flags)
        draft_fail(&draft, "a word in the flag string starts with a quote that is never closed");
    if (draft.error)
        return (monocfg_launch){.error = draft.error};

    const part_list parts =
        draft.cli ? build_for_vendor(&draft, flags, fills) : build_for_other(&draft, flags, fills);
    if (draft.lost_restrictions.length && !(request->flags & MONOCFG_LAUNCH_LOSSY))
        draft_fail(&draft,
                   "the arguments cannot carry every restriction of the config. %sTo launch all the same, "
                   "add --lossy.",
                   buffer_string(&draft.lost_restrictions));
    return draft.error ? (monocfg_launch){.error = draft.error} : finish(&draft, &parts, fills);
}
