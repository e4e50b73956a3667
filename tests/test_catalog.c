/* The catalog of each release: the compiled tables, the command that lists them, and the request `route`. */
#include "effort/registry.h"
#include "support/configs.h"
#include "support/linting.h"

#define RETIRED "openai-codex:gpt-5.5"     /* up to 0.26 */
#define LATER "anthropic:claude-opus-5-5"  /* from 0.24 */
#define LATEST "anthropic:claude-opus-5-6" /* only in the latest Pi */

static pi_id pi_named(str version) {
    size_t index = 0;
    assert_true(str_among(version, PI_VERSIONS, &index));
    return (pi_id)index;
}

static const char *price_column(const model_details *details, double price) {
    return details->has_cost ? arena_format(scratch, "%.12g", price) : "?";
}

/* The columns of data/models.tsv after `pi`, from the compiled tables. */
static const char *columns_of(pi_id pi, str name) {
    const model_facts facts = catalog_facts(pi, name);
    const model_details details = catalog_details(pi, name);
    assert_int_equal(facts.origin, MODEL_CATALOG);
    buffer text = {.memory = scratch};
    buffer_puts(&text, facts.ladder ? ladder_text(scratch, facts.ladder, ",") : "-\t-");
    for (size_t i = 0; facts.ladder && i < PI_LEVEL_COUNT; i++)
        buffer_format(&text, "%c%s", i ? ',' : '\t', facts.runs[i] ? monocfg_level_name(facts.runs[i]) : "?");
    buffer_format(&text, "\t%u\t%u\t%s\t%s\t%s\t%s\t%s\t%s", details.context_window, details.max_tokens,
                  details.images ? "text,image" : "text", price_column(&details, details.input_cost),
                  price_column(&details, details.output_cost), details.context_1m ? "yes" : "-", details.api,
                  details.base_url ? details.base_url : "-");
    return buffer_string(&text);
}

static void the_tables_hold_the_data_file_and_no_more(void **state) {
    (void)state;
    str rest = str_trim(read_text(SOURCE_FOLDER "/data/models.tsv")), line, name = {0}, range = {0};
    size_t pairs = 0;
    for (size_t number = 1; str_split(&rest, '\n', &line); number++) {
        if (number <= 2)
            continue;
        assert_true(str_split(&line, '\t', &name) && str_split(&line, '\t', &range));
        const size_t dash = str_find(range, '-');
        const pi_id first = pi_named(str_slice(range, 0, dash));
        const pi_id last = dash < range.length ? pi_named(str_after(range, dash + 1)) : first;
        for (pi_id pi = first; pi <= last; pi++, pairs++)
            assert_string_equal(columns_of(pi, name), arena_copy(scratch, line).data);
    }
    assert_true(pairs > catalog_count());
    for (size_t i = 0; i < catalog_count(); i++)
        pairs -= (size_t)__builtin_popcount(catalog_model_versions(catalog_name_at(i)));
    assert_int_equal(pairs, 0);
}

/* It fails when a release is added without running tools/update-catalog.mjs. */
static void every_release_has_its_own_pi(void **state) {
    (void)state;
    for (release_id id = 0; id < RELEASE_COUNT; id++)
        assert_string_equal(PI_VERSIONS[pi_of_release(id)], RELEASES[id].pi);
    assert_int_equal(pi_of_release(RELEASE_DEFAULT), (model_registry){0}.pi);
}

static void a_suggestion_prefers_a_model_that_stays(void **state) {
    (void)state;
    const model_registry oldest = {0}, newest = registry_for(RELEASE_0_27, NULL, NULL);
    /* glm-5.1 sorts first and is as near, but 0.25 no longer has it. */
    assert_string_equal(registry_suggest_listed(scratch, &oldest, STR("opencode-go:glm-5.x")),
                        "opencode-go:glm-5.2");
    assert_string_equal(registry_suggest_listed(scratch, &oldest, STR("openai-codex:gpt-5.5x")), RETIRED);
    /* gpt-5.4 is as near, and goes four releases sooner. */
    assert_string_equal(registry_suggest_listed(scratch, &oldest, STR("openai-codex:gpt-5.x")), RETIRED);
    assert_null(registry_suggest_listed(scratch, &newest, STR("openai-codex:gpt-5.5x")));
    assert_string_equal(registry_suggest_listed(scratch, &newest, STR("azure-openai-responses:gpt-4o")),
                        "azure:gpt-4o");
}

