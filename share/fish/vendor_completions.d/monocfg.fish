# Written by `make generate` from the tables in src/. Edit those, not this file.

# Whether the first command on the line is one of the arguments; none stands for no command.
function __monocfg_at
    for word in (commandline -opc)[2..]
        if contains -- $word init doctor validate jobs lint diff test migrate resolve permit launch drift hook models keys rules schema
            contains -- $word $argv
            return
        end
    end
    contains none $argv
end

function __monocfg_models
    monocfg models --color never 2>/dev/null | cut -d ' ' -f 1
end

complete -c monocfg -n '__monocfg_at none' -l color -d "use colour" -r -k -f -a 'auto always never'
complete -c monocfg -n '__monocfg_at none' -s h -l help -d "show the options and some examples" -f
complete -c monocfg -n '__monocfg_at none' -s V -l version -d "show our version and the catalog's" -f

complete -c monocfg -n '__monocfg_at none' -d "Write a new agent: its config, identity and workspace" -f -a 'init'
complete -c monocfg -n '__monocfg_at init' -f -a '(__fish_complete_directories)'
complete -c monocfg -n '__monocfg_at init' -l model -d "the model, as provider:model" -r -k -f -a '(__monocfg_models)'
complete -c monocfg -n '__monocfg_at init' -l effort -d "the effort" -r -k -f -a 'none minimal low medium high xhigh max ultra'
complete -c monocfg -n '__monocfg_at init' -l fallback -d "a model to fall back on; may be repeated" -r -k -f -a '(__monocfg_models)'
complete -c monocfg -n '__monocfg_at init' -l settings -d "read this in place of the nearest .monocfg.yaml" -r -k -F
complete -c monocfg -n '__monocfg_at init' -l release -d "the release of mono-agent, such as 0.27 or latest" -r -k -f -a '0.22 0.23 0.24 0.25 0.26 0.27 latest'
complete -c monocfg -n '__monocfg_at init' -l color -d "use colour" -r -k -f -a 'auto always never'
complete -c monocfg -n '__monocfg_at init' -s h -l help -d "show the options and some examples" -f
complete -c monocfg -n '__monocfg_at init' -s V -l version -d "show our version and the catalog's" -f

complete -c monocfg -n '__monocfg_at none' -d "Show what an agent will run with on this machine, and every finding" -f -a 'doctor validate'
complete -c monocfg -n '__monocfg_at doctor validate' -F
complete -c monocfg -n '__monocfg_at doctor validate' -l strict -d "fail on warnings too" -f
complete -c monocfg -n '__monocfg_at doctor validate' -l config -d "the config, its folder, or - for standard input" -r -k -F
complete -c monocfg -n '__monocfg_at doctor validate' -l consumer -d "the same as --config, as mono-agent spells it" -r -k -f -a '(__fish_complete_directories)'
complete -c monocfg -n '__monocfg_at doctor validate' -l stdin-filename -d "the name, format and folder of standard input" -r -k -F
complete -c monocfg -n '__monocfg_at doctor validate' -l env-file -d "read this in place of .env" -r -k -F
complete -c monocfg -n '__monocfg_at doctor validate' -l no-env -d "do not read the process's environment" -f
complete -c monocfg -n '__monocfg_at doctor validate' -l settings -d "read this in place of the nearest .monocfg.yaml" -r -k -F
complete -c monocfg -n '__monocfg_at doctor validate' -l release -d "the release of mono-agent, such as 0.27 or latest" -r -k -f -a '0.22 0.23 0.24 0.25 0.26 0.27 latest'
complete -c monocfg -n '__monocfg_at doctor validate' -l ignore -d "turn a rule off; may be repeated" -r -k -f -a 'missing-key unknown-key retired-key unknown-variable ignored-variable byte-order-mark duplicate-key newer-key shadowed-invalid ignored-value env-override release-assumed unknown-provider effort-unsupported effort-ultra effort-ignored unknown-model newer-model model-retired fallback-weaker single-provider undeclared-provider workspace-missing workspace-tilde permission-not-enforced permission-bypass workspace-too-wide deny-write-replaced tool-name-case matches-nothing workspace-symlink inline-secret unexpanded-variable identity-missing yaml-config turns-unlimited missing-file unusable-file start-refused channel-down no-effect linked-file missing-secret machine-not-ready no-credentials only-exported open-to-anyone shell-still-open invalid-job invalid-schedule doubtful-schedule undelivered-result prompt-raises-effort stale-baseline'
complete -c monocfg -n '__monocfg_at doctor validate' -l format -d "the output" -r -k -f -a 'text json github sarif'
complete -c monocfg -n '__monocfg_at doctor validate' -l json -d "the same as --format json" -f
complete -c monocfg -n '__monocfg_at doctor validate' -l color -d "use colour" -r -k -f -a 'auto always never'
complete -c monocfg -n '__monocfg_at doctor validate' -s h -l help -d "show the options and some examples" -f
complete -c monocfg -n '__monocfg_at doctor validate' -s V -l version -d "show our version and the catalog's" -f

