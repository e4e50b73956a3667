/* A turn's route, effort and chain, as `resolve` gives and explains them. */
#include "support/configs.h"

#include <regex.h>

#define CHAIN                                                                                                \
    IN_RUNTIME("'effort':'medium','fallbacks':[{'model':'" SOL                                               \
               "','effort':'xhigh','attempts':3},{'model':'" GEMMA "'}]")
#define OPUS "anthropic:claude-opus-4-8"

typedef struct {
    const char *name, *config;
    const char *const *arguments;
    const char *turn;
    const char *explanation; /* a phrase of the text */
} turn_row;

static const turn_row turns[] = {
    {"the configured turn", CHAIN, WORDS("hello"),
     "{'model':'" TERRA
     "','effort':'medium','source':'config','keyword':null,'overridden':false,'warnings':[],"
     "'permissionMode':'default','maxTurns':0,'retry':{'backoffMs':1000,'maxBackoffMs':15000},'chain':["
     "{'model':'" TERRA "','effort':'medium','attempts':2},{'model':'" SOL "','effort':'xhigh','attempts':3},"
     "{'model':'" GEMMA "','effort':null,'thinkingLevel':null,'runsAt':null,'attempts':1}]}",
     "from runtime.effort (line 1)"},
    {"the run's settings are forwarded",
     IN_RUNTIME("'permissionMode':'plan','maxTurns':12,'retry':{'primaryAttempts':1,'backoffMs':0,'"
                "maxBackoffMs':9}"),
     WORDS("hello"),
     "{'permissionMode':'plan','maxTurns':12,'retry':{'backoffMs':0,'maxBackoffMs':9},'chain':[{'attempts':1}"
     "]}",
     "plan"},
    {"no effort", ON_MODEL(GEMMA), WORDS("hello"),
     "{'effort':null,'thinkingLevel':null,'source':'provider-default'}",
     "fills in medium, which runs at high"},
    {"the primary by name", CHAIN, WORDS("--model=pi:" TERRA),
     "{'model':'" TERRA "','effort':'medium','source':'config','overridden':true,'chain':[{},{},{}]}",
     "from --model"},
    {"a fallback keeps its effort", CHAIN, WORDS("--model=" SOL),
     "{'effort':'xhigh','source':'fallback','chain':[{'model':'" SOL "','attempts':2},{'model':'" GEMMA
     "'}]}",
     "runtime.fallbacks[0].effort"},
    {"a fallback never inherits", CHAIN, WORDS("--model=" GEMMA),
     "{'effort':null,'source':'provider-default','chain':[{'model':'" GEMMA "'},{'model':'" SOL "'}]}",
     "never inherits"},
    {"another model inherits", CHAIN, WORDS("--model=" GPT),
     "{'effort':'medium','source':'inherited','chain':[{'model':'" GPT "'},{'model':'" SOL "'},{}]}",
     "inherited"},
    {"unless its ladder lacks the effort", AT_EFFORT(TERRA, "max"), WORDS("--model=" GPT),
     "{'effort':null,'source':'provider-default'}", "does not admit"},
    {"no reasoning admits not even none", AT_EFFORT(TERRA, "none"), WORDS("--model=" GPT_4O),
     "{'effort':null,'thinkingLevel':'off','runsAt':'off'}", "does not reason"},
    {"an unknown model is permissive", AT_EFFORT(TERRA, "max"), WORDS("--model=acme:large"),
     "{'effort':'max','thinkingLevel':'xhigh','runsAt':null,'warnings':['unknown-model']}", "unknown-model"},
    {"a local model is known", BESIDE_RUNTIME("'providers':{'ollama':{}}"),
     WORDS("--model=ollama:qwen3", "think"), "{'thinkingLevel':'high','runsAt':null,'warnings':[]}",
     "not known"},
    {"an explicit effort beats the route", CHAIN, WORDS("--model=" SOL, "--effort=low"),
     "{'effort':'low','source':'explicit','overridden':true}", "from --effort"},
    {"a keyword raises it", CHAIN, WORDS("--effort=low", "Extra Think"),
     "{'effort':'xhigh','source':'keyword','keyword':'Extra Think'}", "raises"},
    {"unless keywords are off", CHAIN, WORDS("--effort=low", "--no-keywords", "think"),
     "{'effort':'low','source':'explicit','keyword':null}", "--no-keywords"},
    {"a keyword raises no effort", ON_MODEL(TERRA), WORDS("what do you think?"),
     "{'effort':'high','overridden':true}", "this turn only"},
    {"a keyword stays with its route", CHAIN, WORDS("think, ultrathink, ultra think"),
     "{'keyword':'ultrathink','chain':[{'effort':'max','runsAt':'max'},{'effort':'xhigh'},{'effort':null}]}",
     "raises"},
    {"an equal keyword changes nothing", AT_EFFORT(TERRA, "high"), WORDS("think"),
     "{'source':'config','keyword':'think','overridden':false}", "never lowers"},
    {"a raised max meets the ceiling", ON_MODEL(GPT), WORDS("ultrathink"),
     "{'effort':'max','thinkingLevel':'xhigh'}", "has no max"},
    {"ultra outranks every keyword and runs as low", AT_EFFORT(TERRA, "ultra"), WORDS("ultrathink"),
     "{'effort':'ultra','thinkingLevel':'low','runsAt':'low','overridden':false}", "Pi has no ultra"},
    {"none turns thinking off", AT_EFFORT(OPUS, "none"), WORDS("hello"),
     "{'effort':'none','source':'config','thinkingLevel':'off','runsAt':'off'}", "handed off"},
    {"Pi moves a level that the model lacks", AT_EFFORT(GEMMA, "low"), WORDS("hello"),
     "{'thinkingLevel':'low','runsAt':'high'}", "sends high"},
    {"what Pi sends may not be known", AT_EFFORT(TERRA, "none"), WORDS("hello"),
     "{'thinkingLevel':'off','runsAt':null}", "not known"},
};

