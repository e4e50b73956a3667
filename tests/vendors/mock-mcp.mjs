// An MCP server on standard input and output, with one tool.
import { createInterface } from "node:readline";

/** @type {Record<string, object>} */
const RESULTS = {
  initialize: { protocolVersion: "2025-06-18", capabilities: { tools: {} }, serverInfo: { name: "m", version: "1" } },
  "tools/list": { tools: [{ name: "ping", description: "Answers.", inputSchema: { type: "object" } }] },
  "tools/call": { content: [{ type: "text", text: "DONE" }] },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method } = JSON.parse(line);
  const answer = method in RESULTS ? { result: RESULTS[method] } : { error: { code: -32601, message: "unknown" } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
}