complete -c monocfg -n '__monocfg_at none' -d "List an agent's cron jobs, webhooks and subagents, with their models and next runs" -f -a 'jobs'
complete -c monocfg -n '__monocfg_at jobs' -F
complete -c monocfg -n '__monocfg_at jobs' -l now -d "list the runs after this time, such as 2027-01-04T09:00:00Z" -r -k -f
complete -c monocfg -n '__monocfg_at jobs' -l config -d "the config, its folder, or - for standard input" -r -k -F
complete -c monocfg -n '__monocfg_at jobs' -l stdin-filename -d "the name, format and folder of standard input" -r -k -F
complete -c monocfg -n '__monocfg_at jobs' -l env-file -d "read this in place of .env" -r -k -F
complete -c monocfg -n '__monocfg_at jobs' -l no-env -d "do not read the process's environment" -f
complete -c monocfg -n '__monocfg_at jobs' -l settings -d "read this in place of the nearest .monocfg.yaml" -r -k -F
complete -c monocfg -n '__monocfg_at jobs' -l release -d "the release of mono-agent, such as 0.27 or latest" -r -k -f -a '0.22 0.23 0.24 0.25 0.26 0.27 latest'
complete -c monocfg -n '__monocfg_at jobs' -l ignore -d "turn a rule off; may be repeated" -r -k -f -a 'missing-key unknown-key retired-key unknown-variable ignored-variable byte-order-mark duplicate-key newer-key shadowed-invalid ignored-value env-override release-assumed unknown-provider effort-unsupported effort-ultra effort-ignored unknown-model newer-model model-retired fallback-weaker single-provider undeclared-provider workspace-missing workspace-tilde permission-not-enforced permission-bypass workspace-too-wide deny-write-replaced tool-name-case matches-nothing workspace-symlink inline-secret unexpanded-variable identity-missing yaml-config turns-unlimited missing-file unusable-file start-refused channel-down no-effect linked-file missing-secret machine-not-ready no-credentials only-exported open-to-anyone shell-still-open invalid-job invalid-schedule doubtful-schedule undelivered-result prompt-raises-effort stale-baseline'
complete -c monocfg -n '__monocfg_at jobs' -l format -d "the output" -r -k -f -a 'text json'
complete -c monocfg -n '__monocfg_at jobs' -l json -d "the same as --format json" -f
complete -c monocfg -n '__monocfg_at jobs' -l color -d "use colour" -r -k -f -a 'auto always never'
complete -c monocfg -n '__monocfg_at jobs' -s h -l help -d "show the options and some examples" -f
complete -c monocfg -n '__monocfg_at jobs' -s V -l version -d "show our version and the catalog's" -f

