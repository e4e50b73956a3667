/* The rules on cron jobs, webhooks and subagents. */

#define JOB_EXAMPLE(lines, prompt) \
    {.config = "{\"context\": {\"identityPath\": \"IDENTITY.md\"}}", \
     .file = "cron/digest.md", .content = "---\n" lines "\n---\n" prompt "\n"}

RULE(INVALID_JOB, "invalid-job", MONOCFG_SEVERITY_ERROR,
    .summary = "A cron job, webhook endpoint or subagent is not written as mono-agent needs it",
    .explanation = "It lacks a required part, repeats the id, name or path of another, is over a limit, "
        "or has a path, name or tool that mono-agent refuses. One such job, even a disabled one, stops "
        "every job of its kind.",
    .bad = JOB_EXAMPLE("timezone: UTC", "List the open orders."),
    .good = JOB_EXAMPLE("expression: 0 9 * * *", "List the open orders."))
RULE(INVALID_SCHEDULE, "invalid-schedule", MONOCFG_SEVERITY_ERROR,
    .summary = "A cron job's expression or time zone is not valid",
    .explanation = "An expression has five fields: minute, hour, day, month and weekday. A zone is a "
        "name such as Europe/Lisbon, or an offset. One bad schedule, even in a disabled job, keeps the "
        "whole cron channel from starting. It is only a note while every job is off.",
    .bad = JOB_EXAMPLE("expression: 0 25 * * *", "List the open orders."),
    .good = JOB_EXAMPLE("expression: 0 23 * * *", "List the open orders."))
RULE(DOUBTFUL_SCHEDULE, "doubtful-schedule", MONOCFG_SEVERITY_WARNING,
    .summary = "A schedule works only on some installations, or not as it seems to",
    .explanation = "mono-agent reads expressions with the cron-parser package, whose version depends on "
        "the day of the install, and the versions refuse different things. It is a note for a valid "
        "schedule that often surprises: a day beside a weekday, a step larger than its field, or a zone "
        "such as BST, which is Bangladesh.",
    .bad = JOB_EXAMPLE("expression: 0 9 * * SAT-SUN", "List the open orders."),
    .good = JOB_EXAMPLE("expression: 0 9 * * SAT,SUN", "List the open orders."))
RULE(UNDELIVERED_RESULT, "undelivered-result", MONOCFG_SEVERITY_WARNING,
    .summary = "A job runs, but its result is sent to nobody",
    .explanation = "A result is sent when notify is true and notifyConversationId names a chat that a "
        "running channel allows. The destination may be left out only if the agent knows exactly one chat.",
    .bad = JOB_EXAMPLE("expression: 0 9 * * *\nnotifyConversationId: web:new", "List the open orders."),
    .good = JOB_EXAMPLE("expression: 0 9 * * *\nnotify: true\nnotifyConversationId: web:new",
        "List the open orders."))
RULE(PROMPT_RAISES_EFFORT, "prompt-raises-effort", MONOCFG_SEVERITY_WARNING,
    .summary = "A word in a job's prompt raises its effort on every run",
    .explanation = "mono-agent 0.22 scans the prompt of a cron job or webhook for the same keywords as a "
        "person's message, so an innocent \"think\" makes each run slower and dearer.",
    .bad = JOB_EXAMPLE("expression: 0 9 * * *\neffort: low", "List what you think changed."),
    .good = JOB_EXAMPLE("expression: 0 9 * * *\neffort: low", "List what changed."))

#undef JOB_EXAMPLE
