/* Declared providers, their addresses, and what their models can do. */
#include "support/configs.h"

#define PROVIDERS(model, entries) BESIDE_MODEL(model, "'providers':{" entries "}")
#define LAB(members) PROVIDERS("lab:m", "'lab':{" members "}")
#define CAPABLE(type, members) LAB("'type':'" type "','models':[{'name':'m','capabilities':{" members "}}]")
#define CAPABILITY "providers.lab.models[0].capabilities."

static const config_case declarations[] = {
    {"an empty entry for a catalog provider", PROVIDERS(GPT, "'openai':{}"), .finds = NULL},
    {"the list form", PROVIDERS("lab:m", "'local':[{'id':'lab','type':'ollama'}]"), .finds = NULL},
    {"the list form implies no type", PROVIDERS("ollama:m", "'local':[{'id':'ollama'}]"),
     .finds = "missing-key providers.local[0].type"},
    {"an entry with no id", PROVIDERS("lab:m", "'local':[{'type':'ollama'}]"),
     .finds = "missing-key providers.local[0].id"},
    {"declared twice", PROVIDERS(GPT, "'ollama':{},'local':[{^'id':'ollama','type':'ollama'}]"),
     .finds = "invalid-provider providers.local[0].id", .says = "twice"},
    {"unknown and untyped", PROVIDERS("lab:m", "^'lab':{}"), .finds = "invalid-provider providers.lab",
     .says = "needs a type"},
    {"an invisible character in the name", PROVIDERS(GPT, "'ollama\\u200b':{}"),
     .finds = "invalid-provider providers.ollama\u200b", .says = "U+200B"},
    {"a bad type", LAB("'type':'olama'"), .finds = "invalid-value providers.lab.type > ollama"},
    {"a mistyped type key", LAB("'tpye':'ollama'"), .finds = "unknown-key providers.lab.tpye > type"},
    {"openai_compat with no address", LAB("'type':'openai_compat'"),
     .finds = "invalid-provider providers.lab", .says = "baseUrl"},
    {"a mistyped address key", LAB("'type':'openai_compat','base_url':'http://localhost'"),
     .finds = "unknown-key providers.lab.base_url > baseUrl"},
    {"a trusted public host", LAB("'type':'ollama','baseUrl':'https://llm.example','trustPublicUrl':true"),
     .finds = NULL},
    {"trust without https", LAB("'type':'ollama','baseUrl':^'http://llm.example','trustPublicUrl':true"),
     .finds = "invalid-provider providers.lab.baseUrl", .says = "https"},
    {"https without trust", LAB("'type':'ollama','baseUrl':'https://llm.example','trustPublicUrl':false"),
     .finds = "invalid-provider providers.lab.baseUrl", .says = "trustPublicUrl"},
    {"trust of the wrong type",
     LAB("'type':'ollama','baseUrl':'https://llm.example','trustPublicUrl':'true'"),
     .finds = "wrong-type providers.lab.trustPublicUrl"},
    {"a route to a disabled provider", PROVIDERS("ollama:m", "'ollama':{'enabled':false}"),
     .finds = "invalid-provider runtime.model"},
    {"a route to a disabled model",
     LAB("'type':'ollama','models':[{'name':'n','alias':'m','enabled':false}]"),
     .finds = "invalid-provider runtime.model"},
    {"a disabled provider that no route uses", PROVIDERS(GPT, "'ollama':{'enabled':false}"), .finds = NULL},
    {"a declared name is suggested", PROVIDERS("gatway:m", "'gateway':{'type':'ollama'}"),
     .finds = "unknown-provider runtime.model > gateway:m"},
    {"a mistyped sibling is no provider", PROVIDERS(GPT, "'piNativ':{}"),
     .finds = "unknown-key providers.piNativ > piNative"},
    {"a bad section hides its providers", BESIDE_MODEL("lab:m", "'providers':[]"),
     .finds = "wrong-type providers"},
    {"so does a mistyped one", BESIDE_MODEL("ollama:m", "'provders':{'ollama':{}}"),
     .finds = "unknown-key provders > providers"},
    {"undeclared, once a provider",
     IN_RUNTIME("'fallbacks':[{'model':^'ollama:a'},{'model':'ollama:b'},{'model':'lmstudio:a'}]"),
     .finds =
         "undeclared-provider runtime.fallbacks[0].model; undeclared-provider runtime.fallbacks[2].model"},
    {"undeclared in an agent config", BESIDE_MODEL("ollama:m", "'agent':{}"),
     .finds = "undeclared-provider(error) runtime.model"},
    {"capabilities are open", CAPABLE("ollama", "'house_style':1"), .finds = NULL},
    {"but a near miss is reported", CAPABLE("ollama", "^'resoning':true"),
     .finds = "ignored-value " CAPABILITY "resoning > reasoning"},
    {"a mode for want of reasoning", CAPABLE("lmstudio", "'reasoning_mode':'effort'"),
     .finds = "ignored-value " CAPABILITY "reasoning_mode", .says = "\"reasoning\": true"},
    {"levels for want of reasoning", CAPABLE("lmstudio", "'reasoning_levels':['low']"),
     .finds = "ignored-value " CAPABILITY "reasoning_levels"},
    {"levels for want of a mode", CAPABLE("ollama", "'reasoning_levels':['low']"),
     .finds = "ignored-value " CAPABILITY "reasoning_levels"},
    {"a bad capability is one finding", CAPABLE("lmstudio", "'reasoning':'yes','reasoning_mode':'effort'"),
     .finds = "ignored-value " CAPABILITY "reasoning"},
};