complete -c monocfg -n '__monocfg_at none' -d "Check many agents, judging by the files alone" -f -a 'lint'
complete -c monocfg -n '__monocfg_at lint' -F
complete -c monocfg -n '__monocfg_at lint' -l strict -d "fail on warnings too" -f
complete -c monocfg -n '__monocfg_at lint' -l fix -d "apply safe fixes, then report what is left" -f
complete -c monocfg -n '__monocfg_at lint' -l diff -d "only show the edits that --fix would make" -f
complete -c monocfg -n '__monocfg_at lint' -l env -d "also read the environment and each config's .env" -f
complete -c monocfg -n '__monocfg_at lint' -l baseline -d "leave out the findings that this file lists" -r -k -F
complete -c monocfg -n '__monocfg_at lint' -l update-baseline -d "write the current findings to the baseline" -f
complete -c monocfg -n '__monocfg_at lint' -l no-ignore -d "also check the configs that git ignores" -f
complete -c monocfg -n '__monocfg_at lint' -l config -d "the config, its folder, or - for standard input" -r -k -F
complete -c monocfg -n '__monocfg_at lint' -l stdin-filename -d "the name, format and folder of standard input" -r -k -F
complete -c monocfg -n '__monocfg_at lint' -l env-file -d "read this in place of .env" -r -k -F
complete -c monocfg -n '__monocfg_at lint' -l no-env -d "do not read the process's environment" -f
complete -c monocfg -n '__monocfg_at lint' -l settings -d "read this in place of the nearest .monocfg.yaml" -r -k -F
complete -c monocfg -n '__monocfg_at lint' -l release -d "the release of mono-agent, such as 0.27 or latest" -r -k -f -a '0.22 0.23 0.24 0.25 0.26 0.27 latest'
complete -c monocfg -n '__monocfg_at lint' -l ignore -d "turn a rule off; may be repeated" -r -k -f -a 'missing-key unknown-key retired-key unknown-variable ignored-variable byte-order-mark duplicate-key newer-key shadowed-invalid ignored-value env-override release-assumed unknown-provider effort-unsupported effort-ultra effort-ignored unknown-model newer-model model-retired fallback-weaker single-provider undeclared-provider workspace-missing workspace-tilde permission-not-enforced permission-bypass workspace-too-wide deny-write-replaced tool-name-case matches-nothing workspace-symlink inline-secret unexpanded-variable identity-missing yaml-config turns-unlimited missing-file unusable-file start-refused channel-down no-effect linked-file missing-secret machine-not-ready no-credentials only-exported open-to-anyone shell-still-open invalid-job invalid-schedule doubtful-schedule undelivered-result prompt-raises-effort stale-baseline'
complete -c monocfg -n '__monocfg_at lint' -l format -d "the output" -r -k -f -a 'text json github sarif gitlab junit'
complete -c monocfg -n '__monocfg_at lint' -l json -d "the same as --format json" -f
complete -c monocfg -n '__monocfg_at lint' -l color -d "use colour" -r -k -f -a 'auto always never'
complete -c monocfg -n '__monocfg_at lint' -s h -l help -d "show the options and some examples" -f
complete -c monocfg -n '__monocfg_at lint' -s V -l version -d "show our version and the catalog's" -f

complete -c monocfg -n '__monocfg_at none' -d "Show how a change alters what an agent may do, who can reach it and what it costs" -f -a 'diff'
complete -c monocfg -n '__monocfg_at diff' -f
complete -c monocfg -n '__monocfg_at diff' -l base -d "compare with the agents as git has them at this revision" -r -k -f
complete -c monocfg -n '__monocfg_at diff' -l fail-on -d "exit 1 on such a change" -r -k -f -a 'any wider'
complete -c monocfg -n '__monocfg_at diff' -l settings -d "read this in place of the nearest .monocfg.yaml" -r -k -F
complete -c monocfg -n '__monocfg_at diff' -l release -d "the release of mono-agent, such as 0.27 or latest" -r -k -f -a '0.22 0.23 0.24 0.25 0.26 0.27 latest'
complete -c monocfg -n '__monocfg_at diff' -l format -d "the output" -r -k -f -a 'text json markdown'
complete -c monocfg -n '__monocfg_at diff' -l json -d "the same as --format json" -f
complete -c monocfg -n '__monocfg_at diff' -l color -d "use colour" -r -k -f -a 'auto always never'
complete -c monocfg -n '__monocfg_at diff' -s h -l help -d "show the options and some examples" -f
complete -c monocfg -n '__monocfg_at diff' -s V -l version -d "show our version and the catalog's" -f

complete -c monocfg -n '__monocfg_at none' -d "Check that an agent's turns, jobs and permissions are as its test files expect" -f -a 'test'
complete -c monocfg -n '__monocfg_at test' -F
complete -c monocfg -n '__monocfg_at test' -l config -d "the config, its folder, or - for standard input" -r -k -F
complete -c monocfg -n '__monocfg_at test' -l stdin-filename -d "the name, format and folder of standard input" -r -k -F
complete -c monocfg -n '__monocfg_at test' -l env-file -d "read this in place of .env" -r -k -F
complete -c monocfg -n '__monocfg_at test' -l no-env -d "do not read the process's environment" -f
complete -c monocfg -n '__monocfg_at test' -l settings -d "read this in place of the nearest .monocfg.yaml" -r -k -F
complete -c monocfg -n '__monocfg_at test' -l release -d "the release of mono-agent, such as 0.27 or latest" -r -k -f -a '0.22 0.23 0.24 0.25 0.26 0.27 latest'
complete -c monocfg -n '__monocfg_at test' -l ignore -d "turn a rule off; may be repeated" -r -k -f -a 'missing-key unknown-key retired-key unknown-variable ignored-variable byte-order-mark duplicate-key newer-key shadowed-invalid ignored-value env-override release-assumed unknown-provider effort-unsupported effort-ultra effort-ignored unknown-model newer-model model-retired fallback-weaker single-provider undeclared-provider workspace-missing workspace-tilde permission-not-enforced permission-bypass workspace-too-wide deny-write-replaced tool-name-case matches-nothing workspace-symlink inline-secret unexpanded-variable identity-missing yaml-config turns-unlimited missing-file unusable-file start-refused channel-down no-effect linked-file missing-secret machine-not-ready no-credentials only-exported open-to-anyone shell-still-open invalid-job invalid-schedule doubtful-schedule undelivered-result prompt-raises-effort stale-baseline'
complete -c monocfg -n '__monocfg_at test' -l format -d "the output" -r -k -f -a 'text json junit'
complete -c monocfg -n '__monocfg_at test' -l json -d "the same as --format json" -f
complete -c monocfg -n '__monocfg_at test' -l color -d "use colour" -r -k -f -a 'auto always never'
complete -c monocfg -n '__monocfg_at test' -s h -l help -d "show the options and some examples" -f
complete -c monocfg -n '__monocfg_at test' -s V -l version -d "show our version and the catalog's" -f