static void models_follows_the_release(void **state) {
    (void)state;
    assert_json_subset(
        "{'models':[{'newer':false,'contextWindow':272000,'maxTokens':128000,'input':['text','image'],"
        "'cost':{'input':5,'output':30},'releases':['0.22','0.23','0.24','0.25','0.26']}]}",
        MONOCFG("models", "--json", RETIRED).out);
    assert_contains(MONOCFG("models", RETIRED).out, "(gone in 0.27)");
    assert_contains(MONOCFG("models", LATER).out, "(from 0.24)");
    assert_contains(MONOCFG("models", LATEST).out, "(newer Pi)");
    assert_json_subset("{'models':[{'newer':false}]}",
                       MONOCFG("models", "--json", "--release", "0.24", LATER).out);
    const run_result gone = MONOCFG("models", "--release", "latest", RETIRED);
    assert_exits(gone, 1);
    assert_contains(gone.err, "`--release 0.22` shows it");
    write_text(".monocfg.yaml", "release: 0.27\n");
    assert_exits(MONOCFG("models", RETIRED), 1);
    assert_exits(MONOCFG("models", "--release", "0.26", RETIRED), 0);
}

static void every_line_of_the_list_starts_with_a_model(void **state) {
    (void)state;
    write_text(".monocfg.yaml", "models: {\"acme:large\": [low], \"" GPT "\": []}\n");
    const char *listed = MONOCFG("models").out;
    size_t replaced = 0;
    for (str rest = str_trim(str_from(listed)), line; str_split(&rest, '\n', &line);) {
        const str name = str_slice(line, 0, str_find(line, ' '));
        assert_true(catalog_model_versions(name) || str_is(name, "acme:large"));
        replaced += str_is(name, GPT);
    }
    assert_int_equal(replaced, 1);
    assert_contains(listed, "(settings)");
    assert_contains(MONOCFG("models", "antropic").err, "did you mean \"anthropic\"?");
    assert_contains(MONOCFG("models", "gpt-5.6-tera").err, "did you mean \"gpt-5.6-terra\"?");
}

#define PROVIDER(entry) BESIDE_RUNTIME("'providers':{" entry "}")
#define LAB(members) PROVIDER("'lab':{'type':'openai_compat','baseUrl':'http://localhost:9'," members "}")
#define ROUTE(model) "{'op':'route','model':'" model "'}"

typedef struct {
    const char *name, *config, *settings, *request, *answer;
} request_row;

