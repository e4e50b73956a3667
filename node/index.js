// The monocfg package. It checks and converts values, and leaves every decision to the library in the addon.
"use strict";

const { existsSync } = require("node:fs");
const { join } = require("node:path");
const { fileURLToPath } = require("node:url");

/** @import * as types from "./index.d.ts" */

/**
 * @typedef {object} Addon
 * @property {(agent: object, request: string, earlier?: object) => string} load Answers a request that loads a
 *   config, or reloads that of `earlier`. If the config can be used, it now belongs to `agent`.
 * @property {(agent: object, request: string) => string} ask
 * @property {(agent: object) => void} close
 * @property {(message: string) => string | undefined} keyword The strongest trigger phrase in a message.
 */

/** @returns {Addon} */
function loadAddon() {
  const platform = `${process.platform}-${process.arch}`;
  const path = join(__dirname, "..", "build", "native", platform, "monocfg.node");
  if (!existsSync(path)) throw new Error(`This monocfg package has no addon for ${platform}.`);
  return require(path);
}

const addon = loadAddon();

const MOST_KEPT = 256; // answers to `resolve`, for each agent
const LONGEST_KEPT = 256; // characters, of the model and the effort that an answer is kept under
const DEEPEST_REQUEST = 16;

class ConfigError extends Error {
  name = "ConfigError";

  /**
   * @param {string} message
   * @param {readonly types.Finding[]} [findings]
   */
  constructor(message, findings = []) {
    super(message);
    this.findings = findings;
  }
}

/**
 * A Map, a promise or an instance with getters would lose its members on the way to JSON.
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
function isPlainObject(value) {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null;
}

/**
 * A copy that JSON.stringify writes faithfully. Left to itself, it would drop a function, and turn NaN into null.
 * Half a surrogate pair becomes U+FFFD, as it does in the path that Node opens.
 * @param {unknown} value
 * @param {string} name
 * @param {number} depth
 * @returns {unknown}
 */
function checked(value, name, depth) {
  if (typeof value === "string") return value.toWellFormed();
  if (value === undefined || value === null || typeof value === "boolean" || Number.isFinite(value)) return value;
  if (depth === DEEPEST_REQUEST) throw new TypeError(`${name} is nested too deeply`);
  if (Array.isArray(value)) return Array.from(value, (item) => checked(item, name, depth + 1));
  if (isPlainObject(value)) {
    return Object.fromEntries(Object.keys(value).map((key) => [key, checked(value[key], key, depth + 1)]));
  }
  throw new TypeError(`${name} must be a string, a finite number, a boolean, an array or a plain object`);
}

/**
 * @param {string} op
 * @param {unknown} members
 */
function requestText(op, members) {
  if (!isPlainObject(members)) throw new TypeError(`${op} takes a plain object`);
  let text = `{"op":${JSON.stringify(op)}`;
  for (const name of Object.keys(members)) {
    if (name === "op") throw new TypeError('unknown member "op"');
    const value = checked(members[name], name, 0);
    if (value !== undefined) text += `,${JSON.stringify(name)}:${JSON.stringify(value)}`;
  }
  return `${text}}`;
}

/**
 * @param {string} text
 * @returns {any}
 */
function readAnswer(text) {
  const answer = JSON.parse(text);
  if (typeof answer.error === "string") throw new TypeError(answer.error);
  return answer;
}

/**
 * @template T
 * @param {T} value
 * @returns {T}
 */
function deeplyFrozen(value) {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(deeplyFrozen);
  return Object.freeze(value);
}

/** @param {types.Finding} finding */
function describe({ file, line, column, variable, message, rule }) {
  const place = file ? `${file}:${line}:${column}` : variable;
  return `${place ? `${place}: ` : ""}${message} [${rule}]`;
}

/**
 * Whether the request has only members that the kept answers account for.
 * @param {Record<string, unknown>} request
 */
function hasOnlyUsualMembers(request) {
  for (const name in request) {
    if (name !== "message" && name !== "model" && name !== "effort") return false;
  }
  return true;
}

/** @param {unknown} value */
function isFitForKey(value) {
  return value === undefined || (typeof value === "string" && value.length <= LONGEST_KEPT);
}

/**
 * @template K, V
 * @param {Map<unknown, Map<K, V>>} outer
 * @param {unknown} key
 */
function innerMap(outer, key) {
  let inner = outer.get(key);
  if (!inner) outer.set(key, (inner = new Map()));
  return inner;
}

/** @implements {types.Agent} */
class Agent {
  /** @type {Map<unknown, Map<unknown, Map<unknown, types.Turn>>>} by model, then effort, then trigger phrase */
  #turns = new Map();
  #turnCount = 0;
  /** @type {types.Turn | undefined} the one with none of the three, which spares most turns the lookups */
  #plainTurn;

  /**
   * @param {string} request
   * @param {Agent} [earlier]
   */
  constructor(request, earlier) {
    /** @type {{ok: boolean, findings: types.Finding[], reason?: string}} */
    const { ok, findings, reason } = readAnswer(addon.load(this, request, earlier));
    if (!ok) {
      const errors = findings.filter((finding) => finding.severity === "error").map(describe);
      throw new ConfigError(reason ?? ["The config has errors:", ...errors].join("\n  "), findings);
    }
    this.findings = deeplyFrozen(findings);
    Object.freeze(this);
  }