complete -c monocfg -n '__monocfg_at none' -d "Show what a move to a release of mono-agent takes, and change the files for it" -f -a 'migrate'
complete -c monocfg -n '__monocfg_at migrate' -F
complete -c monocfg -n '__monocfg_at migrate' -l to -d "the release of mono-agent to move to" -r -k -f -a '0.22 0.23 0.24 0.25 0.26 0.27 latest'
complete -c monocfg -n '__monocfg_at migrate' -l write -d "make the automatic steps" -f
complete -c monocfg -n '__monocfg_at migrate' -l accept -d "also make the steps that need your consent" -f
complete -c monocfg -n '__monocfg_at migrate' -l config -d "the config, its folder, or - for standard input" -r -k -F
complete -c monocfg -n '__monocfg_at migrate' -l env-file -d "read this in place of .env" -r -k -F
complete -c monocfg -n '__monocfg_at migrate' -l settings -d "read this in place of the nearest .monocfg.yaml" -r -k -F
complete -c monocfg -n '__monocfg_at migrate' -l format -d "the output" -r -k -f -a 'text json'
complete -c monocfg -n '__monocfg_at migrate' -l json -d "the same as --format json" -f
complete -c monocfg -n '__monocfg_at migrate' -l color -d "use colour" -r -k -f -a 'auto always never'
complete -c monocfg -n '__monocfg_at migrate' -s h -l help -d "show the options and some examples" -f
complete -c monocfg -n '__monocfg_at migrate' -s V -l version -d "show our version and the catalog's" -f

complete -c monocfg -n '__monocfg_at none' -d "Work out a turn's model, effort and fallback chain" -f -a 'resolve'
complete -c monocfg -n '__monocfg_at resolve' -f
complete -c monocfg -n '__monocfg_at resolve' -l model -d "the model, as provider:model" -r -k -f -a '(__monocfg_models)'
complete -c monocfg -n '__monocfg_at resolve' -l effort -d "the effort" -r -k -f -a 'none minimal low medium high xhigh max ultra'
complete -c monocfg -n '__monocfg_at resolve' -l no-keywords -d "do not let the message raise the effort" -f
complete -c monocfg -n '__monocfg_at resolve' -l batch -d "answer JSON requests from standard input, one a line" -f
complete -c monocfg -n '__monocfg_at resolve' -l job -d "explain this cron job, webhook or subagent" -r -k -f
complete -c monocfg -n '__monocfg_at resolve' -l config -d "the config, its folder, or - for standard input" -r -k -F
complete -c monocfg -n '__monocfg_at resolve' -l stdin-filename -d "the name, format and folder of standard input" -r -k -F
complete -c monocfg -n '__monocfg_at resolve' -l env-file -d "read this in place of .env" -r -k -F
complete -c monocfg -n '__monocfg_at resolve' -l no-env -d "do not read the process's environment" -f
complete -c monocfg -n '__monocfg_at resolve' -l settings -d "read this in place of the nearest .monocfg.yaml" -r -k -F
complete -c monocfg -n '__monocfg_at resolve' -l release -d "the release of mono-agent, such as 0.27 or latest" -r -k -f -a '0.22 0.23 0.24 0.25 0.26 0.27 latest'
complete -c monocfg -n '__monocfg_at resolve' -l ignore -d "turn a rule off; may be repeated" -r -k -f -a 'missing-key unknown-key retired-key unknown-variable ignored-variable byte-order-mark duplicate-key newer-key shadowed-invalid ignored-value env-override release-assumed unknown-provider effort-unsupported effort-ultra effort-ignored unknown-model newer-model model-retired fallback-weaker single-provider undeclared-provider workspace-missing workspace-tilde permission-not-enforced permission-bypass workspace-too-wide deny-write-replaced tool-name-case matches-nothing workspace-symlink inline-secret unexpanded-variable identity-missing yaml-config turns-unlimited missing-file unusable-file start-refused channel-down no-effect linked-file missing-secret machine-not-ready no-credentials only-exported open-to-anyone shell-still-open invalid-job invalid-schedule doubtful-schedule undelivered-result prompt-raises-effort stale-baseline'
complete -c monocfg -n '__monocfg_at resolve' -l format -d "the output" -r -k -f -a 'text json event'
complete -c monocfg -n '__monocfg_at resolve' -l json -d "the same as --format json" -f
complete -c monocfg -n '__monocfg_at resolve' -l color -d "use colour" -r -k -f -a 'auto always never'
complete -c monocfg -n '__monocfg_at resolve' -s h -l help -d "show the options and some examples" -f
complete -c monocfg -n '__monocfg_at resolve' -s V -l version -d "show our version and the catalog's" -f