static const char *resolved(const turn_row *row, const char *format) {
    const char *words[8] = {(PROGRAM), "resolve", format};
    for (size_t i = 0; row->arguments[i]; i++)
        words[3 + i] = row->arguments[i];
    const run_result run = config_case_run(&(config_case){.config = row->config}, words, (str){0});
    assert_string_equal(run.err, "");
    assert_int_equal(run.status, 0);
    return run.out;
}

static void turn_is_resolved(void **state) {
    const turn_row *row = *state;
    assert_json_subset(row->turn, resolved(row, "--format=json"));
    assert_contains(resolved(row, "--format=text"), row->explanation);
}

static void the_event_is_run_config(void **state) {
    (void)state;
    const char *event = resolved(&(turn_row){.arguments = WORDS("think")}, "--format=event");
    assert_json_subset("{'type':'run_config','model':'" TERRA "','effort':'high','overridden':true}", event);
    regex_t stamp;
    assert_int_equal(
        regcomp(&stamp, "\"timestamp\":\"[0-9]{4}(-[0-9]{2}){2}T[0-9:]{8}\\.[0-9]{3}Z\"", REG_EXTENDED), 0);
    const int match = regexec(&stamp, event, 0, NULL, 0);
    regfree(&stamp);
    assert_int_equal(match, 0);
    assert_lacks(resolved(&(turn_row){.arguments = WORDS("hello")}, "--format=event"), "effort");
}

static void a_piped_message_is_bytes(void **state) {
    (void)state;
    const run_result run =
        config_case_run(&(config_case){0}, CALL("resolve", "--json", "-"), STR("\0\xFF ultra\r\nthink\0"));
    assert_json_subset("{'effort':'max','keyword':'ultra\\r\\nthink'}", run.out);
}

static void each_effort_has_its_thinking_level(void **state) {
    (void)state;
    static const char *const models[][2] = {{TERRA, "off minimal low medium high xhigh max low "},
                                            {GPT, "off minimal low medium high xhigh xhigh low "},
                                            {GPT_4O, "off off off off off off off off "}};
    const monocfg *config = config_case_load(&(config_case){0});
    for (size_t i = 0; i < COUNT(models); i++) {
        buffer levels = {.memory = scratch};
        for (monocfg_effort effort = MONOCFG_EFFORT_NONE; effort <= MONOCFG_EFFORT_ULTRA; effort++) {
            const monocfg_request request = {
                .size = sizeof request, .model = models[i][0], .effort = monocfg_effort_name(effort)};
            monocfg_turn turn = MONOCFG_INIT(monocfg_turn);
            assert_int_equal(monocfg_resolve(config, &request, &turn), MONOCFG_OK);
            buffer_format(&levels, "%s ", monocfg_level_name(turn.thinking_level));
        }
        assert_string_equal(buffer_string(&levels), models[i][1]);
    }
}