static const request_row REQUESTS[] = {
    {"a built-in route", NULL, NULL, ROUTE("pi:anthropic:claude-opus-4-8"),
     "{'provider':'anthropic','id':'claude-opus-4-8','api':'anthropic-messages','baseUrl':'https://"
     "api.anthropic.com',"
     "'apiKeyEnv':null,'local':false,'contextWindow':1000000,'input':['text','image'],'cost':{'input':5,'"
     "output':25}}"},
    {"no model is the primary", NULL, NULL, "{'op':'route'}",
     "{'provider':'openai-codex','id':'gpt-5.6-terra'}"},
    {"a widened window", "{'runtime':{'model':{'model':'" TERRA "','context1M':true}}}", "release: 0.26",
     ROUTE(TERRA), "{'contextWindow':1000000}"},
    {"a router has no price", NULL, NULL, ROUTE("openrouter:openrouter/auto"), "{'cost':null}"},
    {"a model outside the catalog", NULL, NULL, ROUTE("openai:unheard-of"),
     "{'id':'unheard-of','api':null,'ladder':null,'contextWindow':null,'input':null}"},
    {"a built-in provider's entry", PROVIDER("'openai':{'apiKeyEnv':'WORK_KEY'}"), NULL, ROUTE(GPT),
     "{'apiKeyEnv':'WORK_KEY','baseUrl':'https://api.openai.com/v1'}"},
    {"an alias becomes its name",
     LAB("'models':[{'name':'coder-32b','alias':'coder','pricing':{'input_per_million':0.25},'capabilities':{"
         "'reasoning':true,'reasoning_levels':['low'],'num_ctx':8192,'max_tokens':512,'vision':false}}]"),
     NULL, ROUTE("lab:coder"),
     "{'id':'coder-32b','api':'openai-completions','baseUrl':'http://localhost:9/"
     "v1','local':true,'ladder':['low'],"
     "'contextWindow':8192,'maxTokens':512,'input':['text'],'cost':{'input':0.25,'output':0}}"},
    {"ollama's default address", PROVIDER("'ollama':{}"), NULL, ROUTE("ollama:qwen3:8b"),
     "{'id':'qwen3:8b','baseUrl':'http://localhost:11434/"
     "v1','reasoning':'toggle','ladder':null,'cost':null}"},
    {"ollama's own API is not called", PROVIDER("'ollama':{'baseUrl':'http://localhost:9/api/'}"), NULL,
     ROUTE("ollama:a"), "{'baseUrl':'http://localhost:9/v1'}"},
    {"another version stays", PROVIDER("'lmstudio':{'baseUrl':'http://localhost:9/x/v2/'}"), NULL,
     ROUTE("lmstudio:a"), "{'baseUrl':'http://localhost:9/x/v2'}"},
    {"an address loses its secrets",
     PROVIDER("'lmstudio':{'baseUrl':'http://me:hunter@localhost:9/v1?key=hunter'}"), NULL,
     ROUTE("lmstudio:a"), "{'baseUrl':'http://localhost:9/v1'}"},
    {"a key in the path",
     PROVIDER("'ollama':{'baseUrl':'http://localhost:9/sk-ant-hunterAbCd1234567890XYZ'}"), NULL,
     ROUTE("ollama:a"), "{'baseUrl':null}"},
    {"an account in the path",
     PROVIDER("'ollama':{'baseUrl':'http://localhost:9/0a1b2c3d4e5f60718293a4b5c6d7e8f9'}"), NULL,
     ROUTE("ollama:a"), "{'baseUrl':'http://localhost:9/0a1b2c3d4e5f60718293a4b5c6d7e8f9/v1'}"},
    {"a key in place of its variable", LAB("'apiKey':'hunter','apiKeyEnv':'sk-hunter-1'"), NULL,
     ROUTE("lab:a"), "{'apiKeyEnv':null}"},
    {"a disabled provider has no route", LAB("'enabled':false"), NULL, ROUTE("lab:a"),
     "{'error':'\\'lab:a\\' is disabled under providers'}"},
    {"an unknown provider has no route", NULL, NULL, ROUTE("zzz:a"),
     "{'error':'the provider of \\'zzz:a\\' is neither in the catalog nor declared'}"},
    {"a turn on a disabled provider", LAB("'enabled':false"), NULL, "{'model':'lab:a'}",
     "{'model':'" TERRA "','overridden':false,'warnings':['invalid-model']}"},
    {"a turn on a disabled model's alias", LAB("'models':[{'name':'a','alias':'b','enabled':false}]"), NULL,
     "{'model':'lab:b'}", "{'model':'" TERRA "','warnings':['invalid-model']}"},
    {"a turn on its enabled sibling", LAB("'models':[{'name':'a','enabled':false}]"), NULL,
     "{'model':'lab:c'}", "{'model':'lab:c','warnings':[]}"},
    {"a turn on a disabled built-in provider", PROVIDER("'openai':{'enabled':false}"), NULL,
     "{'model':'" GPT "'}", "{'model':'" TERRA "','warnings':['invalid-model']}"},
    {"no keyword from 0.23", NULL, "release: 0.23", "{'message':'ultrathink'}",
     "{'effort':null,'keyword':null}"},
    {"a level follows the release", NULL, "release: 0.23", "{'model':'" RETIRED "','effort':'none'}",
     "{'runsAt':'off'}"},
    {"which 0.22 does not send", NULL, NULL, "{'model':'" RETIRED "','effort':'none'}", "{'runsAt':null}"},
    {"a retired model is unknown", NULL, "release: 0.27", "{'model':'" RETIRED "'}",
     "{'warnings':['unknown-model']}"},
    {"the latest Pi answers for a newer model", NULL, NULL, "{'model':'" LATEST "','effort':'high'}",
     "{'runsAt':'high','warnings':[]}"},
    {"a host chooses its Pi", NULL, "pi: 1.11.0", "{'op':'models','filter':'" LATEST "'}",
     "{'models':[{'newer':false}]}"},
    {"an agent cannot", BESIDE_RUNTIME("'context':{'identityPath':'i'}"), "pi: 1.11.0",
     "{'op':'models','filter':'" LATEST "'}", "{'models':[{'newer':true}]}"},
    {"a request chooses the release", NULL, NULL, "{'op':'models','release':'0.27','filter':'" RETIRED "'}",
     "{'models':[]}"},
};

static void is_answered(void **state) {
    const request_row *row = *state;
    if (row->settings)
        write_text(".monocfg.yaml", row->settings);
    const run_result result =
        config_case_run(&(config_case){.config = row->config}, CALL("resolve", "--batch"),
                        str_from(double_quoted(row->request)));
    assert_json_subset(row->answer, result.out);
    assert_lacks(result.out, "hunter");
}

int main(void) {
    ADD_TEST(the_tables_hold_the_data_file_and_no_more);
    ADD_TEST(every_release_has_its_own_pi);
    ADD_TEST(a_suggestion_prefers_a_model_that_stays);
    ADD_TEST(models_follows_the_release);
    ADD_TEST(every_line_of_the_list_starts_with_a_model);
    ADD_ROWS(is_answered, REQUESTS);
    return run_added_tests("catalog");
}
