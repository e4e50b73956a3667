/* Model references, and the advice on a model and its effort wherever the two are set. */
#include "ops/load.h"
#include "support/configs.h"

#define INVALID(name, model, suggestion)                                                                     \
    { name, ON_MODEL(model), .finds = "invalid-model runtime.model" suggestion }
#define ON_OLLAMA(name, model)                                                                               \
    { name, BESIDE_MODEL(model, "'providers':{'ollama':{}}"), .finds = NULL }
#define SUBAGENT(members)                                                                                    \
    BESIDE_RUNTIME("'subagents':{'definitions':[{'name':'a','description':'d','prompt':'p'," members "}]}")

static const config_case references[] = {
    {"one pi: is dropped", ON_MODEL("pi:" GPT), .finds = NULL},
    ON_OLLAMA("an id may hold punctuation", "ollama:~hf.co/a b@v1:8b"),
    ON_OLLAMA("an id may start as an alias does", "ollama:opus-mini"),
    INVALID("no provider", "gpt-5.5", ""),
    INVALID("pi: alone is no provider", "pi:gpt-5.5", ""),
    INVALID("an empty provider", ":gpt-5.5", ""),
    INVALID("a provider that starts with a dash", "-x:m", ""),
    INVALID("a space in the provider", "open ai:m", ""),
    INVALID("an empty id", "openai:", ""),
    INVALID("a space before the id", "openai: gpt-5.5", ""),
    INVALID("a control character", "openai:a\\u0007b", ""),
    INVALID("a NUL", GPT "\\u0000", ""),
    INVALID("claude:", "claude:claude-opus-4-8", " > anthropic:claude-opus-4-8"),
    INVALID("claude-code:", "claude-code:m", " > anthropic:m"),
    INVALID("codex:", "codex:m", " > openai-codex:m"),
    INVALID("codex-cli: behind pi:", "pi:codex-cli:m", " > openai-codex:m"),
    INVALID("vercel:", "vercel:" GPT, " > " GPT),
    INVALID("opencode: around a reference", "opencode:" GPT, " > " GPT),
    INVALID("a slash for the colon", "openai/gpt-5.5", " > " GPT),
    INVALID("a slash after ollama", "ollama/llama3", " > ollama:llama3"),
    INVALID("a slash after an unknown name", "someone/model", ""),
    INVALID("acp:", "acp:agent", ""),
    INVALID("an alias", "anthropic:sonnet", ""),
    INVALID("an alias behind an old prefix", "claude:opus", ""),
    INVALID("an alias after a slash", "anthropic/haiku", ""),
    {"plain opencode: is well formed", ON_MODEL("opencode:no-such-model"),
     .finds = "unknown-model runtime.model"},
    {"a mistyped provider", ON_MODEL("opneai:gpt-5.5"), .finds = "unknown-provider runtime.model > " GPT},
    {"a provider in capitals", ON_MODEL("OpenAI:gpt-5.5"), .finds = "unknown-provider runtime.model > " GPT},
    {"a mistyped id", ON_MODEL("openai-codex:gpt-5.6-tera"), .finds = "unknown-model runtime.model > " TERRA},
    {"a newer model", ON_MODEL("anthropic:claude-opus-5-5"), .finds = "newer-model runtime.model"},
    {"a duplicate behind pi:", IN_RUNTIME("'fallbacks':[{'model':^'pi:" TERRA "'}]"),
     .finds = "duplicate-route runtime.fallbacks[0].model"},
    {"the later of two fallbacks", IN_RUNTIME("'fallbacks':[{'model':'" GPT "'},{'model':^'" GPT "'}]"),
     .finds = "duplicate-route runtime.fallbacks[1].model", .says = "runtime.fallbacks[0].model"},
    {"a string in subagents.models",
     BESIDE_RUNTIME("'subagents':{'enabled':true,'models':['codex:m',{'model':'nobody:m'}]}"),
     .finds = "invalid-model subagents.models[0] > openai-codex:m; unknown-provider(warning) "
              "subagents.models[1].model"},
    {"an unknown provider that is switched off is a note", BESIDE_RUNTIME("'cron':{'model':'nobody:m'}"),
     .finds = "unknown-provider(note) cron.model"},
};

