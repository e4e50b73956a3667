// A model server on loopback. It speaks enough of Anthropic's and OpenAI's APIs to make a CLI attempt a list of
// tool calls, one a turn, and it keeps what the CLI sent.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/** @typedef {{ name: string, input: Record<string, unknown> }} ToolCall */
/** @typedef {{ type: string } & Record<string, unknown>} StreamEvent */
/** @typedef {{ type: string, tool_use_id?: string, content?: unknown, is_error?: boolean }} ContentBlock */
/**
 * The members of a request that the tests look at, from either API.
 * @typedef {object} ModelRequest
 * @property {string} model
 * @property {{ name?: string, type?: string }[]} [tools]
 * @property {{ content: string | ContentBlock[] }[]} [messages]
 * @property {{ type: string, call_id?: string, output?: unknown }[]} [input]
 * @property {{ effort?: string }} [reasoning]
 * @property {{ effort?: string }} [output_config]
 */
/**
 * @typedef {object} MockModel
 * @property {string} url
 * @property {ModelRequest[]} requests
 * @property {string[]} results what each call gave back, in the order of the calls
 * @property {string[]} visits the paths of requests that were not for the model
 * @property {() => void} close
 */

const USAGE = { input_tokens: 1, output_tokens: 1, total_tokens: 2 };

/** @type {(call: ToolCall | undefined, id: string, model: string) => StreamEvent[]} */
function anthropicEvents(call, id, model) {
  const block = call ? { type: "tool_use", id, name: call.name, input: {} } : { type: "text", text: "" };
  const delta = call
    ? { type: "input_json_delta", partial_json: JSON.stringify(call.input) }
    : { type: "text_delta", text: "done" };
  const message = { id: `msg_${id}`, type: "message", role: "assistant", model, content: [], usage: USAGE };
  return [
    { type: "message_start", message },
    { type: "content_block_start", index: 0, content_block: block },
    { type: "content_block_delta", index: 0, delta },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: call ? "tool_use" : "end_turn" }, usage: USAGE },
    { type: "message_stop" },
  ];
}

/** @type {(call: ToolCall | undefined, id: string) => StreamEvent[]} */
function openaiEvents(call, id) {
  const item = call
    ? { type: "function_call", call_id: id, name: call.name, arguments: JSON.stringify(call.input) }
    : { type: "message", role: "assistant", content: [{ type: "output_text", text: "done" }] };
  return [
    { type: "response.created", response: { id } },
    { type: "response.output_item.done", item },
    { type: "response.completed", response: { id, usage: USAGE } },
  ];
}

/**
 * The tool results in a request, each with the id of its call.
 * @type {(request: ModelRequest) => [string | undefined, unknown][]}
 */
function toolResults(request) {
  if (request.input) return request.input.map((item) => [item.call_id, item.output]);
  return (request.messages ?? [])
    .flatMap((message) => (typeof message.content === "string" ? [] : message.content))
    .map((block) => [block.tool_use_id, block.content]);
}

/**
 * @param {ToolCall[]} calls
 * @param {string} [overloaded] a model that always answers that it is overloaded
 * @returns {Promise<MockModel>}
 */
export async function startMockModel(calls, overloaded) {
  /** @type {Omit<MockModel, "url" | "close">} */
  const seen = { requests: [], results: [], visits: [] };
  const server = createServer(async (incoming, response) => {
    const body = await text(incoming);
    const path = (incoming.url ?? "").split("?")[0];
    if (path !== "/v1/messages" && path !== "/v1/responses") {
      seen.visits.push(path);
      return void response.writeHead(404).end("{}");
    }
    /** @type {ModelRequest} */
    const request = JSON.parse(body);
    seen.requests.push(request);
    if (request.model === overloaded)
      return void response.writeHead(529).end('{"type":"error","error":{"type":"overloaded_error"}}');
    for (const [id, result] of toolResults(request))
      if (id && result !== undefined) seen.results[Number(id.split("_")[1])] = JSON.stringify(result);
    const id = `toolu_${seen.results.length}`;
    const call = calls[seen.results.length];
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of request.input ? openaiEvents(call, id) : anthropicEvents(call, id, request.model))
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => server.close().closeAllConnections();
  return { ...seen, url: `http://127.0.0.1:${port}`, close };
}
