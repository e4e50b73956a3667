// Installs a release of Pi and records the requests it builds, without sending them.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/**
 * @typedef {object} Model
 * @property {string} provider
 * @property {string} id
 * @property {string} api
 * @property {string} baseUrl
 * @property {boolean} reasoning
 * @property {number} contextWindow
 * @property {number} maxTokens
 * @property {string[]} input
 * @property {{input: number, output: number, tiers?: {inputTokensAbove: number}[]}} cost
 */

/**
 * @typedef {object} Pi
 * @property {string} version
 * @property {Model[]} models every built-in chat model
 * @property {(model: Model) => string[]} levelsOf Pi's getSupportedThinkingLevels
 * @property {(module: string) => Promise<any>} load imports one of Pi's modules
 */

const PACKAGE = "@earendil-works/pi-ai";
const LOOPBACK_URL = "http://127.0.0.1:9";
const CONVERSATION = { messages: [{ role: "user", content: "hi", timestamp: 0 }] };

// Shaped like a JWT, because the Codex API reads an account id from its key before it builds a payload.
const DUMMY_CLAIMS = { "https://api.openai.com/auth": { chatgpt_account_id: "dummy" } };
const DUMMY_KEY = `dummy.${btoa(JSON.stringify(DUMMY_CLAIMS))}.dummy`;

/**
 * Each release gets its own folder, so that none affects another's dependencies. One that is there stays.
 * @param {string} scratch
 * @param {string} version
 */
export function installPi(scratch, version) {
  if (existsSync(join(scratch, version, "package-lock.json"))) return;
  const flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  const args = ["install", ...flags, "--prefix", join(scratch, version), `${PACKAGE}@${version}`];
  execFileSync("npm", args, { stdio: ["ignore", "ignore", "inherit"] });
}

/**
 * @param {string} scratch the folder that installPi was given
 * @param {string} version
 * @returns {Promise<Pi>}
 */
export async function loadPi(scratch, version) {
  const dist = join(scratch, version, "node_modules", PACKAGE, "dist");
  /** @type {Pi["load"]} */
  const load = (module) => import(pathToFileURL(join(dist, `${module}.js`)).href);
  const { getSupportedThinkingLevels } = await load("models");
  const { getBuiltinProviders, getBuiltinModels } = await load("providers/all");
  const models = getBuiltinProviders().flatMap((/** @type {string} */ provider) => getBuiltinModels(provider));
  return { version, models, levelsOf: getSupportedThinkingLevels, load };
}

/**
 * @param {Pi} pi
 * @param {Model} model
 * @param {string} level
 * @returns {Promise<object>} the body of the request that Pi would send
 */
export async function recordPayload(pi, model, level) {
  const { streamSimple } = await pi.load(`api/${model.api}`);
  let payload;
  const stream = streamSimple({ ...model, baseUrl: LOOPBACK_URL }, CONVERSATION, {
    apiKey: DUMMY_KEY,
    // streamSimple has no level `off`: its callers leave the option out.
    reasoning: level === "off" ? undefined : level,
    /** @param {object} body */
    onPayload(body) {
      payload = body;
      throw new Error("recorded, not sent");
    },
  });
  const { errorMessage } = await stream.result();
  // An API that wants more than a key builds nothing. Its levels are then not known, but say so aloud.
  if (!payload) {
    console.warn(`Pi ${pi.version} built no payload for ${model.provider}:${model.id} at ${level}: ${errorMessage}`);
  }
  return payload ?? {};
}