static const config_case efforts[] = {
    {"on the ladder, though it runs as another", AT_EFFORT(TERRA, "minimal"), .finds = NULL},
    {"above the ladder", AT_EFFORT(GPT, "max"), .finds = "effort-unsupported runtime.effort > xhigh",
     .says = "runs at xhigh", .value = "runtime.effort = max from file"},
    {"the nearest is not what runs", AT_EFFORT(GEMMA, "low"),
     .finds = "effort-unsupported runtime.effort > minimal", .says = "runs at high"},
    {"the lower on a tie", AT_EFFORT(GPT, "minimal"), .finds = "effort-unsupported runtime.effort > none"},
    {"ultra", AT_EFFORT(GPT, "ultra"), .finds = "effort-ultra runtime.effort > xhigh", .says = "runs as low"},
    {"ultra with no ladder", AT_EFFORT("openai:unheard-of", "ultra"),
     .finds = "unknown-model runtime.model; effort-ultra runtime.effort > max"},
    {"an unknown model takes any effort", AT_EFFORT("openai:unheard-of", "max"),
     .finds = "unknown-model runtime.model"},
    {"no reasoning", AT_EFFORT(GPT_4O, "low"), .finds = "effort-ignored runtime.effort"},
    {"ultra with no reasoning", AT_EFFORT(GPT_4O, "ultra"), .finds = "effort-ignored runtime.effort"},
    {"none with no reasoning", AT_EFFORT(GPT_4O, "none"), .finds = NULL},
    {"no advice on an invalid model", AT_EFFORT("gpt", "ultra"), .finds = "invalid-model runtime.model"},
    {"a fallback is not judged by the primary's effort",
     IN_RUNTIME("'effort':'max','fallbacks':[{'model':'" GPT_4O "'}]"), .finds = NULL},
    {"a fallback's effort", IN_RUNTIME("'fallbacks':[{'model':'" GPT "','effort':^'max'}]"),
     .finds = "effort-unsupported runtime.fallbacks[0].effort > xhigh"},
    {"a subagent's effort", SUBAGENT("'model':'" GPT_4O "','effort':^'low'"),
     .finds = "effort-ignored subagents.definitions[0].effort"},
    {"a job's effort",
     BESIDE_RUNTIME("'cron':{'jobs':[{'id':'a','expression':'e','prompt':'p','model':'" GPT
                    "','effort':'ultra'}]}"),
     .finds = "effort-ultra cron.jobs[0].effort > xhigh"},
    {"an endpoint's effort",
     BESIDE_RUNTIME("'webhook':{'endpoints':[{'path':'/','model':'" GPT "','effort':'max'}]}"),
     .finds = "effort-unsupported webhook.endpoints[0].effort > xhigh"},
    {"a variable's effort", ON_MODEL(GPT), .environment = WORDS("MONO_AGENT_EFFORT=max"),
     .finds = "effort-unsupported runtime.effort $EFFORT > xhigh"},
};

#define AGENT_ON(runtime, sections)                                                                          \
    "{'runtime':{" runtime "},'context':{'identityPath':'IDENTITY.md'}" sections "}"
#define AGENT(sections) AGENT_ON("'model':'" TERRA "'", "," sections)
#define CHAIN(primary, fallback) AGENT_ON("'model':'" primary "','fallbacks':[{'model':'" fallback "'}]", "")
#define JOB(members) "'cron':{'jobs':[{'id':'a','expression':'0 9 * * *','prompt':'p'," members "}]}"
#define ENDPOINT(on, members) "'webhook':{'enabled':" on ",'endpoints':[{'path':'/a'," members "}]}"
#define PROFILE(members)                                                                                     \
    "'subagents':{'enabled':true,'definitions':[{'name':'a','description':'d','prompt':'p'," members "}]}"
#define MEMORY(provider, model) "'memory':{'path':'m','llm':{'provider':'" provider "','model':'" model "'}}"
#define TYPO "'model':'openai:gpt-5.5x'"
#define OPUS "anthropic:claude-opus-4-8"
#define LAB_OFF "'providers':{'lab':{'type':'ollama','enabled':false}},"

/* What lint makes of the models in an agent. None of these stops a turn. */
typedef struct {
    const char *name, *config;
    const char *finds; /* each finding about a model, as "severity rule path" */
    const char *says;  /* a phrase of the first */
    const char *release;
} agent_row;