complete -c monocfg -n '__monocfg_at none' -d "Say whether a tool call is allowed (exit 0), denied (1) or to ask (3)" -f -a 'permit'
complete -c monocfg -n '__monocfg_at permit' -f -a 'Read Write Edit Glob Grep Bash Exec NodeRepl WebFetch WebSearch ReadSkill AskUser Agent AgentSend AgentManage AskParent AskCollaborator PeerAgent Monitor MonitorStop FinishSilently SlackSendMessage TelegramSendMessage TelegramSendFile Remember MemoryRecall MemoryJournal RunHistory SessionHistory ConversationHistory SuggestReplies GetWakeSchedule SetWakeSchedule ClearWakeSchedule ListConversations SearchConversations CreateConversation SetConversationTitle SetConversationProject UpdateConversationTags MarkConversationRead ListTags CreateTag UpdateTag DeleteTag ListProjects GetProject CreateProject UpdateProject DeleteProject PublishReplyFile ProposeRestart ProviderUsage'
complete -c monocfg -n '__monocfg_at permit' -l path -d "the file that the call would touch" -r -k -F
complete -c monocfg -n '__monocfg_at permit' -l risk -d "the call's risk, medium unless given" -r -k -f -a 'medium low high'
complete -c monocfg -n '__monocfg_at permit' -l always-allow -d "a tool that the user has approved; may be repeated" -r -k -f -a 'Read Write Edit Glob Grep Bash Exec NodeRepl WebFetch WebSearch ReadSkill AskUser Agent AgentSend AgentManage AskParent AskCollaborator PeerAgent Monitor MonitorStop FinishSilently SlackSendMessage TelegramSendMessage TelegramSendFile Remember MemoryRecall MemoryJournal RunHistory SessionHistory ConversationHistory SuggestReplies GetWakeSchedule SetWakeSchedule ClearWakeSchedule ListConversations SearchConversations CreateConversation SetConversationTitle SetConversationProject UpdateConversationTags MarkConversationRead ListTags CreateTag UpdateTag DeleteTag ListProjects GetProject CreateProject UpdateProject DeleteProject PublishReplyFile ProposeRestart ProviderUsage'
complete -c monocfg -n '__monocfg_at permit' -l mode -d "the mode for this call, in place of the config's" -r -k -f -a 'default plan acceptEdits bypassPermissions'
complete -c monocfg -n '__monocfg_at permit' -l names -d "whose names for tools the call uses" -r -k -f -a 'mono-agent pi claude'
complete -c monocfg -n '__monocfg_at permit' -l skips-secrets -d "the host leaves files with secrets out of a search" -f
complete -c monocfg -n '__monocfg_at permit' -l config -d "the config, its folder, or - for standard input" -r -k -F
complete -c monocfg -n '__monocfg_at permit' -l stdin-filename -d "the name, format and folder of standard input" -r -k -F
complete -c monocfg -n '__monocfg_at permit' -l env-file -d "read this in place of .env" -r -k -F
complete -c monocfg -n '__monocfg_at permit' -l no-env -d "do not read the process's environment" -f
complete -c monocfg -n '__monocfg_at permit' -l settings -d "read this in place of the nearest .monocfg.yaml" -r -k -F
complete -c monocfg -n '__monocfg_at permit' -l release -d "the release of mono-agent, such as 0.27 or latest" -r -k -f -a '0.22 0.23 0.24 0.25 0.26 0.27 latest'
complete -c monocfg -n '__monocfg_at permit' -l ignore -d "turn a rule off; may be repeated" -r -k -f -a 'missing-key unknown-key retired-key unknown-variable ignored-variable byte-order-mark duplicate-key newer-key shadowed-invalid ignored-value env-override release-assumed unknown-provider effort-unsupported effort-ultra effort-ignored unknown-model newer-model model-retired fallback-weaker single-provider undeclared-provider workspace-missing workspace-tilde permission-not-enforced permission-bypass workspace-too-wide deny-write-replaced tool-name-case matches-nothing workspace-symlink inline-secret unexpanded-variable identity-missing yaml-config turns-unlimited missing-file unusable-file start-refused channel-down no-effect linked-file missing-secret machine-not-ready no-credentials only-exported open-to-anyone shell-still-open invalid-job invalid-schedule doubtful-schedule undelivered-result prompt-raises-effort stale-baseline'
complete -c monocfg -n '__monocfg_at permit' -l format -d "the output" -r -k -f -a 'text json'
complete -c monocfg -n '__monocfg_at permit' -l json -d "the same as --format json" -f
complete -c monocfg -n '__monocfg_at permit' -l color -d "use colour" -r -k -f -a 'auto always never'
complete -c monocfg -n '__monocfg_at permit' -s h -l help -d "show the options and some examples" -f
complete -c monocfg -n '__monocfg_at permit' -s V -l version -d "show our version and the catalog's" -f

