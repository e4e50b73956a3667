/* Webhook endpoints: where they come from, and whether the server will take their names and paths. */
#include "base/path.h"
#include "base/utf8.h"
#include "config/key_rules.h"
#include "findings/quote.h"
#include "jobs/reading.h"

#define DEFAULT_PATH STR("/webhook/invoke")

enum { LONGEST_TEXT = 255 };

static const char *const SINGLE_ENDPOINT_KEYS[] = {"path",  "prompt", "notify", "notifyConversationId",
                                                   "model", "effort", NULL};

/* The first key that makes the section itself an endpoint, or NULL. */
static const value *find_single_endpoint_key(const value *section) {
    for (const char *const *name = SINGLE_ENDPOINT_KEYS; *name; name++) {
        const value *item = value_at(section, *name);
        if (value_is_filled(item) && !value_is_boolean(item, false))
            return item;
    }
    return NULL;
}

/* Unicode's categories Cc, Cf, Zl and Zp. */
static bool has_unprintable(str text) {
    static const uint32_t ranges[][2] = {
        {0xAD, 0xAD},       {0x600, 0x605},     {0x61C, 0x61C},     {0x6DD, 0x6DD},     {0x70F, 0x70F},
        {0x890, 0x891},     {0x8E2, 0x8E2},     {0x180E, 0x180E},   {0x200B, 0x200F},   {0x2028, 0x202E},
        {0x2060, 0x2064},   {0x2066, 0x206F},   {0xFEFF, 0xFEFF},   {0xFFF9, 0xFFFB},   {0x110BD, 0x110BD},
        {0x110CD, 0x110CD}, {0x13430, 0x1343F}, {0x1BCA0, 0x1BCA3}, {0x1D173, 0x1D17A}, {0xE0001, 0xE0001},
        {0xE0020, 0xE007F}};
    while (text.length) {
        const utf8_char next = utf8_decode(text);
        if (unicode_is_control(next.code))
            return true;
        for (size_t i = 0; i < COUNT(ranges) && next.code >= ranges[i][0]; i++)
            if (next.code <= ranges[i][1])
                return true;
        text = str_after(text, next.length);
    }
    return false;
}

static bool is_name_byte(char byte) {
    return ascii_is_alnum(byte) || byte == '_' || byte == '$' || (unsigned char)byte >= 0x80;
}

/* The length of the parameter's name at the start of `text`, with any quotes; 0 if there is none. */
static size_t parameter_name_length(str text) {
    size_t length = 0;
    if (str_starts(text, STR("\""))) {
        for (length = 1; length < text.length && text.data[length] != '"';)
            length += text.data[length] == '\\' ? 2 : 1;
        return length > 1 && length < text.length ? length + 1 : 0;
    }
    while (length < text.length && is_name_byte(text.data[length]))
        length++;
    return length && ascii_is_digit(text.data[0]) ? 0 : length;
}

/* Why Express 5 refuses the path as a route, or NULL. The path has at most LONGEST_TEXT bytes. */
static const char *route_problem(str path) {
    bool before_group[LONGEST_TEXT], after_parameter = false;
    size_t depth = 0;
    for (size_t i = 0; i < path.length; i++) {
        const char byte = path.data[i];
        if (byte == ':' || byte == '*') {
            const size_t length = parameter_name_length(str_after(path, i + 1));
            if (!length)
                return "each * and : needs a name after it, as in /files/*rest or /orders/:id";
            if (after_parameter)
                return "two parameters need some text between them";
            i += length;
            after_parameter = true;
        } else if (byte == '{') {
            before_group[depth++] = after_parameter;
        } else if (byte == '}' && depth) {
            /* The group is optional, so what stood before it may meet what follows. */
            after_parameter |= before_group[--depth];
        } else if (strchr("()[]+!}", byte)) {
            return "each of ( ) [ ] + ! and a lone } needs a backslash before it";
        } else if (byte == '\\' && ++i == path.length) {
            return "it ends in a backslash";
        } else {
            after_parameter = false;
        }
    }
    return depth ? "a { is never closed" : NULL;
}