static const agent_row agents[] = {
    {"a route outside the catalog", AGENT_ON(TYPO, ""), "error unknown-model runtime.model",
     .says = "refuses to start"},
    {"for another host it only warns", "{'runtime':{" TYPO "}}", "warning unknown-model runtime.model",
     .says = "your host"},
    {"a route of a later release", AGENT_ON("'model':'anthropic:claude-opus-5-5'", ""),
     "error newer-model runtime.model", .says = "comes with mono-agent 0.24"},
    {"that release has it", AGENT_ON("'model':'anthropic:claude-opus-5-5'", ""), "", .release = "0.24"},
    {"a route of no release", AGENT_ON("'model':'anthropic:claude-opus-5-6'", ""),
     "error newer-model runtime.model", .says = "Pi 1.11.0", .release = "latest"},
    {"a route that will go", AGENT_ON("'model':'openai-codex:gpt-5.5'", ""),
     "note model-retired runtime.model", .says = "mono-agent 0.27"},
    {"a route that has gone", AGENT_ON("'model':'openai-codex:gpt-5.5'", ""),
     "error unknown-model runtime.model", .says = "no longer", .release = "0.27"},
    {"a job's model", AGENT(JOB(TYPO)), "error unknown-model cron.jobs[0].model", .says = "refuses to start"},
    {"a job's provider", AGENT(JOB("'model':'nobody:m'")),
     .finds = "error unknown-provider cron.jobs[0].model"},
    {"a job's undeclared provider", AGENT(JOB("'model':'ollama:m'")),
     .finds = "error undeclared-provider cron.jobs[0].model"},
    {"a job's disabled provider", AGENT(LAB_OFF JOB("'model':'lab:m'")),
     .finds = "error invalid-provider cron.jobs[0].model"},
    {"a disabled job", AGENT(JOB("'enabled':false," TYPO)), "warning unknown-model cron.jobs[0].model",
     .says = "switched on"},
    {"the single job", AGENT("'cron':{'enabled':true,'expression':'0 9 * * *','prompt':'p'," TYPO "}"),
     .finds = "error unknown-model cron.model"},
    {"the single job beside a list", AGENT("'cron':{'enabled':true,'jobs':[]," TYPO "}"),
     .finds = "warning unknown-model cron.model"},
    {"an endpoint", AGENT(ENDPOINT("true", TYPO)), .finds = "error unknown-model webhook.endpoints[0].model"},
    {"an endpoint with the webhook off", AGENT(ENDPOINT("false", TYPO)),
     .finds = "warning unknown-model webhook.endpoints[0].model"},
    {"a profile", AGENT(PROFILE(TYPO)), "warning unknown-model subagents.definitions[0].model",
     .says = "starts, and then fails"},
    {"a profile does not hide a job", AGENT(PROFILE("'model':'ollama:m'") "," JOB("'model':'ollama:m'")),
     .finds = "error undeclared-provider cron.jobs[0].model"},
    {"a choice", AGENT("'subagents':{'enabled':true,'models':['openai:gpt-5.5x']}"),
     .finds = "error unknown-model subagents.models[0]"},
    {"a choice with subagents off", AGENT(LAB_OFF "'subagents':{'models':['lab:m','ollama:m']}"),
     .finds = ""},
    {"the memory's model", AGENT(MEMORY("agent-host", "openai:gpt-5.5x")),
     .finds = "error unknown-model memory.llm.model"},
    {"the memory's bare name", AGENT(MEMORY("agent-host", "qwen3")),
     .finds = "error invalid-model memory.llm.model"},
    {"which ollama takes", AGENT(MEMORY("ollama", "qwen3")), .finds = ""},
    {"a job's effort on the primary", AGENT_ON("'model':'" GPT "'", "," JOB("'effort':'max'")),
     "warning effort-unsupported cron.jobs[0].effort", .says = GPT},
    {"a profile's effort on the primary", AGENT_ON("'model':'" GPT_4O "'", "," PROFILE("'effort':'low'")),
     .finds = "warning effort-ignored subagents.definitions[0].effort"},
    {"a profile takes its parent's effort",
     AGENT_ON("'model':'" TERRA "','effort':'max'", "," PROFILE("'model':'" GPT "'")),
     "note effort-unsupported subagents.definitions[0].model", .says = "runs at xhigh"},
    {"a smaller window", CHAIN(OPUS, TERRA), "note fallback-weaker runtime.fallbacks[0].model",
     .says = "272000 tokens"},
    {"a larger one", CHAIN(TERRA, OPUS), .finds = ""},
    {"no images", CHAIN(GPT_4O, "groq:openai/gpt-oss-120b"),
     "note fallback-weaker runtime.fallbacks[0].model", .says = "which cannot read"},
    {"another host's chain", IN_RUNTIME("'fallbacks':[{'model':'openai-codex:gpt-5.5'}]"), .finds = ""},
    {"one provider", CHAIN(TERRA, SOL), .finds = "note single-provider runtime.fallbacks"},
    {"a widened window",
     AGENT_ON("'model':{'model':'" TERRA "','context1M':true},'fallbacks':[{'model':'" GPT "'}]", ""),
     "note fallback-weaker runtime.fallbacks[0].model", .says = "1000000", .release = "0.26"},
};