complete -c monocfg -n '__monocfg_at none' -d "Build the arguments for Claude Code or Codex, and the record of them" -f -a 'launch'
complete -c monocfg -n '__monocfg_at launch' -f -a 'claude codex'
complete -c monocfg -n '__monocfg_at launch' -l flags -d "the agent definition's flags; a word may be in quotes" -r -k -f
complete -c monocfg -n '__monocfg_at launch' -l remembered -d "the model, effort and permissionMode last picked" -r -k -f
complete -c monocfg -n '__monocfg_at launch' -l fill -d "only add what stored arguments lack" -f
complete -c monocfg -n '__monocfg_at launch' -l lossy -d "launch even if a restriction cannot be carried" -f
complete -c monocfg -n '__monocfg_at launch' -l hook -d "have Claude Code ask monocfg before each tool call" -f
complete -c monocfg -n '__monocfg_at launch' -l requested -d "the stored agent:runtime record" -r -k -f
complete -c monocfg -n '__monocfg_at launch' -l config -d "the config, its folder, or - for standard input" -r -k -F
complete -c monocfg -n '__monocfg_at launch' -l stdin-filename -d "the name, format and folder of standard input" -r -k -F
complete -c monocfg -n '__monocfg_at launch' -l env-file -d "read this in place of .env" -r -k -F
complete -c monocfg -n '__monocfg_at launch' -l no-env -d "do not read the process's environment" -f
complete -c monocfg -n '__monocfg_at launch' -l settings -d "read this in place of the nearest .monocfg.yaml" -r -k -F
complete -c monocfg -n '__monocfg_at launch' -l release -d "the release of mono-agent, such as 0.27 or latest" -r -k -f -a '0.22 0.23 0.24 0.25 0.26 0.27 latest'
complete -c monocfg -n '__monocfg_at launch' -l ignore -d "turn a rule off; may be repeated" -r -k -f -a 'missing-key unknown-key retired-key unknown-variable ignored-variable byte-order-mark duplicate-key newer-key shadowed-invalid ignored-value env-override release-assumed unknown-provider effort-unsupported effort-ultra effort-ignored unknown-model newer-model model-retired fallback-weaker single-provider undeclared-provider workspace-missing workspace-tilde permission-not-enforced permission-bypass workspace-too-wide deny-write-replaced tool-name-case matches-nothing workspace-symlink inline-secret unexpanded-variable identity-missing yaml-config turns-unlimited missing-file unusable-file start-refused channel-down no-effect linked-file missing-secret machine-not-ready no-credentials only-exported open-to-anyone shell-still-open invalid-job invalid-schedule doubtful-schedule undelivered-result prompt-raises-effort stale-baseline'
complete -c monocfg -n '__monocfg_at launch' -l format -d "the output" -r -k -f -a 'text json'
complete -c monocfg -n '__monocfg_at launch' -l json -d "the same as --format json" -f
complete -c monocfg -n '__monocfg_at launch' -l color -d "use colour" -r -k -f -a 'auto always never'
complete -c monocfg -n '__monocfg_at launch' -s h -l help -d "show the options and some examples" -f
complete -c monocfg -n '__monocfg_at launch' -s V -l version -d "show our version and the catalog's" -f

