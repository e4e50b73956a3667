/* The rules on lint's own files. */

RULE(STALE_BASELINE, "stale-baseline", MONOCFG_SEVERITY_NOTE,
    .summary = "An entry of the baseline matches no finding",
    .explanation = "The fault was fixed, or its file or key has another name now. The entry would hide the "
        "fault if it came back, so remove it, or run lint with --update-baseline.",
    .bad = {.file = "baseline.yaml",
        .content = "findings: [{rule: permission-bypass, file: mono-agent.config.json}]"},
    .good = {.file = "baseline.yaml", .content = "findings: []"})
