// A host in Node, with `monocfg resolve --batch` as a co-process. The model is scripted.
//
//     node host.mjs ../support-agent [path of monocfg]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

const [config = ".", program = "monocfg"] = process.argv.slice(2);
const child = spawn(program, ["resolve", "--batch", "--config", config], { stdio: ["pipe", "pipe", "inherit"] });
const closed = once(child, "close");
const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
child.stdin.on("error", () => {}); // If the process has ended, `ask` says so.

// Answers come in the order of the requests, so calls may overlap and need no id.
async function ask(request) {
  child.stdin.write(JSON.stringify(request) + "\n");
  const { value, done } = await answers.next();
  if (done) throw new Error("monocfg has ended");
  const answer = JSON.parse(value);
  if (answer.error) throw new Error(answer.error);
  return answer;
}

// `calls` is the tool call that the model makes on each turn; after the last, it answers.
async function run(message, calls) {
  const turn = await ask({ message });
  console.log(`> ${message}\n  ${turn.model} at ${turn.effort} (${turn.source})`);
  for (let completed = 1; ; completed++) {
    const call = calls[completed - 1];
    const limit = await ask({ op: "limit", completed, wantsTools: call !== undefined });
    if (limit.max_turns_hit) return "max_turns_hit";
    if (!call) return "answered";
    // A real host runs the tool on "allow", and on "ask" once a person has agreed.
    const { decision, reason } = await ask({ op: "permit", tool: call.tool, path: call.path });
    console.log(`  ${decision}: ${reason}`);
  }
}

try {
  const calls = [{ tool: "Write", path: "reply.md" }, { tool: "Bash" }, { tool: "NodeRepl" }];
  console.log(await run("think about a reply", calls));

  // A real host reloads when the config changes. With errors, the old config stays in force.
  const { ok, findings, reason } = await ask({ op: "reload" });
  console.log(ok ? "reloaded" : `not reloaded: ${reason ?? findings.map((f) => f.message).join(" ")}`);

  console.log(await run("try again", [...calls, { tool: "Grep" }]));
} finally {
  child.stdin.end();
  await closed;
}
