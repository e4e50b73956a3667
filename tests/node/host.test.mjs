// Runs examples/hosts/host.mjs on the real Pi, against a mock of an OpenAI-compatible server on loopback.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json, text } from "node:stream/consumers";
import { test } from "node:test";

import { ROOT, writeAgent } from "./support.mjs";

/** @typedef {number | string | {tool: string, given: object}} Reply an HTTP status, an answer, or a tool call */
/** @typedef {{model: string, reasoning_effort?: string, messages: {content: unknown}[], key?: string}} Received */

/** @param {Exclude<Reply, number>} reply */
function choiceFor(reply) {
  if (typeof reply === "string") return { delta: { content: reply }, finish_reason: "stop" };
  const call = { index: 0, id: "call", function: { name: reply.tool, arguments: JSON.stringify(reply.given) } };
  return { delta: { tool_calls: [call] }, finish_reason: "tool_calls" };
}

/**
 * @param {import("node:http").ServerResponse} response
 * @param {Reply} reply
 */
function send(response, reply) {
  if (typeof reply === "number") {
    response.writeHead(reply, { "content-type": "application/json" }).end('{"error":{"message":"scripted"}}');
    return;
  }
  response.writeHead(200, { "content-type": "text/event-stream" });
  response.end(`data: ${JSON.stringify({ choices: [choiceFor(reply)] })}\n\ndata: [DONE]\n\n`);
}

/**
 * @param {string} name
 * @param {string[]} levels
 */
function model(name, levels) {
  return { name: `${name}-32b`, alias: name, capabilities: { reasoning: true, reasoning_levels: levels } };
}

/**
 * Runs the host on an agent whose models all live on a server that gives `replies` in turn.
 * @param {{message?: string, runtime?: object, sections?: object, replies: Reply[]}} script
 */
async function runHost({ message = "hello", runtime, sections, replies }) {
  /** @type {Received[]} */
  const received = [];
  const server = createServer(async (request, response) => {
    received.push({ .../** @type {Received} */ (await json(request)), key: request.headers.authorization });
    send(response, replies[received.length - 1] ?? 400);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const models = [model("first", ["low", "medium", "high"]), model("second", ["none", "high", "max"])];
  const toggle = { name: "toggle", capabilities: { reasoning: true, reasoning_mode: "toggle" } };
  const baseUrl = `http://127.0.0.1:${port}/v1`;
  const lab = { type: "openai_compat", baseUrl, apiKeyEnv: "LAB_KEY", models: [...models, toggle] };
  const folder = writeAgent(
    {
      model: "lab:first",
      effort: "medium",
      fallbacks: [{ model: "lab:second", effort: "max" }],
      retry: { backoffMs: 1, maxBackoffMs: 2 },
      permissionMode: "acceptEdits",
      ...runtime,
    },
    { providers: { lab }, ...sections },
  );
  const host = spawn(process.execPath, [join(ROOT, "examples/hosts/host.mjs"), folder, message], {
    env: { LAB_KEY: "test-key" },
    stdio: ["ignore", "pipe", "pipe"],
    timeout: 60000,
  });
  const [out, err, [status]] = await Promise.all([text(host.stdout), text(host.stderr), once(host, "close")]);
  server.close();
  const wire = received.map((request) => `${request.model} ${request.reasoning_effort}`);
  return { status, out, err, received, wire, workspace: join(folder, "work") };
}

for (const status of [429, 500]) {
  test(`after ${status}, it retries and then moves on`, async () => {
    const run = await runHost({ replies: [status, status, "Hello."] });
    assert.deepEqual(run.wire, ["first-32b medium", "first-32b medium", "second-32b max"], run.err);
    assert.deepEqual([run.status, run.out, run.received[0].key], [0, "Hello.\n", "Bearer test-key"]);
  });
}

test("after 401, it moves on at once", async () => {
  const run = await runHost({ replies: [401, "Hello."] });
  assert.deepEqual(run.wire, ["first-32b medium", "second-32b max"], run.err);
});

test("after 400, it stops", async () => {
  const run = await runHost({ replies: [400, "Hello."] });
  assert.deepEqual([run.status, run.wire], [1, ["first-32b medium"]]);
  assert.match(run.err, /no model answered/);
});

test("each effort on the wire is one that the model has", async () => {
  const cases = [
    { message: "ultrathink", sent: "first-32b high" },
    { runtime: { effort: "minimal" }, sent: "first-32b low" },
    { runtime: { model: "lab:second", fallbacks: [], effort: "none" }, sent: "second-32b none" },
    { runtime: { model: "lab:second", fallbacks: [], effort: undefined }, sent: "second-32b undefined" },
    { runtime: { model: "lab:toggle", effort: "none" }, sent: "toggle none" },
    { runtime: { model: "lab:toggle", effort: "low" }, sent: "toggle high" },
  ];
  for (const { sent, ...script } of cases) {
    const run = await runHost({ ...script, replies: ["Hello."] });
    assert.deepEqual(run.wire, [sent], run.err);
  }
});

test("it runs allowed tools until the turn limit", async () => {
  const replies = ["one", "two", "three"].map((path) => ({ tool: "Write", given: { path, text: "noted" } }));
  const run = await runHost({ runtime: { maxTurns: 2 }, replies });
  assert.deepEqual([run.status, run.received.length], [1, 2]);
  assert.match(run.err, /stopped at the limit of 2 turns/);
  assert.equal(readFileSync(join(run.workspace, "one"), "utf8"), "noted");
  assert.ok(!existsSync(join(run.workspace, "two")));
});

test("a denied tool does not run, and the model is told why", async () => {
  const replies = [{ tool: "Write", given: { path: "note", text: "noted" } }, "I could not."];
  const run = await runHost({ sections: { tools: { disallowedTools: ["Write"] } }, replies });
  assert.equal(run.out, "I could not.\n", run.err);
  assert.match(String(run.received[1].messages.at(-1)?.content), /tools\.disallowedTools/);
  assert.ok(!existsSync(join(run.workspace, "note")));
});
