// Codex reads the arguments of `launch` as we do, sends the recorded effort, and keeps to the carried sandbox.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { CODEX, launch, makeAgent, MCP_SERVER, runCodex, runSealed, unknownOptions } from "./harness.mjs";

const EXEC = ["exec", "--skip-git-repo-check"];

/** @type {(mode: string) => string[]} */
const inMode = (mode) => ["--remembered", JSON.stringify({ permissionMode: mode })];

/**
 * The arguments of `launch codex`; then the model and effort on the wire, and the reported approval and sandbox.
 * @type {[string[], string][]}
 */
const RUNS = [
  [[...inMode("default"), "--", ...EXEC, "--yolo", "-"], "gpt-5.5 high on-request read-only"],
  [[...inMode("plan"), "--", ...EXEC, "--yolo", "-"], "gpt-5.5 high on-request read-only"],
  [[...inMode("acceptEdits"), "--", ...EXEC, "--yolo", "-"], "gpt-5.5 high on-request workspace-write"],
  [[...inMode("auto"), "--", ...EXEC, "resume", "--last", "-"], "gpt-5.5 high on-request workspace-write"],
  [[...inMode("bypass"), "--", ...EXEC, "-a", "on-request", "-"], "gpt-5.5 high never danger-full-access"],
  [["--flags", "-s danger-full-access", "--", ...EXEC, "-"], "gpt-5.5 high on-request danger-full-access"],
  [["--", ...EXEC, "--full-auto", "-a", "never", "-"], "gpt-5.5 high never workspace-write"],
  [["--flags", "-c model_reasoning_effort=max", "--", ...EXEC, "-"], "gpt-5.5 xhigh on-request read-only"],
  [["--flags", "-c model_reasoning_effort=none", "--", ...EXEC, "-"], "gpt-5.5 low on-request read-only"],
  [["--flags", "-mgpt-6-luna -cmodel_reasoning_effort=ultra", "--", ...EXEC], "gpt-6-luna max on-request read-only"],
  [["--flags", "-m other -c model_reasoning_effort=minimal", "--", ...EXEC, "-"], "other minimal on-request read-only"],
  [["--", ...EXEC, "-i", "a.png", "-m", "old", "hello"], "gpt-5.5 high on-request read-only"],
  [[...inMode("acceptEdits"), "--", ...EXEC, "review", "hello"], "gpt-5.5 high on-request workspace-write"],
  [
    ["--fill", "--requested", '{"permissionMode":"acceptEdits"}', "--", ...EXEC, "resume", "--last", "-m", "old", "-"],
    "old high on-request workspace-write",
  ],
];

const FETCH = 'curl -sm 5 "$MOCK_URL/ping"';

/** @type {Record<string, [object, Record<string, boolean>]>} */
const COMMANDS = {
  roots: [
    { writableRoots: [".", "../out"] },
    { "touch n": true, "touch ../out/n": true, "touch ../n": false, "mktemp -p /tmp": false, [FETCH]: false },
  ],
  "an open network": [{ network: { mode: "all" } }, { "touch ../out/n": false, [FETCH]: true }],
};

const RUNTIME = { model: "openai-codex:gpt-5.5", permissionMode: "acceptEdits" };

// Each run spends most of its time waiting.
describe("codex", { concurrency: 4 }, () => {
  for (const [words, wanted] of RUNS)
    test(words.join(" "), async () => {
      const { requests, err } = await runCodex(launch("codex", ...words));
      assert.ok(requests.length, err);
      const reported = [...err.matchAll(/^(?:approval|sandbox): (\S+)/gm)].map((line) => line[1]);
      assert.equal([requests[0].model, requests[0].reasoning?.effort, ...reported].join(" "), wanted);
    });

  for (const [name, [sandbox, wanted]] of Object.entries(COMMANDS))
    test(`shell commands: ${name}`, async () => {
      const root = makeAgent({ runtime: RUNTIME, sandbox }, { "out/a": "" });
      const commands = Object.keys(wanted);
      const calls = commands.map((cmd) => ({ name: "exec_command", input: { cmd } }));
      const { results } = await runCodex(launch("codex", "--config", root, "--", ...EXEC, "-"), calls);
      const got = commands.map((command, index) => [command, /exited with code 0/.test(results[index])]);
      assert.deepEqual(Object.fromEntries(got), wanted);
    });

  test("the identity and an MCP server arrive, and web search is off", async () => {
    const files = { "mcp.json": JSON.stringify({ mcpServers: { one: MCP_SERVER } }) };
    const tools = { mcpConfigPath: "mcp.json" };
    const root = makeAgent({ runtime: RUNTIME, tools, sandbox: { mode: "native" } }, files);
    const [request] = (await runCodex(launch("codex", "--config", root, "--", ...EXEC, "-"))).requests;
    assert.match(JSON.stringify(request), /THE-IDENTITY/);
    const offered = request.tools?.map((tool) => tool.name ?? tool.type) ?? [];
    assert.ok(offered.includes("list_mcp_resources") && !offered.includes("web_search"), offered.join());
  });

  test("each model gets exactly the levels that Codex lists", async () => {
    /** @type {{ models: { slug: string, supported_reasoning_levels: { effort: string }[] }[] }} */
    const { models } = JSON.parse((await runSealed([CODEX, "debug", "models", "--bundled"])).out);
    assert.ok(models.length);
    for (const { slug, supported_reasoning_levels: levels } of models) {
      const passed = ["none", "minimal", "low", "medium", "high", "xhigh", "max", "ultra", "persistent"].map(
        (effort) => launch("codex", "--remembered", JSON.stringify({ model: slug, effort }))["agent:runtime"]?.effort,
      );
      assert.deepEqual([...new Set(passed)], levels.map((level) => level.effort), slug);
    }
  });

  for (const subcommand of [[], ["exec"], ["exec", "resume"], ["exec", "review"]])
    test(`we know every option that takes a value: ${subcommand.join(" ")}`, async () => {
      assert.deepEqual(unknownOptions("codex", (await runSealed([CODEX, ...subcommand, "--help"])).out), []);
    });
});