complete -c monocfg -n '__monocfg_at none' -d "Compare what was requested, what a process was given, and what it uses" -f -a 'drift'
complete -c monocfg -n '__monocfg_at drift' -f -a 'claude codex'
complete -c monocfg -n '__monocfg_at drift' -l requested -d "the stored agent:runtime record" -r -k -f
complete -c monocfg -n '__monocfg_at drift' -l answer -d "the process's output lines, with its answer among them" -r -k -F
complete -c monocfg -n '__monocfg_at drift' -l probe -d "start this program and ask it what it uses" -r -k -F
complete -c monocfg -n '__monocfg_at drift' -l id -d "the event's blockid" -r -k -f
complete -c monocfg -n '__monocfg_at drift' -l restart-pending -d "a restart is coming, so drift is no failure" -f
complete -c monocfg -n '__monocfg_at drift' -l stopped -d "no process is running" -f
complete -c monocfg -n '__monocfg_at drift' -l format -d "the output" -r -k -f -a 'text json'
complete -c monocfg -n '__monocfg_at drift' -l json -d "the same as --format json" -f
complete -c monocfg -n '__monocfg_at drift' -l color -d "use colour" -r -k -f -a 'auto always never'
complete -c monocfg -n '__monocfg_at drift' -s h -l help -d "show the options and some examples" -f
complete -c monocfg -n '__monocfg_at drift' -s V -l version -d "show our version and the catalog's" -f

complete -c monocfg -n '__monocfg_at none' -d "Judge a tool call of Claude Code, as its PreToolUse hook" -f -a 'hook'
complete -c monocfg -n '__monocfg_at hook' -f
complete -c monocfg -n '__monocfg_at hook' -l skips-secrets -d "the host leaves files with secrets out of a search" -f
complete -c monocfg -n '__monocfg_at hook' -l config -d "the config, its folder, or - for standard input" -r -k -F
complete -c monocfg -n '__monocfg_at hook' -l env-file -d "read this in place of .env" -r -k -F
complete -c monocfg -n '__monocfg_at hook' -l no-env -d "do not read the process's environment" -f
complete -c monocfg -n '__monocfg_at hook' -l settings -d "read this in place of the nearest .monocfg.yaml" -r -k -F
complete -c monocfg -n '__monocfg_at hook' -l release -d "the release of mono-agent, such as 0.27 or latest" -r -k -f -a '0.22 0.23 0.24 0.25 0.26 0.27 latest'
complete -c monocfg -n '__monocfg_at hook' -l ignore -d "turn a rule off; may be repeated" -r -k -f -a 'missing-key unknown-key retired-key unknown-variable ignored-variable byte-order-mark duplicate-key newer-key shadowed-invalid ignored-value env-override release-assumed unknown-provider effort-unsupported effort-ultra effort-ignored unknown-model newer-model model-retired fallback-weaker single-provider undeclared-provider workspace-missing workspace-tilde permission-not-enforced permission-bypass workspace-too-wide deny-write-replaced tool-name-case matches-nothing workspace-symlink inline-secret unexpanded-variable identity-missing yaml-config turns-unlimited missing-file unusable-file start-refused channel-down no-effect linked-file missing-secret machine-not-ready no-credentials only-exported open-to-anyone shell-still-open invalid-job invalid-schedule doubtful-schedule undelivered-result prompt-raises-effort stale-baseline'
complete -c monocfg -n '__monocfg_at hook' -l format -d "the output" -r -k -f -a 'json'
complete -c monocfg -n '__monocfg_at hook' -l json -d "the same as --format json" -f
complete -c monocfg -n '__monocfg_at hook' -l color -d "use colour" -r -k -f -a 'auto always never'
complete -c monocfg -n '__monocfg_at hook' -s h -l help -d "show the options and some examples" -f
complete -c monocfg -n '__monocfg_at hook' -s V -l version -d "show our version and the catalog's" -f