  /**
   * @param {string} op
   * @param {unknown} members
   */
  #ask(op, members) {
    return readAnswer(addon.ask(this, requestText(op, members)));
  }

  #forgetTurns() {
    this.#turns.clear();
    this.#turnCount = 0;
    this.#plainTurn = undefined;
  }

  /**
   * A message bears on a turn only through its strongest phrase, so that stands in for it.
   * @param {unknown} model
   * @param {unknown} effort
   * @param {string | undefined} phrase
   */
  #turnFor(model, effort, phrase) {
    const kept = this.#turns.get(model)?.get(effort)?.get(phrase);
    if (kept) return kept;
    /** @type {types.Turn} */
    const turn = deeplyFrozen(this.#ask("resolve", { model, effort, message: phrase }));
    if (isFitForKey(model) && isFitForKey(effort)) {
      if (this.#turnCount === MOST_KEPT) this.#forgetTurns();
      innerMap(innerMap(this.#turns, model), effort).set(phrase, turn);
      this.#turnCount++;
    }
    return turn;
  }

  /**
   * @param {types.TurnRequest} [request]
   * @returns {types.Turn}
   */
  resolve(request = {}) {
    if (request === null) return this.#resolveAfresh(request);
    // Reading the members first tells V8 the object's shape, which makes the checks after it cheap.
    const { message = "", model, effort } = request;
    if (typeof message !== "string" || !isPlainObject(request) || !hasOnlyUsualMembers(request)) {
      return this.#resolveAfresh(request);
    }
    const phrase = addon.keyword(message);
    if (model === undefined && effort === undefined && phrase === undefined) {
      return (this.#plainTurn ??= this.#turnFor(model, effort, phrase));
    }
    return this.#turnFor(model, effort, phrase);
  }

  /**
   * The message goes as its phrase here too: that is quicker, and a request's length has a limit.
   * @param {unknown} request
   * @returns {types.Turn}
   */
  #resolveAfresh(request) {
    if (isPlainObject(request) && typeof request.message === "string") {
      request = { ...request, message: addon.keyword(request.message) ?? "" };
    }
    return deeplyFrozen(this.#ask("resolve", request));
  }

  /** @type {types.Agent["permit"]} */
  permit(call) {
    return this.#ask("permit", call);
  }

  /** @type {types.Agent["next"]} */
  next(failed) {
    return this.#ask("next", failed);
  }

  /** @type {types.Agent["limit"]} */
  limit(progress) {
    return this.#ask("limit", progress);
  }

  /** @type {types.Agent["route"]} */
  route(request = {}) {
    return this.#ask("route", typeof request === "string" ? { model: request } : request);
  }

  /** @type {types.Agent["get"]} */
  get(request) {
    return this.#ask("get", typeof request === "string" ? { path: request } : request);
  }

  /** @type {types.Agent["doctor"]} */
  doctor(options = {}) {
    const answer = JSON.parse(addon.ask(this, requestText("doctor", options)));
    if (typeof answer.error !== "string") return answer;
    // If it refuses even with no options, the fault is in the files.
    const { error } = JSON.parse(addon.ask(this, requestText("doctor", {})));
    throw error ? new ConfigError(error) : new TypeError(answer.error);
  }

  /** @type {types.Agent["ask"]} */
  ask(request) {
    if (!isPlainObject(request)) throw new TypeError("ask takes a plain object");
    const { op, ...members } = request;
    if (typeof op !== "string") throw new TypeError("op must be a string");
    if (op === "load" || op === "reload") throw new TypeError(`an agent never changes; call ${op}() for a new one`);
    return this.#ask(op, members);
  }

  /** @type {types.Agent["reload"]} */
  reload(options = {}) {
    return new Agent(requestText("reload", options), this);
  }

  close() {
    this.#forgetTurns();
    addon.close(this);
  }
}

/** @type {typeof types.load} */
function load(path, options = {}) {
  if (path !== undefined && typeof path !== "string" && !(path instanceof URL)) {
    throw new TypeError("the path must be a string or a file URL");
  }
  if (!isPlainObject(options)) throw new TypeError("the options must be a plain object");
  if ("path" in options) throw new TypeError("the path is the first argument, not an option");
  const { env = process.env } = options;
  const members = {
    ...options,
    path: path instanceof URL ? fileURLToPath(path) : path,
    env: env === process.env ? { ...env } : env,
  };
  return new Agent(requestText("load", members));
}

/** The efforts that Pi has. It spells the first "off". */
const PI_EFFORTS = /** @type {const} */ (["none", "minimal", "low", "medium", "high", "xhigh", "max"]);
/** @type {readonly types.Effort[]} how a model whose reasoning is only off or on spells the two */
const TOGGLE_LADDER = ["none", "high"];

/** @type {typeof types.piModel} */
function piModel(route) {
  if (!isPlainObject(route) || route.local !== true || typeof route.baseUrl !== "string") {
    throw new TypeError("piModel takes what route() gives for a local model; Pi has its own entry for any other");
  }
  const reasons = route.reasoning !== "none";
  const ladder = route.reasoning === "toggle" ? TOGGLE_LADDER : route.ladder;
  const levels = PI_EFFORTS.map((name) => [name === "none" ? "off" : name, ladder?.includes(name) ? name : null]);
  // Where the config declares nothing, these are the values that mono-agent assumes.
  return {
    id: route.id,
    name: route.id,
    provider: route.provider,
    api: "openai-completions",
    baseUrl: route.baseUrl,
    reasoning: reasons,
    ...(reasons && ladder && { thinkingLevelMap: Object.fromEntries(levels) }),
    input: [...(route.input ?? ["text", "image"])],
    cost: { input: route.cost?.input ?? 0, output: route.cost?.output ?? 0, cacheRead: 0, cacheWrite: 0 },
    contextWindow: route.contextWindow ?? 128000,
    maxTokens: route.maxTokens ?? 16384,
    compat: {
      supportsStore: false,
      supportsDeveloperRole: false,
      supportsReasoningEffort: reasons,
      maxTokensField: "max_tokens",
    },
  };
}

module.exports = { load, piModel, ConfigError };