typedef struct {
    const char *name;
    const char *const *urls;
    const char *problem;
} address_row;

static const address_row addresses[] = {
    {"private names", WORDS("http://localhost", "HTTPS://LOCALHOST:8443/v1", "http://host.docker.internal:1"),
     NULL},
    {"private IPv4",
     WORDS("http://127.255.0.1", "http://10.0.0.0", "http://172.16.0.0", "http://172.31.255.255",
           "http://192.168.9.9", "http://100.64.0.0", "http://100.127.255.255:65535"),
     NULL},
    {"private IPv6", WORDS("http://[::1]:80", "http://[fc00::1]", "http://[fdff::1]", "http://[febf::1]"),
     NULL},
    {"just outside the private ranges",
     WORDS("http://128.0.0.1", "http://11.0.0.0", "http://172.15.255.255", "http://172.32.0.0",
           "http://192.169.0.0", "http://100.63.255.255", "http://100.128.0.0", "http://[::2]",
           "http://[fe00::1]", "http://[fec0::1]"),
     "public host"},
    {"public names that look private",
     WORDS("http://localhost.example", "http://10.0.0.1.example", "http://localhost@llm.example",
           "http://llm.example/@localhost", "http://llm.example#@localhost",
           "http://llm.example\\\\@localhost"),
     "public host"},
    {"not http",
     WORDS("", "localhost:11434", "ftp://localhost", "http://", "http://localhost:65536",
           "http://localhost:x", "http://[::1", "http://local host"),
     "not an http"},
};

/* The addresses are only parsed. */
static void address_is_judged(void **state) {
    const address_row *row = *state;
    for (const char *const *url = row->urls; *url; url++)
        config_case_check(
            &(config_case){.config = arena_format(scratch, LAB("'type':'ollama','baseUrl':'%s'"), *url),
                           .finds = row->problem ? "invalid-provider providers.lab.baseUrl" : NULL,
                           .says = row->problem});
}

typedef struct {
    const char *name, *config;
    const char *admits; /* the efforts that the model inherits */
} capability_row;

#define EVERY_EFFORT "none minimal low medium high xhigh max ultra "
#define TOGGLE "none high "
#define ON_OLLAMA(id) PROVIDERS("ollama:" id, "'ollama':{}")

