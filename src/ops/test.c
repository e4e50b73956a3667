/* Each case becomes a JSON request, so a test pins the very answer that a host gets. */
#include "ops/test.h"

#include "base/number.h"
#include "base/path.h"
#include "config/key_rows.h"
#include "config/validate.h"
#include "document/file.h"
#include "findings/quote.h"
#include "ops/findings_json.h"
#include "ops/node_json.h"
#include "ops/operation.h"
#include "ops/subset.h"

static const key PERMIT[] = {
    {"tool", STRING, REQUIRED, NOT_EMPTY},
    {"path", STRING},
    {"risk", STRING, .choices = RISK_NAMES},
    {"alwaysAllowed", ARRAY(STRING)},
    {"mode", STRING, .choices = MODE_NAMES},
    {"names", STRING, .choices = HOST_NAMES},
    {"skipsSecrets", BOOLEAN},
    {0},
};
static const key CASE[] = {
    {"name", STRING},
    {"env", MAP(.types = TYPE_STRING | TYPE_NUMBER | TYPE_BOOLEAN, SECRET)},
    {"message", STRING},
    {"model", STRING},
    {"effort", STRING},
    {"keywords", BOOLEAN},
    {"job", STRING, NOT_EMPTY},
    {"permit", OBJECT(PERMIT)},
    {"expect", OBJECT(NULL), OPEN, REQUIRED},
    {0},
};
static const key SECTIONS[] = {{"config", STRING, NOT_EMPTY}, {"cases", ARRAY(OBJECT(CASE)), REQUIRED}, {0}};
static const key TEST_FILE = {"", OBJECT(SECTIONS)};

/* The keys of a case that say what is asked. `permit` and `job` each exclude all the others. */
static const char *const QUESTION_KEYS[] = {"permit", "job", "message", "model", "effort", "keywords", NULL};

typedef struct {
    test_run *run;
    load_request request;
    bool reusable; /* the loaded config is this file's, with no case's variables */
    const value *current;
} file_run;

static bool expects_something(const node *wanted) {
    if (wanted->kind != NODE_OBJECT)
        return true;
    FOR_EACH_CHILD (member, wanted)
        if (expects_something(member))
            return true;
    return false;
}

/* Refuses what would let a case pass without checking what it seems to. */
static void check_case(findings *found, const value *each) {
    const value *expect = value_at(each, "expect"), *first = NULL;
    if (!expects_something(expect->node))
        findings_add(found, value_finding(found->memory, RULE_INVALID_VALUE, expect),
                     "The case expects nothing, so it cannot fail. Add a member, such as \"effort: low\".");
    for (const char *const *name = QUESTION_KEYS; *name; name++) {
        const value *item = value_at(each, *name);
        if (item && first && str_among(first->name, NAMES("permit", "job"), NULL))
            findings_add(found, value_name_finding(found->memory, RULE_INVALID_VALUE, item),
                         "A case with %s cannot also have %s. Make it two cases.", first->name.data, *name);
        if (!first)
            first = item;
    }
}

/* NULL if it has errors. */
static const value *parse_test_file(const test_run *run, const char *path, str text) {
    findings found = {.memory = run->memory};
    const value *root = validate_own_file(&found, path, text, &TEST_FILE), *cases = value_at(root, "cases");
    if (cases && cases->count == 0)
        findings_add(&found, value_finding(run->memory, RULE_INVALID_VALUE, cases),
                     "There are no cases, so nothing is tested. Add one.");
    FOR_EACH_VALUE (each, cases)
        check_case(&found, each);
    findings_sort(&found);
    run->report(run, &found);
    return findings_have_errors(&found) ? NULL : root;
}

static const char *const *environment_of(arena *memory, const value *given) {
    string_list entries = {0};
    FOR_EACH_VALUE (each, given) {
        const char *text = value_text(each).data;
        if (each->kind == NODE_NUMBER)
            text = number_text(memory, each->number);
        else if (each->kind == NODE_BOOLEAN)
            text = each->truth ? "true" : "false";
        LIST_PUSH(memory, &entries, arena_format(memory, "%s=%s", each->name.data, text));
    }
    return string_list_closed(memory, entries).items;
}

/* The agent's folder is read only once a case asks for a job. */
static const monocfg *load_for(file_run *file, const value *each) {
    const test_run *run = file->run;
    const value *given = value_at(each, "env");
    const check_depth depth = value_at(each, "job") ? CHECK_FOLDER : CHECK_LOAD;
    if (!given && file->reusable && (*run->config)->depth >= depth)
        return *run->config;
    file->request.options.environment = environment_of(run->memory, given);
    file->request.depth = depth;
    monocfg_free(*run->config);
    const monocfg *config = *run->config = config_load(&file->request);
    if (!config)
        arena_fail(run->memory);
    if (!config_is_usable(config) && findings_have_errors(&config->found))
        run->report(run, &config->found);
    file->reusable = !given;
    return config;
}

static const document *parse_written(buffer *text) {
    const char *ended = buffer_string(text);
    return document_parse_message(text->memory, (str){ended, text->length});
}

