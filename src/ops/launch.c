/* The operation `launch`: the arguments for Claude Code or Codex, and the record of them. */
#include "launch/launch.h"
#include "launch/record.h"
#include "ops/operation.h"

/* Why the members do not go together, or NULL. */
static const char *refuse_members(const request *asked) {
    const bool uses_config = request_flag(asked, "config");
    if (!request_text(asked, "provider").length)
        return "the provider is empty; name claude, codex or another program";
    if (uses_config && !asked->config)
        return CONFIG_NOT_LOADED;
    if (!request_flag(asked, "fill"))
        return request_node(asked, "requested") ? "requested needs fill; for a new launch, use remembered"
                                                : NULL;
    if (uses_config || request_node(asked, "flags") || request_node(asked, "remembered") ||
        request_node(asked, "hook"))
        return "fill cannot be used with config, flags, remembered or hook";
    return NULL;
}

static const char *answer_launch(request *asked) {
    const char *refusal = refuse_members(asked);
    if (refusal)
        return refusal;
    const bool fills = request_flag(asked, "fill");
    const char *origin = fills ? "requested" : "remembered";
    string_list notes = {0};
    const monocfg_launch_request given = {
        .size = sizeof given,
        .flags =
            (fills ? MONOCFG_LAUNCH_FILL : 0U) | (request_flag(asked, "lossy") ? MONOCFG_LAUNCH_LOSSY : 0U),
        .provider = request_text(asked, "provider").data,
        .arguments = request_strings(asked, "args"),
        .provider_flags = request_text(asked, "flags").data,
        .picked = record_read(asked->memory, request_node(asked, origin), origin, &notes),
        .config = request_flag(asked, "config") ? asked->config : NULL,
        .environment = asked->config ? asked->config->options->environment : NULL,
        .hook_program = request_text(asked, "hook").data};
    const monocfg_launch launch = launch_decide(asked->memory, &given, (launch_context){.notes = notes});
    if (!launch.error)
        launch_write_members(asked->json, &launch);
    return launch.error;
}

const operation LAUNCH_OPERATION = {
    .name = "launch",
    .members = MEMBERS({"provider", .kind = NODE_STRING, .required = true, .no_nul = true},
                       {"args", .kind = NODE_ARRAY}, {"flags", .kind = NODE_STRING, .no_nul = true},
                       {"remembered", .kind = NODE_OBJECT}, {"config", .kind = NODE_BOOLEAN},
                       {"lossy", .kind = NODE_BOOLEAN}, {"hook", .kind = NODE_STRING, .no_nul = true},
                       {"fill", .kind = NODE_BOOLEAN}, {"requested", .kind = NODE_OBJECT}),
    .answer = answer_launch,
};
