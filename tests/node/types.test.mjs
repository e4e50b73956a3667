// Real answers must fit the package's types. As literals, they may neither lack a member nor have an undeclared one.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { load, piModel } from "monocfg";

import { ROOT, writeAgent } from "./support.mjs";

test("the answers have the members that index.d.ts declares", () => {
  const folder = writeAgent(
    { effort: "low", fallbacks: [{ model: "ollama:qwen3:8b" }] },
    {
      providers: { ollama: {} },
      sandbox: { mode: "native" },
      telegram: { enabled: true, allowedChatIds: ["1"] },
      webhook: { enabled: true },
    },
  );
  mkdirSync(join(folder, "cron"));
  writeFileSync(join(folder, "cron/daily.md"), "---\nexpression: 0 9 * * *\n---\nReport.\n");
  const agent = load(folder, { env: { MONO_AGENT_MAX_TURNS: "3" } });
  const report = agent.doctor();
  assert.ok(report.jobs.length && report.findings.length && report.exposure?.sandbox && report.exposure.channels[1]);
  const answers = {
    DoctorReport: [report],
    Turn: [agent.resolve(), agent.resolve({ message: "think", model: "?" })],
    Permission: [agent.permit({ tool: "Grep", path: "." }), agent.permit({ tool: "Bash" })],
    Step: [agent.next({ status: 429 }), agent.next({ status: 400 })],
    Route: [agent.route(), agent.route("ollama:qwen3:8b")],
    PiModel: [piModel(agent.route("ollama:gpt-oss:20b"))],
    Value: ["runtime", "runtime.effort", "runtime.maxTurns", "runtime.retry.backoffMs"].map((path) => agent.get(path)),
  };
  const lines = Object.entries(answers).map(
    ([type, values]) => `export const ${type}: types.${type}[] = ${JSON.stringify(values, null, 1)};`,
  );
  const source = join(folder, "answers.ts");
  writeFileSync(source, [`import type * as types from ${JSON.stringify(join(ROOT, "node"))};`, ...lines].join("\n"));
  const words = [join(ROOT, "node_modules/.bin/tsc"), "--noEmit", "--strict", "--skipLibCheck", source];
  const { status, stdout } = spawnSync(process.execPath, words, { cwd: folder, encoding: "utf8" });
  assert.equal(status, 0, stdout);
});
