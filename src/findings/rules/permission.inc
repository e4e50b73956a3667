/* The rules on the workspace, the tools and what they may touch. */

RULE(WORKSPACE_MISSING, "workspace-missing", MONOCFG_SEVERITY_ERROR,
    .summary = "The workspace is not an existing directory",
    .explanation = "A relative workspace resolves against the config folder, and ~ is not expanded."
        " In lint this is a warning, and an absolute workspace is not looked at.",
    .bad = {.config = "{\"runtime\": {\"workspace\": \"~/agent\"}}"},
    .good = {.config = "{\"runtime\": {\"workspace\": \".\"}}"})
RULE(WORKSPACE_TILDE, "workspace-tilde", MONOCFG_SEVERITY_WARNING,
    .summary = "The workspace lies in a folder that is really named ~",
    .explanation = "mono-agent does not expand ~ in the workspace. A folder of that name is usually left by "
        "a program that did not expand it either.",
    .bad = {.config = "{\"runtime\": {\"workspace\": \"~/\"}}", .link = "~"},
    .good = {.config = "{\"runtime\": {\"workspace\": \".\"}}"})
RULE(PERMISSION_NOT_ENFORCED, "permission-not-enforced", MONOCFG_SEVERITY_WARNING,
    .summary = "The mode plan does not make the agent read-only",
    .explanation = "mono-agent forwards permissionMode and enforces nothing. Restrict the tools "
        "instead, or have your host ask `monocfg permit`.",
    .bad = {.config = "{\"runtime\": {\"permissionMode\": \"plan\"}}"},
    .good = {.config = "{\"tools\": {\"allowedTools\": [\"Read\", \"Glob\", \"Grep\"]}}"})
RULE(PERMISSION_BYPASS, "permission-bypass", MONOCFG_SEVERITY_WARNING,
    .summary = "The mode bypassPermissions removes every approval",
    .explanation = "A host that honours the mode runs each tool call without asking. Raise the rule"
        " to an error to keep the mode out of a repository.",
    .bad = {.config = "{\"runtime\": {\"permissionMode\": \"bypassPermissions\"}}"},
    .good = {.config = "{\"runtime\": {\"permissionMode\": \"acceptEdits\"}}"})
RULE(WORKSPACE_TOO_WIDE, "workspace-too-wide", MONOCFG_SEVERITY_WARNING, .stops_agent = true,
    .summary = "The workspace is the home folder or above it",
    .explanation = "The workspace is the default root for reading and writing, so the agent could "
        "reach every file of its user. lint does not check this.",
    .bad = {.config = "{\"runtime\": {\"workspace\": \"/\"}}"},
    .good = {.config = "{\"runtime\": {\"workspace\": \".\"}}"})
RULE(DENY_WRITE_REPLACED, "deny-write-replaced", MONOCFG_SEVERITY_WARNING,
    .summary = "A custom sandbox.denyWrite drops a default protection",
    .explanation = "The list replaces the defaults and does not add to them. Without them the agent"
        " can rewrite its secrets, or plant a git hook. mono-agent starts each pattern at the workspace and reads"
        " ** as any text, so **/.git/config does not cover .git/config.",
    .bad = {.config = "{\"sandbox\": {\"denyWrite\": [\"keys/**\"]}}"},
    .good = {.config = "{\"sandbox\": {\"denyWrite\":\n"
        "  [\"keys/**\", \".env\", \".env.*\", \".git/config\", \".git/hooks/**\"]}}"})
RULE(TOOL_NAME_CASE, "tool-name-case", MONOCFG_SEVERITY_WARNING,
    .summary = "A tool name differs from a built-in one only in case",
    .explanation = "Tool names are case-sensitive, so in mono-agent the entry allows or denies nothing.",
    .bad = {.config = "{\"tools\": {\"disallowedTools\": [\"bash\"]}}"},
    .good = {.config = "{\"tools\": {\"disallowedTools\": [\"Bash\"]}}"})
RULE(MATCHES_NOTHING, "matches-nothing", MONOCFG_SEVERITY_WARNING,
    .summary = "An entry of a tool list or of sandbox.denyWrite can never match",
    .explanation = "mono-agent compares whole tool names, so a misspelt name, a removed tool or a rule such as "
        "Bash(rm *) allows or denies nothing. In denyWrite it knows only *, ** and ?. A runtime-only config "
        "may name tools of its own host, so there a plain word is reported only if it is close to a known one.",
    .bad = {.config = "{\"tools\": {\"disallowedTools\": [\"Bash(rm *)\"]}}"},
    .good = {.config = "{\"tools\": {\"disallowedTools\": [\"Bash\"]}}"})
RULE(WORKSPACE_SYMLINK, "workspace-symlink", MONOCFG_SEVERITY_NOTE,
    .summary = "The workspace is a symbolic link",
    .explanation = "The directory that it names at load is the boundary. If the link is changed "
        "later, every path is denied until the config is loaded again.",
    .bad = {.config = "{\"runtime\": {\"workspace\": \"current\"}}", .link = "current"},
    .good = {.config = "{\"runtime\": {\"workspace\": \".\"}}"})