static const monocfg *load_agent(const char *text, const char *release_name, check_depth depth) {
    static monocfg *loaded;
    monocfg_free(loaded);
    write_text(CONFIG_FILE, double_quoted(text));
    write_text("IDENTITY.md", "An agent.\n");
    loaded =
        config_load(&(load_request){.depth = depth, .options.release = release_name ? release_name : "0.22"});
    return loaded;
}

static void lint_judges_it(void **state) {
    const agent_row *row = *state;
    assert_true(load_agent(row->config, row->release, CHECK_LOAD)->usable);
    const findings *found = &load_agent(row->config, row->release, CHECK_FOLDER)->found;
    buffer summary = {.memory = scratch};
    for (size_t i = 0; i < found->list.count; i++) {
        const finding *item = found->list.items[i];
        if (item->rule < RULE_INVALID_MODEL || item->rule > RULE_UNDECLARED_PROVIDER)
            continue;
        if (row->says && !summary.length)
            assert_contains(item->message, row->says);
        buffer_format(&summary, "%s%s %s %s", summary.length ? "; " : "", SEVERITY_NAMES[item->severity],
                      RULES[item->rule].name, item->path);
    }
    assert_string_equal(buffer_string(&summary), row->finds);
}

#define WIDE(model, truth) "{'model':'" model "','context1M':" truth "}"

static void context_1m_needs_one_value_on_a_model_that_takes_it(void **state) {
    (void)state;
    static const char *const rows[][2] = {
        {AGENT_ON("'model':" WIDE(TERRA, "true") ",'fallbacks':[" WIDE(GPT, "false") "]", ""), ""},
        {AGENT_ON("'model':" WIDE(OPUS, "false"), ""), "invalid-value runtime.model.context1M"},
        {AGENT_ON("'model':" WIDE(GPT, "true"), ",'providers':{'openai':{'type':'lmstudio'}}"),
         "invalid-value runtime.model.context1M"},
        {AGENT_ON("'model':" WIDE(GPT, "true"),
                  ",'subagents':{'enabled':true,'models':[" WIDE(GPT, "false") "]}"),
         "invalid-value subagents.models[0].context1M"},
    };
    for (size_t i = 0; i < COUNT(rows); i++)
        assert_string_equal(findings_summary(load_agent(rows[i][0], "0.26", CHECK_LOAD)), rows[i][1]);
}

static void the_routes_table_shows_what_mono_agent_fills_in(void **state) {
    (void)state;
    load_agent(AGENT_ON("'model':'" GEMMA "'", ""), NULL, CHECK_LOAD);
    const char *report = MONOCFG("doctor").out;
    assert_contains(report, "medium (filled in)  high");
    assert_lacks(report, "has no effort");
    load_agent(ON_MODEL(GEMMA), NULL, CHECK_LOAD);
    assert_contains(MONOCFG("doctor").out, "Route 1 has no effort");
}

int main(void) {
    ADD_ROWS(config_case_holds, references);
    ADD_ROWS(config_case_holds, efforts);
    ADD_ROWS(lint_judges_it, agents);
    ADD_TEST(context_1m_needs_one_value_on_a_model_that_takes_it);
    ADD_TEST(the_routes_table_shows_what_mono_agent_fills_in);
    return run_added_tests("models");
}
