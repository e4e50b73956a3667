// Each call of the package: its answers, its errors, and the ways to import it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";

import { ConfigError, load, piModel } from "monocfg";

import { CONFIG, ROOT, writeAgent } from "./support.mjs";

const GPT = "openai:gpt-5.5";
const folder = writeAgent(
  { effort: "low", maxTurns: 4, permissionMode: "acceptEdits", fallbacks: [{ model: GPT }] },
  { providers: { ollama: {} } },
);
const agent = load(folder, { env: {} });

test("resolve gives what the command prints, the first time and from what it kept", () => {
  /** @type {Record<string, string>[]} */
  const requests = [{}, { message: "Ultra\u00a0Think" }, { model: GPT }, { model: GPT, effort: "max" }];
  for (const { message = "hello", ...options } of [...requests, ...requests]) {
    const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
    const words = ["resolve", "--json", "--no-env", "--config", folder, ...flags, message];
    const printed = execFileSync(join(ROOT, "node/monocfg"), words, { encoding: "utf8" });
    assert.deepEqual(agent.resolve({ message, ...options }), JSON.parse(printed));
  }
  assert.equal(agent.resolve({ message: "think", keywords: false }).effort, "low");
  assert.equal(agent.resolve({ message: "think", keywords: true }).effort, "high");
});

test("a caller cannot change an answer that others share", () => {
  assert.throws(() => Object.assign(agent.resolve().chain[0], { model: "other" }), TypeError);
});

test("permit looks at the file system each time", () => {
  const call = { tool: "Write", path: "out/file" };
  assert.equal(agent.permit(call).decision, "allow");
  assert.equal(agent.permit({ ...call, mode: "plan" }).decision, "deny");
  symlinkSync("/", join(folder, "work/out"));
  assert.equal(agent.permit(call).decision, "deny");
});

test("next, limit, get, route, doctor and ask", () => {
  assert.deepEqual(agent.next({ status: 429 }), { action: "retry", route: 0, attempt: 2, waitMs: 1000 });
  assert.deepEqual(agent.next({ route: 1, failure: "auth" }), { action: "stop" });
  assert.deepEqual(agent.limit({ completed: 4, wantsTools: true }), { max_turns_hit: true });
  assert.equal(agent.get("runtime.maxTurns").value, 4);
  assert.equal(agent.get({ path: "runtime.maxTurns" }).origin, "file");
  assert.equal(agent.route().api, "anthropic-messages");
  assert.deepEqual(agent.route({ model: GPT }), agent.route(GPT));
  assert.equal(agent.doctor().routes.length, 2);
  assert.match(JSON.stringify(agent.ask({ op: "models", filter: GPT })), /gpt-5\.5/);
});

test("piModel has only the efforts of the model's ladder", () => {
  const { thinkingLevelMap, baseUrl } = piModel(agent.route("ollama:gpt-oss:20b"));
  assert.equal(baseUrl, "http://localhost:11434/v1");
  const lacking = { off: null, minimal: null, xhigh: null, max: null };
  assert.deepEqual(thinkingLevelMap, { ...lacking, low: "low", medium: "medium", high: "high" });
  const toggle = piModel(agent.route("ollama:qwen3:8b"));
  assert.deepEqual(toggle.thinkingLevelMap, { ...lacking, off: "none", low: null, medium: null, high: "high" });
  assert.equal(toggle.compat.supportsReasoningEffort, true);
  assert.equal(piModel(agent.route("ollama:llama3")).reasoning, false);
  assert.throws(() => piModel(agent.route(GPT)), TypeError);
});

test("load reads process.env and the settings, and takes a URL", (context) => {
  const own = writeAgent({ effort: "low" });
  process.env.MONO_AGENT_EFFORT = "medium";
  context.after(() => delete process.env.MONO_AGENT_EFFORT);
  assert.equal(load(pathToFileURL(own)).resolve().effort, "medium");
  assert.equal(load(own, { env: { MONO_AGENT_EFFORT: undefined } }).resolve().effort, "low");
  writeFileSync(join(own, ".monocfg.yaml"), "nonsense: 1\n");
  assert.throws(() => load(own), { name: "ConfigError", message: /nonsense/ });
});

test("a config that cannot be used throws an error that holds the findings", () => {
  assert.throws(() => load(join(folder, "absent")), { name: "ConfigError", message: /absent/, findings: [] });
  assert.throws(
    () => load(writeAgent({ effort: "hgih" })),
    (error) => error instanceof ConfigError && error.findings[0].suggestion === "high" && /json:5:/.test(error.message),
  );
});

