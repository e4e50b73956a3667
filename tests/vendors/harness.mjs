// Lays out an agent's folder, and runs monocfg and the real CLIs in it. Start the tests with ./run, which puts
// the programs beside this file and cuts off the network.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { startMockModel } from "./mock-model.mjs";

/** @typedef {import("./mock-model.mjs").ToolCall} ToolCall */
/** @typedef {import("./mock-model.mjs").MockModel} MockModel */
/** @typedef {{ status: number, out: string, err: string }} Outcome */
/**
 * @typedef {{ "cmd:args": string[], "agent:runtime"?: Record<string, string>, cwd?: string,
 *   notCarried: { key: string, why: string }[] }} Launch
 */

const STAGE = dirname(fileURLToPath(import.meta.url));
export const MONOCFG = join(STAGE, "monocfg");
export const CLAUDE = join(STAGE, "claude");
export const CODEX = join(STAGE, "codex/bin/codex");

/**
 * A new folder that holds these files.
 * @param {Record<string, string>} [files]
 */
export function makeFolder(files = {}) {
  const root = mkdtempSync(join(STAGE, "work/case-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}

/**
 * An agent whose workspace is `ws`. Returns its folder.
 * @param {{ runtime?: object } & Record<string, unknown>} config added to a minimal one
 * @param {Record<string, string>} [files]
 */
export function makeAgent(config, files = {}) {
  const runtime = { model: "anthropic:claude-opus-4-8", workspace: "ws", ...config.runtime };
  const whole = JSON.stringify({ context: { identityPath: "ws/me.md" }, ...config, runtime });
  return makeFolder({ "mono-agent.config.json": whole, "ws/me.md": "You are THE-IDENTITY.\n", ...files });
}

/** A minimal MCP server with one tool, `ping`, as an entry of an MCP file. */
export const MCP_SERVER = { command: process.execPath, args: [join(STAGE, "mock-mcp.mjs")] };

/**
 * Runs a command with an empty home, a time limit and none of our environment.
 * @param {string[]} command
 * @param {{ cwd?: string, variables?: string[], input?: string }} [options]
 * @returns {Promise<Outcome>}
 */
export async function runSealed(command, { cwd, variables = [], input = "" } = {}) {
  const home = makeFolder();
  const environment = [`HOME=${home}`, "PATH=/usr/bin:/bin", ...variables];
  const child = spawn("env", ["-i", ...environment, "timeout", "-k", "2", "180", ...command], { cwd: cwd ?? home });
  child.stdin.on("error", () => {}).end(input);
  const [out, err, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { status, out, err };
}

/** @type {(...words: string[]) => import("node:child_process").SpawnSyncReturns<string>} */
export const monocfg = (...words) => spawnSync(MONOCFG, words, { env: {}, encoding: "utf8" });

/** @type {(...words: string[]) => Launch} */
export function launch(...words) {
  const { status, stdout, stderr } = monocfg("launch", "--json", ...words);
  if (status !== 0) throw new Error(`monocfg launch failed: ${stderr}`);
  return JSON.parse(stdout);
}

/**
 * Runs Claude Code against a model that attempts these calls.
 * @param {Pick<Launch, "cmd:args" | "cwd">} launched
 * @param {ToolCall[]} [calls]
 * @param {string} [overloaded] a model that never answers
 * @returns {Promise<Outcome & MockModel>}
 */
export async function runClaude(launched, calls = [], overloaded) {
  const model = await startMockModel(calls, overloaded);
  const variables = [
    `ANTHROPIC_BASE_URL=${model.url}`,
    "ANTHROPIC_API_KEY=mock",
    "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1",
    `MOCK_URL=${model.url}`,
  ];
  const outcome = await runSealed([CLAUDE, ...launched["cmd:args"]], { cwd: launched.cwd, variables, input: "piped" });
  model.close();
  return { ...outcome, ...model };
}

/**
 * The same for Codex.
 * @param {Pick<Launch, "cmd:args" | "cwd">} launched
 * @param {ToolCall[]} [calls]
 * @returns {Promise<Outcome & MockModel>}
 */
export async function runCodex(launched, calls = []) {
  const model = await startMockModel(calls);
  const settings = `model_provider = "mock"\n[model_providers.mock]\nname = "mock"\nbase_url = "${model.url}/v1"\n`;
  const variables = [`CODEX_HOME=${makeFolder({ "config.toml": settings })}`, `MOCK_URL=${model.url}`];
  const outcome = await runSealed([CODEX, ...launched["cmd:args"]], { cwd: launched.cwd, variables, input: "piped" });
  model.close();
  return { ...outcome, ...model };
}

/**
 * The options in a help text that take a value, but whose value `launch` would read as an option.
 * @param {string} provider
 * @param {string} help
 */
export function unknownOptions(provider, help) {
  const options = [...help.matchAll(/^ {2,6}((?:-[-a-zA-Z]+(?:, )?)+) </gm)].flatMap((line) => line[1].split(", "));
  if (options.length < 10) throw new Error(`the help names only ${options.length} options`);
  // The values of these are read, so the stand-in below would be rewritten or refused.
  const read = ["-m", "--model", "--effort", "--permission-mode", "-s", "--sandbox", "-a", "--ask-for-approval"];
  return options
    .filter((option) => !read.includes(option))
    .filter((option) => launch(provider, "--", option, "--model=kept")["cmd:args"][1] !== "--model=kept");
}
