# For a host other than mono-agent, which needs only the routes and the tool policy.
runtime:
  model: anthropic:claude-opus-4-8
  effort: &usual high
  fallbacks:
    - model: openai-codex:gpt-5.6-sol
      effort: *usual
  maxTurns: 25
tools:
  allowedTools: [Read, Glob, Grep, WebSearch]
