/* Model references, and the advice on a model and its effort wherever the two are set. */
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
     BESIDE_RUNTIME("'subagents':{'models':['codex:m',{'model':'nobody:m'}]}"),
     .finds =
         "invalid-model subagents.models[0] > openai-codex:m; unknown-provider subagents.models[1].model"},
    {"a job's unknown provider is a note", BESIDE_RUNTIME("'cron':{'model':'nobody:m'}"),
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

int main(void) {
    ADD_ROWS(config_case_holds, references);
    ADD_ROWS(config_case_holds, efforts);
    return run_added_tests("models");
}