static const document *request_of(arena *memory, const value *each) {
    const value *permit = value_at(each, "permit");
    buffer text = {.memory = memory};
    json_writer json = {.out = &text};
    json_open(&json, NULL, '{');
    if (permit || value_at(each, "job"))
        json_word(&json, "op", permit ? "permit" : "jobs");
    FOR_EACH_VALUE (item, permit ? permit : each)
        if (permit || str_among(item->name, QUESTION_KEYS, NULL))
            node_write_json(&json, item->key->name, item->node, NULL);
    json_close(&json, '}');
    return parse_written(&text);
}

/* A turn takes a bad model or effort as absent, so a case with a typo would pin something else. */
static void check_inputs(arena *memory, const value *each, const node *answer, string_list *misses) {
    const node *warnings = node_member(answer, "warnings");
    if (!warnings || node_member(value_at(each, "expect")->node, "warnings"))
        return;
    const str prefix = STR("invalid-");
    FOR_EACH_CHILD (warning, warnings) {
        const value *input =
            str_starts(warning->text, prefix) ? value_at(each, warning->text.data + prefix.length) : NULL;
        if (input)
            LIST_PUSH(memory, misses,
                      arena_format(memory,
                                   "the case's %s %s is invalid, so the turn went without it; mend it, or "
                                   "expect its warnings",
                                   input->key->name, value_quote(memory, input)));
    }
}

static string_list find_misses(arena *memory, const monocfg *config, const value *each) {
    string_list misses = {0};
    if (!config_is_usable(config)) {
        LIST_PUSH(memory, &misses, "the config has errors");
        return misses;
    }
    buffer text = {.memory = memory};
    request asked = {.memory = memory, .config = config, .json = &(json_writer){.out = &text}};
    const bool answered = request_answer(&asked, request_of(memory, each));
    const node *answer = parse_written(&text)->root;
    if (!answer) {
        LIST_PUSH(memory, &misses, "the answer is too long to compare");
    } else if (!answered) {
        LIST_PUSH(memory, &misses, node_text(node_member(answer, "error")).data);
    } else {
        check_inputs(memory, each, answer, &misses);
        subset_compare(memory, value_at(each, "expect")->node, answer, &misses);
    }
    return misses;
}

static void run_case(void *context) {
    const file_run *file = context;
    test_run *run = file->run;
    const value *each = file->current;
    const string_list misses = find_misses(run->scratch, *run->config, each);
    const str name = value_text(value_at(each, "name"));
    const place where = value_place(each);
    case_result result = {.name = name.data ? abridge(run->memory, name)
                                            : arena_format(run->memory, "case %u", each->index + 1),
                          .file = where.file->name,
                          .at = source_locate(where.file, where.span.start)};
    for (size_t i = 0; i < misses.count; i++)
        LIST_PUSH(run->memory, &result.misses, arena_string(run->memory, misses.items[i]));
    LIST_PUSH(run->memory, &run->cases, result);
    run->failed += misses.count > 0;
}

const char *test_run_file(test_run *run, const char *path, bool *reported) {
    arena *memory = run->memory;
    str text;
    const int error = file_read(memory, path, FILE_NAMED, &text);
    *reported = !error;
    if (error)
        return file_read_failure(memory, path, error);
    const value *root = parse_test_file(run, path, text);
    if (!root)
        return "the test file has errors";
    file_run file = {.run = run, .request = run->request};
    const str named = value_text(value_at(root, "config"));
    if (!file.request.path)
        file.request.path = path_join(memory, path_parent(memory, path), named.data ? named : STR("."));
    /* The workspace belongs to the machine that the agent runs on, and no turn depends on it. */
    bool *ignored = ARENA_NEW(memory, bool, RULE_COUNT);
    if (file.request.ignored)
        memcpy(ignored, file.request.ignored, RULE_COUNT * sizeof *ignored);
    ignored[RULE_WORKSPACE_MISSING] = true;
    file.request.ignored = ignored;
    FOR_EACH_VALUE (each, value_at(root, "cases")) {
        const monocfg *config = load_for(&file, each);
        if (config->error) {
            *reported = findings_have_errors(&config->found);
            return arena_string(memory, config->error);
        }
        file.current = each;
        if (!arena_run(run->scratch, run_case, &file))
            arena_fail(memory);
        arena_reset(run->scratch);
    }
    return NULL;
}

void test_write_json(json_writer *json, const test_run *run, bool ok) {
    json_open(json, NULL, '{');
    json_open(json, "cases", '[');
    for (size_t i = 0; i < run->cases.count; i++) {
        const case_result *result = &run->cases.items[i];
        json_open(json, NULL, '{');
        json_string(json, "name", result->name);
        position_write_json(json, result->file, result->at);
        json_bool(json, "ok", result->misses.count == 0);
        json_strings(json, "misses", string_list_closed(run->memory, result->misses).items);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_bool(json, "ok", ok);
    json_count(json, "passed", run->cases.count - run->failed);
    json_count(json, "failed", run->failed);
    json_close(json, '}');
    json_finish(json);
}