/* Reports a name or a path that mono-agent would not load. True if it did. */
static bool report_bad_text(const job_reader *read, const job *item, const char *name, str text) {
    if (job_report_length(read, item, name, text, LONGEST_TEXT))
        return true;
    if (!has_unprintable(text))
        return false;
    outcome_report(read->config, OUTCOME_CHANNEL_WAITS,
                   job_finding(read->memory, RULE_INVALID_JOB, item, name), "Type it again.",
                   "The %s of this endpoint has a control character or an invisible one", name);
    return true;
}

static bool report_bad_path(const job_reader *read, const job *item) {
    if (report_bad_text(read, item, "path", item->path))
        return true;
    const finding draft = job_finding(read->memory, RULE_INVALID_JOB, item, "path");
    const char *problem = item->enabled ? route_problem(item->path) : NULL;
    if (!path_is_absolute(item->path) || strpbrk(item->path.data, "?#"))
        outcome_report(read->config, OUTCOME_CHANNEL_WAITS, draft, "A path starts with /, and has no ? or #.",
                       "%s cannot be the path of an endpoint", quote(read->memory, item->path));
    else if (problem)
        outcome_report(read->config, OUTCOME_CHANNEL_FAILS, draft,
                       arena_format(read->memory, "Paths are patterns of Express 5: %s.", problem),
                       "The server refuses the path %s", quote(read->memory, item->path));
    else
        return false;
    return true;
}

/* As mono-agent serves it: without trailing slashes. */
static str read_path(arena *memory, const job *item, bool is_single) {
    str path = job_setting(memory, item->keys, "path");
    if (!path.data)
        return is_single ? DEFAULT_PATH : path;
    while (str_ends(path, STR("/")))
        path.length--;
    return path.length ? arena_copy(memory, path) : DEFAULT_PATH;
}

static void check_endpoint(const job_reader *read, job *item, map *names, map *paths) {
    item->path = read_path(read->memory, item, item->keys == read->section);
    if (!item->id.data)
        item->id = job_setting(read->memory, item->keys, "name");
    const bool named_by_path = !item->id.data;
    if (named_by_path && item->path.data)
        item->id = path_name(item->path);
    const bool bad_path = item->path.data && (report_bad_path(read, item) ||
                                              job_report_repeat(read, paths, item, "path", item->path));
    if (!(bad_path && named_by_path) && !report_bad_text(read, item, "name", item->id) &&
        !(bad_path && map_get(names, item->id)))
        job_report_repeat(read, names, item, "name", item->id);
}

void webhook_read(const job_reader *read) {
    const bool listed = job_add_listed(read, "endpoints");
    const value *enabled = value_at(read->section, "enabled");
    const value *single_key = listed ? NULL : find_single_endpoint_key(read->section);
    const bool on = value_is_boolean(enabled, true);
    if (listed)
        job_report_false_defaults(read, SINGLE_ENDPOINT_KEYS);
    if (single_key)
        job_add(read, read->section)->id = STR("default");
    if (job_files_read(read) && single_key && !str_is(single_key->name, "path"))
        outcome_report(
            read->config, OUTCOME_RUNS, value_name_finding(read->memory, RULE_NO_EFFECT, single_key),
            "Set it in each file that needs it, or set webhook.path if that endpoint is meant.",
            "%s is no default for the endpoints in the folder, and makes mono-agent serve one more "
            "at %s",
            value_subject(read->memory, single_key), DEFAULT_PATH.data);
    if (on && read->jobs->count == read->first) {
        const job implicit = {
            .kind = JOB_WEBHOOK, .id = STR("default"), .enabled = true, .path = DEFAULT_PATH};
        LIST_PUSH(read->memory, read->jobs, implicit);
        return;
    }
    bool any_enabled = false;
    map names = {0}, paths = {0};
    FOR_EACH_JOB_READ (item, read) {
        any_enabled |= item->enabled;
        item->enabled &= on;
        check_endpoint(read, item, &names, &paths);
    }
    if (any_enabled)
        job_report_never_enabled(read, "mono-agent serves no endpoint");
    else if (on)
        outcome_report(read->config, OUTCOME_CHANNEL_WAITS,
                       value_finding(read->memory, RULE_CHANNEL_DOWN, enabled),
                       "Enable an endpoint, or turn the webhook off.",
                       "%s is true, but every endpoint is disabled", value_subject(read->memory, enabled));
}