complete -c monocfg -n '__monocfg_at none' -d "List the catalog, or show what each effort runs at on one model" -f -a 'models'
complete -c monocfg -n '__monocfg_at models' -f -a '(__monocfg_models)'
complete -c monocfg -n '__monocfg_at models' -l settings -d "read this in place of the nearest .monocfg.yaml" -r -k -F
complete -c monocfg -n '__monocfg_at models' -l release -d "the release of mono-agent, such as 0.27 or latest" -r -k -f -a '0.22 0.23 0.24 0.25 0.26 0.27 latest'
complete -c monocfg -n '__monocfg_at models' -l format -d "the output" -r -k -f -a 'text json'
complete -c monocfg -n '__monocfg_at models' -l json -d "the same as --format json" -f
complete -c monocfg -n '__monocfg_at models' -l color -d "use colour" -r -k -f -a 'auto always never'
complete -c monocfg -n '__monocfg_at models' -s h -l help -d "show the options and some examples" -f
complete -c monocfg -n '__monocfg_at models' -s V -l version -d "show our version and the catalog's" -f

complete -c monocfg -n '__monocfg_at none' -d "List the keys of the config, or explain one" -f -a 'keys'
complete -c monocfg -n '__monocfg_at keys' -f
complete -c monocfg -n '__monocfg_at keys' -l settings -d "read this in place of the nearest .monocfg.yaml" -r -k -F
complete -c monocfg -n '__monocfg_at keys' -l release -d "the release of mono-agent, such as 0.27 or latest" -r -k -f -a '0.22 0.23 0.24 0.25 0.26 0.27 latest'
complete -c monocfg -n '__monocfg_at keys' -l format -d "the output" -r -k -f -a 'text json'
complete -c monocfg -n '__monocfg_at keys' -l json -d "the same as --format json" -f
complete -c monocfg -n '__monocfg_at keys' -l color -d "use colour" -r -k -f -a 'auto always never'
complete -c monocfg -n '__monocfg_at keys' -s h -l help -d "show the options and some examples" -f
complete -c monocfg -n '__monocfg_at keys' -s V -l version -d "show our version and the catalog's" -f

complete -c monocfg -n '__monocfg_at none' -d "List the rules, or explain one" -f -a 'rules'
complete -c monocfg -n '__monocfg_at rules' -f -a 'syntax limit-exceeded wrong-type invalid-value missing-key unknown-key retired-key unknown-variable ignored-variable byte-order-mark duplicate-key newer-key shadowed-invalid ignored-value env-override release-assumed invalid-model duplicate-route invalid-provider unknown-provider effort-unsupported effort-ultra effort-ignored unknown-model newer-model model-retired fallback-weaker single-provider undeclared-provider workspace-missing workspace-tilde permission-not-enforced permission-bypass workspace-too-wide deny-write-replaced tool-name-case matches-nothing workspace-symlink inline-secret unexpanded-variable conflicting-keys identity-missing yaml-config turns-unlimited missing-file unusable-file start-refused channel-down no-effect linked-file missing-secret machine-not-ready no-credentials only-exported open-to-anyone shell-still-open invalid-job invalid-schedule doubtful-schedule undelivered-result prompt-raises-effort stale-baseline'
complete -c monocfg -n '__monocfg_at rules' -l format -d "the output" -r -k -f -a 'text json'
complete -c monocfg -n '__monocfg_at rules' -l json -d "the same as --format json" -f
complete -c monocfg -n '__monocfg_at rules' -l color -d "use colour" -r -k -f -a 'auto always never'
complete -c monocfg -n '__monocfg_at rules' -s h -l help -d "show the options and some examples" -f
complete -c monocfg -n '__monocfg_at rules' -s V -l version -d "show our version and the catalog's" -f

complete -c monocfg -n '__monocfg_at none' -d "Print a JSON Schema of the config, for editors" -f -a 'schema'
complete -c monocfg -n '__monocfg_at schema' -f
complete -c monocfg -n '__monocfg_at schema' -l settings -d "read this in place of the nearest .monocfg.yaml" -r -k -F
complete -c monocfg -n '__monocfg_at schema' -l release -d "the release of mono-agent, such as 0.27 or latest" -r -k -f -a '0.22 0.23 0.24 0.25 0.26 0.27 latest'
complete -c monocfg -n '__monocfg_at schema' -l format -d "the output" -r -k -f -a 'json'
complete -c monocfg -n '__monocfg_at schema' -l json -d "the same as --format json" -f
complete -c monocfg -n '__monocfg_at schema' -l color -d "use colour" -r -k -f -a 'auto always never'
complete -c monocfg -n '__monocfg_at schema' -s h -l help -d "show the options and some examples" -f
complete -c monocfg -n '__monocfg_at schema' -s V -l version -d "show our version and the catalog's" -f
