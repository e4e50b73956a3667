// The types of the monocfg package. Requests and answers have the members that they have in the JSON call.

export type Effort = "none" | "minimal" | "low" | "medium" | "high" | "xhigh" | "max" | "ultra";
/** An effort as Pi, the library through which mono-agent calls models, spells it. */
export type Level = "off" | "minimal" | "low" | "medium" | "high" | "xhigh" | "max";
export type Mode = "default" | "plan" | "acceptEdits" | "bypassPermissions";

/** A problem in a config. Secrets are masked. */
export interface Finding {
  readonly rule: string;
  readonly severity: "error" | "warning" | "note";
  readonly message: string;
  /** The key, such as "runtime.fallbacks[0].effort". */
  readonly path?: string;
  readonly variable?: string;
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
  readonly suggestion?: string;
  readonly fixable?: boolean;
}

/** The config could not be read, or has errors. */
export class ConfigError extends Error {
  constructor(message: string, findings?: readonly Finding[]);
  /** Empty if the config could not be read. */
  readonly findings: readonly Finding[];
}

export interface LoadOptions {
  /** The variables to use in place of process.env. */
  env?: Readonly<Record<string, string | undefined>> | undefined;
  /** A file to read in place of the .env beside the config. */
  envFile?: string | undefined;
  /** A file to read in place of the nearest .monocfg.yaml. */
  settings?: string | undefined;
  /** The release of mono-agent to judge by, such as "0.27" or "latest". */
  release?: string | undefined;
}

/**
 * Loads a config file, or the one in a folder; by default, the one in the working directory.
 * @throws {ConfigError}
 */
export function load(path?: string | URL, options?: LoadOptions): Agent;

export type TurnRequest = {
  message?: string | undefined;
  /** Such as "anthropic:claude-opus-4-8". One that is not valid is ignored, with a warning. */
  model?: string | undefined;
  /** One that is not valid is ignored, with a warning. */
  effort?: Effort | (string & {}) | undefined;
  /** False to ignore phrases such as "ultra think" in the message. */
  keywords?: boolean | undefined;
};

/** A model, and how hard it thinks. */
export interface ModelChoice {
  readonly model: string;
  /** Null leaves it to the provider. */
  readonly effort: Effort | null;
  /** What to hand to Pi. */
  readonly thinkingLevel: Level | null;
  /** What Pi then sends; null if that is not known. */
  readonly runsAt: Level | null;
}

export interface ChainRoute extends ModelChoice {
  readonly attempts: number;
}

export interface Turn extends ModelChoice {
  /** Where the effort came from. */
  readonly source: "provider-default" | "config" | "fallback" | "inherited" | "explicit" | "keyword";
  /** The strongest phrase, as the message spells it. */
  readonly keyword: string | null;
  readonly overridden: boolean;
  readonly warnings: readonly ("invalid-model" | "invalid-effort" | "unknown-model")[];
  readonly permissionMode: Mode;
  /** 0 is unlimited. */
  readonly maxTurns: number;
  readonly workspace: string;
  readonly retry: { readonly backoffMs: number; readonly maxBackoffMs: number };
  /** The turn's own model, then the fallbacks. */
  readonly chain: readonly ChainRoute[];
}

export interface ToolCall {
  tool: string;
  /** The file that the call would touch. A relative path starts in the workspace. */
  path?: string | undefined;
  /** A mode for this call alone. */
  mode?: Mode | undefined;
  risk?: "low" | "medium" | "high" | undefined;
  /** The tools that the person has said always to allow. */
  alwaysAllowed?: readonly string[] | undefined;
  /** Whose name for the tool `tool` is; by default, mono-agent's. */
  names?: "mono-agent" | "pi" | "claude" | undefined;
  /** The host promises to leave the files that may hold secrets out of this search. */
  skipsSecrets?: boolean | undefined;
}

export interface Permission {
  readonly decision: "allow" | "ask" | "deny";
  readonly reason: string;
  /** For a search: patterns for the files that it should leave out. */
  readonly exclude?: readonly string[];
}

/** A call to a model that failed. It has either an HTTP status or a kind of failure. */
export type FailedCall = {
  /** The model that was given to resolve, if one was. */
  model?: string | undefined;
  /** The place in the chain, from 0. */
  route?: number | undefined;
  /** On that route, from 1. */
  attempt?: number | undefined;
  toolStarted?: boolean | undefined;
} & (
  | { status: number; failure?: undefined }
  | { failure: "transient" | "auth" | "context" | "other"; status?: undefined }
);

export type Step =
  | { readonly action: "stop" }
  | { readonly action: "retry" | "next"; readonly route: number; readonly attempt: number; readonly waitMs: number };

/** How to call a model. What is not known is null. It never holds a secret. */
export type Route = {
  readonly provider: string;
  /** The name that the server knows the model by. */
  readonly id: string;
  readonly api: string | null;
  readonly baseUrl: string | null;
  /** The variable that holds the key, if the config names one. */
  readonly apiKeyEnv: string | null;
  /** Whether it runs on a server of your own, such as Ollama. */
  readonly local: boolean;
  /** Whether its reasoning has efforts, is only on or off, or is absent. */
  readonly reasoning: "effort" | "toggle" | "none";
  /** The efforts that it has. */
  readonly ladder: readonly Effort[] | null;
  readonly contextWindow: number | null;
  readonly maxTokens: number | null;
  readonly input: readonly ("text" | "image")[] | null;
  /** In dollars for a million tokens. */
  readonly cost: { readonly input: number; readonly output: number } | null;
};