test("reload gives a new agent, and leaves the old one as it was", () => {
  const own = writeAgent({ effort: "low" });
  const first = load(own);
  writeAgent({ effort: "high" }, {}, own);
  const second = first.reload();
  writeFileSync(join(own, CONFIG), "");
  assert.throws(() => second.reload(), ConfigError);
  rmSync(join(own, CONFIG));
  assert.throws(() => second.doctor(), ConfigError);
  assert.throws(() => first.ask({ op: "reload" }), TypeError);
  assert.equal(first.resolve().effort, "low");
  first.close();
  assert.equal(second.resolve().effort, "high");
});

test("reload finds the same files after the working directory has changed", (context) => {
  const before = process.cwd();
  context.after(() => process.chdir(before));
  process.chdir(writeAgent({ effort: "low" }));
  const agents = [load(), load(CONFIG)];
  process.chdir(writeAgent({ effort: "high" }));
  for (const each of agents) assert.equal(each.reload().resolve().effort, "low");
});

test("load refuses a variable that no environment could hold", () => {
  for (const env of [{ MONO_AGENT_EFFORT: "high\0x" }, { "MONO_AGENT_EFFORT=high": "" }, { "A\0B": "" }]) {
    assert.throws(() => load(folder, { env }), { name: "TypeError", message: /in env cannot/ });
  }
});

test("a closed agent throws", () => {
  const closed = load(folder);
  closed.resolve();
  closed.close();
  closed.close();
  for (const call of [() => closed.resolve(), () => closed.get("runtime"), () => closed.reload()]) {
    assert.throws(call, { name: "TypeError", message: "the agent is closed" });
  }
});

test("wrong arguments throw a TypeError", () => {
  const circular = { self: {} };
  circular.self = circular;
  const never = [1.5, NaN, 1n, Symbol(), () => {}, new Map(), new Date(), Promise.resolve(), [1], circular];
  /** @type {[Function, object, string[]][]} a call, a request that it takes, and its members */
  const calls = [
    [agent.resolve, {}, ["message", "model", "effort", "keywords"]],
    [agent.permit, { tool: "Read" }, ["tool", "path", "mode", "risk", "alwaysAllowed"]],
    [agent.next, { status: 500 }, ["model", "route", "attempt", "status", "toolStarted"]],
    [agent.limit, {}, ["completed", "wantsTools"]],
    [agent.route, {}, ["model"]],
    [agent.get, { path: "runtime" }, ["path"]],
    [agent.doctor, {}, ["strict"]],
    [agent.reload, {}, ["force"]],
    [agent.ask, { op: "limit" }, ["completed"]],
    [(/** @type {object} */ options) => load(folder, options), {}, ["env", "envFile", "settings", "release"]],
  ];
  for (const [call, request, members] of calls) {
    call.call(agent, request);
    for (const wrong of never) {
      assert.throws(() => call.call(agent, wrong), TypeError);
      for (const member of [...members, "op", "misspelt"]) {
        assert.throws(() => call.call(agent, { ...request, [member]: wrong }), TypeError, `${call.name} ${member}`);
      }
    }
  }
  for (const wrong of [...never, null, "a\0b", new URL("https://example.com")]) {
    for (const call of [load, piModel]) assert.throws(() => Reflect.apply(call, null, [wrong]), TypeError);
  }
  assert.throws(() => agent.permit.call({}, { tool: "Read" }), TypeError);
});

test("the addon itself survives any argument", () => {
  const addon = createRequire(import.meta.url)(`../../build/native/${process.platform}-${process.arch}/monocfg.node`);
  const request = JSON.stringify({ op: "load", path: folder });
  for (const wrong of [undefined, null, 1, Symbol(), () => {}, {}]) {
    assert.throws(() => addon.ask(wrong, request), TypeError);
    assert.throws(() => addon.ask(agent, wrong), TypeError);
    assert.throws(() => addon.load({}, wrong), TypeError);
    assert.throws(() => addon.keyword(wrong), TypeError);
    addon.close(wrong);
  }
  for (const wrong of [undefined, 1, agent]) assert.throws(() => addon.load(wrong, request), TypeError);
});

test("require gives the same package as import", () => {
  assert.equal(createRequire(import.meta.url)("monocfg").load, load);
});

test("workers load and resolve side by side, and can be ended while they do", async () => {
  const code = `
    const { parentPort, workerData: [root, folder] } = require("node:worker_threads");
    const agent = require(root).load(folder);
    parentPort.postMessage(agent.resolve({ message: "extra think" }).effort);
    for (;;) agent.reload().resolve({ message: "think" });`;
  const workers = Array.from({ length: 4 }, () => new Worker(code, { eval: true, workerData: [ROOT, folder] }));
  const efforts = await Promise.all(workers.map((worker) => once(worker, "message")));
  await Promise.all(workers.map((worker) => worker.terminate()));
  assert.deepEqual(efforts.flat(), Array(4).fill("xhigh"));
  assert.equal(agent.resolve({ message: "think" }).effort, "high");
});
