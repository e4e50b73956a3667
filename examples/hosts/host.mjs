// A small but real host in Node. monocfg decides, and Pi (@earendil-works/pi-ai) calls the models.
//
//     node host.mjs ../local-models "think about what notes.md says"
//
// It needs both packages installed, and Node 22.19 or later. The answer goes to standard output.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { createInterface } from "node:readline/promises";
import { setTimeout as sleep } from "node:timers/promises";

import { createProvider, isContextOverflow } from "@earendil-works/pi-ai";
import { openAICompletionsApi } from "@earendil-works/pi-ai/api/openai-completions.lazy";
import { builtinModels } from "@earendil-works/pi-ai/providers/all";
import { ConfigError, load, piModel } from "monocfg";

/** @import { AssistantMessage, Context, ToolCall } from "@earendil-works/pi-ai" */
/** @import { Agent, ChainRoute, Route } from "monocfg" */

/** @type {Record<string, {description: string, members: string[], run: (given: Record<string, string>) => string}>} */
const TOOLS = {
  Read: { description: "Read a file.", members: ["path"], run: ({ path }) => readFileSync(path, "utf8") },
  Write: {
    description: "Write a file.",
    members: ["path", "text"],
    run({ path, text }) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
      return "Written.";
    },
  },
};

const models = builtinModels();

/**
 * Pi knows the hosted models already. A local one is described to it from the config.
 * @param {Route} route
 * @param {boolean} hasEffort
 */
function modelFor(route, hasEffort) {
  if (!route.local) {
    const known = models.getModel(route.provider, route.id);
    if (!known) throw new Error(`Pi does not know ${route.provider}:${route.id}`);
    return known;
  }
  const model = piModel(route);
  // Pi takes no effort to mean "off", where the config means to leave it to the server.
  model.compat.supportsReasoningEffort &&= hasEffort;
  // Pi's client insists on a key, even for a server that takes none.
  const auth = { apiKey: { name: route.provider, resolve: async () => ({ auth: { apiKey: "none" } }) } };
  models.setProvider(createProvider({ id: route.provider, auth, models: [model], api: openAICompletionsApi() }));
  return model;
}

/**
 * Makes one attempt. `failed` says how it went wrong, in the form that agent.next takes.
 * @param {Agent} agent
 * @param {ChainRoute} chosen
 * @param {Context} context
 */
async function callModel(agent, { model, thinkingLevel }, context) {
  const route = agent.route(model);
  let status = 0;
  const reply = await models.completeSimple(modelFor(route, thinkingLevel !== null), context, {
    reasoning: thinkingLevel === null || thinkingLevel === "off" ? undefined : thinkingLevel,
    apiKey: route.apiKeyEnv ? process.env[route.apiKeyEnv] : undefined,
    maxRetries: 0, // The config says when to retry.
    onResponse: (response) => void (status = response.status),
  });
  if (reply.stopReason !== "error") return { reply };
  console.error(`${model} failed: ${reply.errorMessage}`);
  if (isContextOverflow(reply)) return { reply, failed: /** @type {const} */ ({ failure: "context" }) };
  // With no bad status, the server was not reached, or the stream broke.
  return { reply, failed: status >= 400 ? { status } : /** @type {const} */ ({ failure: "transient" }) };
}

/** @param {string} reason */
async function personAgrees(reason) {
  if (!process.stdin.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${reason}. Allow it? [y/N] `);
  terminal.close();
  return /^y/i.test(answer);
}

/**
 * Runs a tool if the config lets it. A refusal is thrown, like any other failure, and the model is told of it.
 * @param {Agent} agent
 * @param {ToolCall} call
 */
async function runTool(agent, { name, arguments: members }) {
  const given = /** @type {Record<string, string>} */ (members);
  if (!Object.hasOwn(TOOLS, name) || TOOLS[name].members.some((member) => typeof given[member] !== "string")) {
    throw new Error(`${name} is no tool, or lacks an argument`);
  }
  const { decision, reason } = agent.permit({ tool: name, path: given.path });
  if (decision === "deny" || (decision === "ask" && !(await personAgrees(reason)))) throw new Error(reason);
  return TOOLS[name].run(given);
}

/**
 * @param {Agent} agent
 * @param {ToolCall[]} calls
 * @param {Context} context
 */
async function runTools(agent, calls, context) {
  for (const call of calls) {
    const { text, isError } = await runTool(agent, call).then(
      (result) => ({ text: result, isError: false }),
      (error) => ({ text: String(error.message), isError: true }),
    );
    console.error(`${call.name}: ${isError ? text : "done"}`);
    const about = { toolCallId: call.id, toolName: call.name, timestamp: Date.now() };
    context.messages.push({ role: "toolResult", ...about, content: [{ type: "text", text }], isError });
  }
}

/**
 * @param {Agent} agent
 * @param {string} message
 * @returns {Promise<AssistantMessage>}
 */
async function answer(agent, message) {
  const turn = agent.resolve({ message });
  process.chdir(turn.workspace); // permit starts a relative path there, so the tools must too.
  const tools = Object.entries(TOOLS).map(([name, { description, members }]) => {
    const properties = Object.fromEntries(members.map((member) => [member, { type: "string" }]));
    return { name, description, parameters: { type: "object", properties, required: members } };
  });
  /** @type {Context} */
  const context = { messages: [{ role: "user", content: message, timestamp: Date.now() }], tools };
  let place = { route: 0, attempt: 1 };
  for (let completed = 0; ; ) {
    const { reply, failed } = await callModel(agent, turn.chain[place.route], context);
    if (failed) {
      const step = agent.next({ ...place, ...failed, toolStarted: completed > 0 });
      if (step.action === "stop") throw new Error("no model answered");
      place = { route: step.route, attempt: step.attempt };
      await sleep(step.waitMs);
      continue;
    }
    context.messages.push(reply);
    const calls = reply.content.filter((block) => block.type === "toolCall");
    if (agent.limit({ completed: ++completed, wantsTools: calls.length > 0 }).max_turns_hit) {
      throw new Error(`stopped at the limit of ${turn.maxTurns} turns`);
    }
    if (calls.length === 0) return reply;
    await runTools(agent, calls, context);
  }
}

try {
  const [config, message = "Hello."] = process.argv.slice(2);
  const reply = await answer(load(config), message);
  for (const block of reply.content) if (block.type === "text") console.log(block.text);
} catch (error) {
  if (!(error instanceof Error)) throw error;
  console.error(error.message);
  process.exitCode = error instanceof ConfigError ? 2 : 1;
}