static const capability_row capabilities[] = {
    {"no entry, no hint", ON_OLLAMA("llama3"), ""},
    {"gpt-oss", ON_OLLAMA("GPT-OSS:20b"), "low medium high "},
    {"deepseek", ON_OLLAMA("deepseek-r1"), TOGGLE},
    {"qwen", ON_OLLAMA("hf.co/Qwen3"), TOGGLE},
    {"qwq", ON_OLLAMA("qwq"), TOGGLE},
    {"thinking", ON_OLLAMA("k2-thinking"), TOGGLE},
    {"reasoning", ON_OLLAMA("phi4-reasoning"), TOGGLE},
    {"a hint in the family", CAPABLE("ollama", "'family':'gpt-oss','reasoning':true"), "low medium high "},
    {"false beats a hint", CAPABLE("ollama", "'family':'qwen','reasoning':false"), ""},
    {"the mode none beats true", CAPABLE("lmstudio", "'reasoning':true,'reasoning_mode':'none'"), ""},
    {"a mode beats a hint", CAPABLE("ollama", "'family':'gpt-oss','reasoning_mode':'toggle'"), TOGGLE},
    {"a mode with no levels", CAPABLE("ollama", "'reasoning_mode':'effort'"), EVERY_EFFORT},
    {"a mode with levels", CAPABLE("ollama", "'reasoning_mode':'effort','reasoning_levels':['max','low']"),
     "low max "},
    {"true on ollama", CAPABLE("ollama", "'reasoning':true"), TOGGLE},
    {"advertised", CAPABLE("ollama", "'advertised_capabilities':['tools','thinking']"), TOGGLE},
    {"true on lmstudio", CAPABLE("lmstudio", "'reasoning':true"), "none low medium high xhigh "},
    {"a toggle on lmstudio", CAPABLE("lmstudio", "'reasoning':true,'reasoning_mode':'toggle'"), TOGGLE},
    {"lmstudio takes no hint", PROVIDERS("lmstudio:qwen3", "'lmstudio':{}"), ""},
    {"the first match, by alias",
     LAB("'type':'ollama','models':[{'name':'n','alias':'m','capabilities':{'reasoning':true}},{'name':'m'}"
         "]"),
     TOGGLE},
    {"a hint is in the reference, not the name",
     LAB("'type':'ollama','models':[{'name':'qwen','alias':'m'}]"), ""},
    {"a type hides the catalog",
     PROVIDERS(GPT, "'openai':{'type':'openai_compat','baseUrl':'http://localhost'}"), ""},
    {"no type leaves the catalog", PROVIDERS(GEMMA, "'google':{}"), "minimal high "},
    {"undeclared is unknown", ON_MODEL("ollama:llama3"), EVERY_EFFORT},
};

/* The row's model is asked for, while variables make another the primary. */
static void model_admits_its_efforts(void **state) {
    const capability_row *row = *state;
    monocfg_value model = MONOCFG_INIT(monocfg_value);
    monocfg_value_get(config_case_load(&(config_case){.config = row->config}), "runtime.model", &model);
    const monocfg_request request = {.size = sizeof request,
                                     .model = arena_format(scratch, "%s", model.string)};
    buffer admitted = {.memory = scratch};
    for (monocfg_effort effort = MONOCFG_EFFORT_NONE; effort <= MONOCFG_EFFORT_ULTRA; effort++) {
        const char *variable = arena_format(scratch, "MONO_AGENT_EFFORT=%s", monocfg_effort_name(effort));
        const config_case given = {.config = row->config,
                                   .environment = WORDS("MONO_AGENT_MODEL=" TERRA, variable)};
        monocfg_turn turn = MONOCFG_INIT(monocfg_turn);
        assert_int_equal(monocfg_resolve(config_case_load(&given), &request, &turn), MONOCFG_OK);
        if (turn.effort == effort)
            buffer_format(&admitted, "%s ", monocfg_effort_name(effort));
    }
    assert_string_equal(buffer_string(&admitted), row->admits);
}

int main(void) {
    ADD_ROWS(config_case_holds, declarations);
    ADD_ROWS(address_is_judged, addresses);
    ADD_ROWS(model_admits_its_efforts, capabilities);
    return run_added_tests("providers");
}
