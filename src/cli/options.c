#include "cli/options.h"

#include "effort/levels.h"
#include "permission/tools.h"

const char *const OUTPUT_NAMES[] = {"text", "json", "event", "github", "sarif", NULL};
static const char *const COLOR_NAMES[] = {"auto", "always", "never", NULL};

const option OPTIONS[] = {
    [OPTION_MODEL] = {"model", "MODEL", .help = "the model, as provider:model"},
    [OPTION_EFFORT] = {"effort", "EFFORT", .help = "the effort", .choices = EFFORT_NAMES},
    [OPTION_FALLBACK] = {"fallback", "MODEL", .help = "a model to fall back on; may be repeated"},
    [OPTION_NO_KEYWORDS] = {"no-keywords", .help = "do not let the message raise the effort"},
    [OPTION_BATCH] = {"batch", .help = "answer JSON requests from standard input, one a line"},
    [OPTION_STRICT] = {"strict", .help = "fail on warnings too"},
    [OPTION_FIX] = {"fix", .help = "make the edits that have one meaning, then report what is left"},
    [OPTION_DIFF] = {"diff", .help = "only show the edits that --fix would make"},
    [OPTION_ENV] = {"env", .help = "also read the environment and each config's .env"},
    [OPTION_PATH] = {"path", "PATH", .help = "the file that the call would touch"},
    [OPTION_RISK] = {"risk", "RISK", .help = "the call's risk, medium unless given", .choices = RISK_NAMES},
    [OPTION_ALWAYS_ALLOW] = {"always-allow", "TOOL",
                             .help = "a tool that the user has approved; may be repeated"},
    [OPTION_FLAGS] = {"flags", "STRING", .help = "the agent definition's flags, split at white space"},
    [OPTION_REMEMBERED] = {"remembered", "JSON", .help = "the model, effort and permissionMode last picked"},
    [OPTION_FILL] = {"fill", .help = "only add what stored arguments lack"},
    [OPTION_REQUESTED] = {"requested", "JSON", .help = "the stored agent:runtime record"},
    [OPTION_ANSWER] = {"answer", "FILE", .help = "the process's output lines, with its answer among them"},
    [OPTION_PROBE] = {"probe", "PROGRAM", .help = "start this program and ask it what it uses"},
    [OPTION_ID] = {"id", "ID", .help = "the event's blockid"},
    [OPTION_RESTART_PENDING] = {"restart-pending", .help = "a restart is coming, so drift is no failure"},
    [OPTION_STOPPED] = {"stopped", .help = "no process is running"},
    [OPTION_CONFIG] = {"config", "PATH", .help = "the config, its folder, or - for standard input"},
    [OPTION_CONSUMER] = {"consumer", "DIR", .help = "the same as --config, as mono-agent spells it"},
    [OPTION_STDIN_FILENAME] = {"stdin-filename", "FILE",
                               .help = "the name, format and folder of standard input"},
    [OPTION_ENV_FILE] = {"env-file", "FILE", .help = "read this in place of .env"},
    [OPTION_NO_ENV] = {"no-env", .help = "do not read the process's environment"},
    [OPTION_SETTINGS] = {"settings", "FILE", .help = "read this in place of the nearest .monocfg.yaml"},
    [OPTION_IGNORE] = {"ignore", "RULE", .help = "turn a rule off; may be repeated"},
    [OPTION_FORMAT] = {"format", "FORMAT", .help = "the output"},
    [OPTION_JSON] = {"json", .help = "the same as --format json"},
    [OPTION_COLOR] = {"color", "WHEN", .help = "use colour", .choices = COLOR_NAMES},
    [OPTION_HELP] = {"help", .help = "show the options and some examples", .letter = 'h'},
    [OPTION_VERSION] = {"version", .help = "show our version and the catalog's", .letter = 'V'},
};
