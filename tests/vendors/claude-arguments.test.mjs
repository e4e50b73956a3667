// Claude Code reads the arguments of `launch` as we do, and runs as the record says.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CLAUDE, launch, makeAgent, MONOCFG, runClaude, runSealed, unknownOptions } from "./harness.mjs";

/**
 * Asks the real program, and sums up the drift as its status, the effort in force and each difference.
 * @type {(record: unknown, words: string[]) => Promise<string>}
 */
async function probe(record, words) {
  const command = [MONOCFG, "drift", "claude", "--json", "--requested", JSON.stringify(record), "--probe", CLAUDE];
  /** @type {{ status: string, event: { effective_effort?: string }, drift: { axis: string, running: string }[] }} */
  const { status, event, drift } = JSON.parse((await runSealed([...command, "--", ...words])).out);
  return [status, event.effective_effort ?? "-", ...drift.map((each) => `${each.axis}:${each.running}`)].join(" ");
}

/** @type {(mode: string) => string[]} */
const inMode = (mode) => ["--remembered", JSON.stringify({ permissionMode: mode })];

/** @type {[string[], string][]} */
const PROBES = [
  [[], "agrees high"],
  [inMode("plan"), "agrees high"],
  [inMode("acceptEdits"), "agrees high"],
  [inMode("auto"), "agrees high"],
  [inMode("dontAsk"), "agrees high"],
  [inMode("bypass"), "agrees high"],
  [[...inMode("bypass"), "--", "--permission-prompt-tool", "stdio"], "agrees high"],
  [["--flags", "-m opus --effort minimal"], "agrees low"],
  [["--flags", "-m opus --effort MEDIUM"], "agrees medium"],
  [["--flags", "-m opus --effort xhigh"], "agrees xhigh"],
  [["--flags", "-m opus --effort ultra"], "agrees max"],
  [["--flags", "-m claude-opus-4-5 --effort max"], "agrees high"],
  [["--flags", "-m claude-sonnet-4-6 --effort xhigh"], "agrees high"],
  [["--flags", "-m claude-opus-4-5 --permission-mode auto"], "differs high permissionMode:default"],
  [["--flags", "-m claude-haiku-4-5"], "agrees -"],
  [["--flags", "-m claude-haiku-5-5"], "agrees high"],
  [["--flags", "-m haiku --effort low"], "agrees low"],
  [["--", "--append-system-prompt", "--model=haiku"], "agrees high"],
  [["--", "--append-system-prompt", "--", "--model", "haiku"], "agrees high"],
];

for (const [words, wanted] of PROBES)
  test(`claude runs as recorded: ${words.join(" ")}`, async () => {
    const launched = launch("claude", ...words);
    assert.equal(await probe(launched["agent:runtime"], launched["cmd:args"]), wanted);
  });

test("drift sees a mode that Claude took from its settings", async () => {
  const words = ["--effort", "low", "--settings", '{"permissions":{"defaultMode":"acceptEdits"}}'];
  assert.equal(await probe({ permissionMode: "default" }, words), "differs low permissionMode:acceptEdits");
});

test("no option takes the prompt as its value", async () => {
  const root = makeAgent({ tools: { disallowedTools: ["Bash"] } });
  const launched = launch("claude", "--config", root, "--", "-p", "--add-dir", ".", "--model", "opus", "THE-PROMPT");
  assert.match(JSON.stringify((await runClaude(launched)).requests[0].messages), /THE-PROMPT/);
});

test("in print mode, a subcommand's name is a prompt", async () => {
  const { requests } = await runClaude(launch("claude", "--config", makeAgent({}), "--", "-p", "doctor"));
  assert.match(JSON.stringify(requests[0]), /THE-IDENTITY/);
});

test("the identity, the effort, the fallback and the limit on turns take effect", async () => {
  const fallbacks = [{ model: "anthropic:claude-sonnet-5" }];
  const root = makeAgent({ runtime: { effort: "low", maxTurns: 2, fallbacks } });
  const calls = Array(5).fill({ name: "Read", input: { file_path: `${root}/ws/me.md` } });
  const launched = launch("claude", "--config", root, "--", "-p");
  const { requests, results } = await runClaude(launched, calls, "claude-opus-4-8");
  assert.match(JSON.stringify(requests[0]), /THE-IDENTITY/);
  assert.equal(requests[0].output_config?.effort, "low");
  assert.deepEqual([requests[0].model, requests.at(-1)?.model], ["claude-opus-4-8", "claude-sonnet-5"]);
  assert.equal(results.length, 1);
});

test("claude: we know every option that takes a value, and every subcommand", async () => {
  const help = (await runSealed([CLAUDE, "--help"])).out;
  assert.deepEqual(unknownOptions("claude", help), []);
  const names = [...help.split("Commands:")[1].matchAll(/^ {2}([a-z|-]+)/gm)].flatMap((line) => line[1].split("|"));
  assert.ok(names.includes("mcp"));
  for (const name of names) assert.deepEqual(launch("claude", "--", name)["cmd:args"], [name]);
});