static const char *const MODELS[] = {TERRA, SOL, GPT, GEMMA, GPT_4O, "openai:unheard-of"};

typedef struct {
    const monocfg *config;
    size_t route_count; /* the routes are the first of MODELS */
    monocfg_effort efforts[COUNT(MODELS)];
} random_chain;

static monocfg_effort random_effort(void) {
    return random_below(3) ? (monocfg_effort)(1 + random_below(MONOCFG_EFFORT_ULTRA)) : MONOCFG_EFFORT_UNSET;
}

static random_chain make_chain(void) {
    random_chain chain = {.route_count = 1 + random_below(COUNT(MODELS))};
    buffer text = {.memory = scratch};
    for (size_t i = 0; i < chain.route_count; i++) {
        buffer_format(&text, "%s{'model':'%s'", i == 0 ? "{'runtime':" : i == 1 ? "" : ",", MODELS[i]);
        if ((chain.efforts[i] = random_effort()))
            buffer_format(&text, ",'effort':'%s'", monocfg_effort_name(chain.efforts[i]));
        buffer_puts(&text, i ? "}" : ",'fallbacks':[");
    }
    buffer_puts(&text, "]}}");
    chain.config = config_case_load(&(config_case){.config = buffer_string(&text)});
    return chain;
}

static void assert_fallbacks_keep_their_own(const random_chain *chain, const monocfg_turn *turn) {
    monocfg_route step = MONOCFG_INIT(monocfg_route);
    size_t index = 1;
    for (size_t i = 1; i < chain->route_count; i++) {
        if (strcmp(MODELS[i], turn->model) == 0)
            continue;
        assert_int_equal(monocfg_route_at(chain->config, turn, index++, &step), MONOCFG_OK);
        assert_string_equal(step.model, MODELS[i]);
        assert_int_equal(step.effort, chain->efforts[i]);
    }
    assert_int_equal(turn->route_count, index);
    assert_int_equal(monocfg_route_at(chain->config, turn, index, &step), MONOCFG_NOT_FOUND);
}

static void a_keyword_never_lowers_and_no_fallback_inherits(void **state) {
    (void)state;
    static const char *const messages[] = {"rethinking", "think", "extrathink", "think ultra think"};
    random_chain chain = {0};
    for (size_t round = 0; round < 10000; round++) {
        if (round % 50 == 0)
            chain = make_chain();
        monocfg_request request = {.size = sizeof request, .model = RANDOM_PICK(MODELS)};
        request.effort = monocfg_effort_name(random_effort());
        monocfg_turn plain = MONOCFG_INIT(monocfg_turn), raised = plain;
        assert_int_equal(monocfg_resolve(chain.config, &request, &plain), MONOCFG_OK);
        request.message = RANDOM_PICK(messages);
        request.message_length = strlen(request.message);
        assert_int_equal(monocfg_resolve(chain.config, &request, &raised), MONOCFG_OK);
        const monocfg_effort asked = monocfg_keyword_effort(request.message, request.message_length);
        const bool higher = monocfg_effort_rank(asked) > monocfg_effort_rank(plain.effort);
        assert_int_equal(raised.effort, higher ? asked : plain.effort);
        assert_int_equal(raised.source, higher ? MONOCFG_SOURCE_KEYWORD : plain.source);
        assert_fallbacks_keep_their_own(&chain, &raised);
    }
}

int main(void) {
    ADD_ROWS(turn_is_resolved, turns);
    ADD_TEST(the_event_is_run_config);
    ADD_TEST(a_piped_message_is_bytes);
    ADD_TEST(each_effort_has_its_thinking_level);
    ADD_TEST(a_keyword_never_lowers_and_no_fallback_inherits);
    return run_added_tests("resolve");
}