export interface Setting {
  /** "***" for a secret, the count of items for an array, and null for an object or an unset key. */
  readonly value: string | number | boolean | null;
  readonly origin: "default" | "file" | "dotenv" | "env";
  readonly invalid?: boolean;
  readonly variable?: string;
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

export interface Value extends Setting {
  readonly type: "unset" | "invalid" | "string" | "number" | "boolean" | "null" | "array" | "object";
}

/** A cron job, a webhook or a subagent. What does not apply to it, or is not known, is null. */
export interface Job {
  readonly kind: "cron" | "webhook" | "subagent";
  readonly id: string | null;
  readonly file: string | null;
  readonly enabled: boolean;
  readonly schedule: string | null;
  readonly timezone: string | null;
  readonly path: string | null;
  readonly notify: boolean;
  readonly destination: string | null;
  readonly model: string | null;
  readonly effort: Effort | null;
  readonly runsAt: Level | null;
  readonly source: Turn["source"] | null;
}

/** Who can reach the agent, and what it can then do. */
export interface Exposure {
  readonly channels: readonly {
    readonly name: string;
    readonly reach: "nobody" | "machine" | "listed" | "key" | "unknown" | "anyone";
    readonly allowList?: readonly string[];
    readonly host?: string;
    readonly port?: number;
    readonly hasKey?: boolean;
  }[];
  readonly tools: {
    readonly all: boolean;
    readonly allowed: readonly string[];
    readonly denied: readonly string[];
    readonly runCommands: readonly string[];
    readonly writeFiles: readonly string[];
  };
  readonly sandbox: {
    readonly network?: string;
    readonly allowlist: readonly string[];
    readonly readableRoots: readonly string[];
    readonly writableRoots: readonly string[];
    readonly fallback?: string;
  } | null;
}

export interface DoctorRoute
  extends ChainRoute, Pick<Route, "ladder" | "contextWindow" | "maxTokens" | "input" | "cost"> {
  /** Whether this machine has no key or sign-in for the provider. */
  readonly lacksCredentials?: boolean;
}

export interface DoctorReport {
  readonly ok: boolean;
  /** The release of mono-agent that the agent was judged by, and how it was chosen. */
  readonly release: {
    readonly version: string;
    readonly source: "default" | "files" | "installed" | "settings" | "option";
  };
  readonly findings: readonly Finding[];
  readonly settings: Readonly<Record<string, Setting>>;
  readonly routes: readonly DoctorRoute[];
  readonly jobs: readonly Job[];
  readonly exposure?: Exposure;
  /** How many findings the settings turned off. */
  readonly silenced: number;
  readonly settingsFile?: string;
}

/** A loaded config. It never changes. Each call throws a TypeError for a wrong argument. */
export interface Agent {
  /** The warnings and notes of the load. */
  readonly findings: readonly Finding[];
  /** The model, effort and fallbacks for one message. The answer is frozen, and may be shared. */
  resolve(request?: TurnRequest): Turn;
  /** Whether a tool call may run. It looks at the file system each time. */
  permit(call: ToolCall): Permission;
  /** What to do after a call to a model has failed. */
  next(failed: FailedCall): Step;
  /** Whether to stop, after `completed` turns of which the last did or did not ask for tools. */
  limit(progress: { completed: number; wantsTools: boolean }): { readonly max_turns_hit: boolean };
  /** How to call a model; by default, the config's own. */
  route(model?: string | { model?: string | undefined }): Route;
  /** The value in force at a key such as "runtime.maxTurns", and where it came from. */
  get(path: string | { path: string }): Value;
  /** Reads the files again, and makes every check of `monocfg doctor`. With `strict`, a warning fails it. */
  doctor(options?: { strict?: boolean | undefined }): DoctorReport;
  /** Any other request of the JSON call, such as { op: "models" }. */
  ask(request: { op: string; [member: string]: unknown }): Record<string, unknown>;
  /**
   * Loads the same path with the same options and variables into a new agent. A file that has become blank
   * may be halfway through a save, so that is an error unless `force` is set.
   * @throws {ConfigError}
   */
  reload(options?: { force?: boolean | undefined }): Agent;
  /** Frees the agent now, without waiting for the garbage collector. Any later call throws. */
  close(): void;
}

/** It fits Pi's `Model<"openai-completions">`. */
export interface PiModel {
  id: string;
  name: string;
  provider: string;
  api: "openai-completions";
  baseUrl: string;
  reasoning: boolean;
  thinkingLevelMap?: Partial<Record<Level, string | null>>;
  input: ("text" | "image")[];
  cost: { input: number; output: number; cacheRead: number; cacheWrite: number };
  contextWindow: number;
  maxTokens: number;
  compat: {
    supportsStore: boolean;
    supportsDeveloperRole: boolean;
    supportsReasoningEffort: boolean;
    maxTokensField: "max_tokens";
  };
}

/** The Model that Pi needs to call a local route, with only the efforts that the model has. */
export function piModel(route: Route): PiModel;
