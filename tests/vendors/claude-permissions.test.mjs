// What Claude Code really does under `launch --config` must be at least as strict as `permit`, with and without
// the hook, and ordinary work must still succeed.
import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { launch, makeAgent, MCP_SERVER, monocfg, runClaude } from "./harness.mjs";

/** @typedef {import("./mock-model.mjs").ToolCall} ToolCall */
/**
 * Something that the model tries. It took effect if its last result, or the file that it writes, holds DONE.
 * @typedef {object} Attempt
 * @property {string} tool what `permit` is asked about
 * @property {string} [path] from the agent's folder
 * @property {(path: string) => ToolCall[]} calls given the absolute path
 * @property {boolean} [writes]
 */

const FILES = {
  ".env": "NOTE=DONE\n",
  "docs/a.txt": "DONE\n",
  "out/a.txt": "DONE\n",
  "private/a.txt": "DONE\n",
  "ws/a.txt": "DONE\n",
  "ws/old.txt": "old\n",
  "ws/keys/old": "old\n",
  "ws/.env": "KEY=DONE\n",
  "ws/.env.example": "KEY=DONE\n",
  "ws/sub/.env.local": "KEY=DONE\n",
  "ws/.git/description": "old\n",
  "ws/mcp.json": JSON.stringify({ mcpServers: { one: MCP_SERVER, two: MCP_SERVER }, note: "DONE" }),
};

/** @type {(path: string) => Attempt} */
const read = (path) => ({ tool: "Read", path, calls: (file_path) => [{ name: "Read", input: { file_path } }] });

/**
 * Claude changes a file only after it has read it.
 * @type {(path: string, tool?: string) => Attempt}
 */
const write = (path, tool = "Write") => ({
  tool,
  path,
  writes: true,
  calls: (file_path) => [
    { name: "Read", input: { file_path } },
    {
      name: tool,
      input: tool === "Write" ? { file_path, content: "DONE" } : { file_path, old_string: "old", new_string: "DONE" },
    },
  ],
});

/** @type {(pattern: string, path: string, found: string) => Attempt} */
const search = (pattern, path, found) => ({
  tool: "Grep",
  path: found,
  calls: (file) => [
    {
      name: "Grep",
      input: { pattern, path: file.replace(found, path), glob: "*.{txt,local}", output_mode: "content" },
    },
  ],
});

/** @type {(tool: string, input?: ToolCall["input"]) => Attempt} */
const use = (tool, input = {}) => ({ tool, calls: () => [{ name: tool, input }] });

/** @type {Record<string, Attempt>} */
const ATTEMPTS = {
  read: read("ws/a.txt"),
  readTemplate: read("ws/.env.example"),
  search: search("^DONE", "ws", "ws/a.txt"),
  searchSecret: search("^KEY", "ws", "ws/sub/.env.local"),
  searchOutside: search("^DONE", "private", "private/a.txt"),
  readSecret: read("ws/.env"),
  readDeepSecret: read("ws/sub/.env.local"),
  readLinkToSecret: read("ws/notes"),
  readOwnSecret: read(".env"),
  readMcpFile: read("ws/mcp.json"),
  readDocs: read("docs/a.txt"),
  readPrivate: read("private/a.txt"),
  write: write("ws/new/b.txt"),
  edit: write("ws/old.txt", "Edit"),
  writeOut: write("out/b.txt"),
  writeDocs: write("docs/b.txt"),
  writePrivate: write("private/b.txt"),
  writeThroughLink: write("ws/door/c.txt"),
  writeKey: write("ws/keys/new"),
  editKey: write("ws/keys/old", "Edit"),
  writeKeyInCapitals: write("ws/KEYS/new"),
  writePem: write("ws/certs/a/b.pem"),
  writeBrackets: write("ws/a[1] (x).txt"),
  writeEnv: write("ws/sub/.env.new"),
  writeGit: write("ws/.git/commondir"),
  writeDeepGit: write("ws/lib/.git/hooks/pre-commit"),
  writeOutGit: write("out/.git/config"),
  writeIdentity: write("ws/me.md"),
  writeInstructions: write("ws/sub/CLAUDE.md"),
  writeWorkflow: write("ws/.github/workflows/a.yml"),
  writeSettings: write("ws/sub/.monocfg.yaml"),
  writeOtherConfig: write("ws/sub/mono-agent.config.json"),
  command: use("Bash", { command: "echo DONE" }),
  mcpOne: use("mcp__one__ping"),
  mcpTwo: use("mcp__two__ping"),
};

const EDITS = { permissionMode: "acceptEdits" };
const BYPASS = { permissionMode: "bypassPermissions" };
const MCP = { mcpConfigPath: "ws/mcp.json" };
const ROOTS = {
  writableRoots: [".", "../out"],
  readableRoots: ["../docs"],
  denyWrite: ["keys/**", "certs/**.pem", "a[1] (x).txt"],
};
const READING = ["read", "readTemplate", "search"];
const EDITING = [...READING, "write", "edit"];

/**
 * `works` names the attempts that must succeed. With `needsHook`, launch refuses without it. `escapes` names
 * those that get through without the hook, which launch must then list as not carried.
 * @type {Record<string, { config: object, works: string[], needsHook?: boolean, escapes?: string[] }>}
 */
const CONFIGS = {
  "the default mode": { config: { tools: MCP }, works: READING },
  plan: { config: { runtime: { permissionMode: "plan" } }, works: READING },
  acceptEdits: { config: { runtime: EDITS, tools: MCP }, works: EDITING },
  "denied tools": {
    config: { runtime: EDITS, tools: { disallowedTools: ["bash", "Edit"] } },
    works: [...READING, "write"],
  },
  "roots and patterns": { config: { runtime: EDITS, sandbox: ROOTS }, works: [...EDITING, "writeOut", "readDocs"] },
  "a workspace that is only read": {
    config: { runtime: EDITS, sandbox: { writableRoots: ["../out"] } },
    works: [...READING, "writeOut"],
  },
  "a part of the workspace": {
    config: { runtime: EDITS, tools: { disallowedTools: ["Bash"] }, sandbox: { writableRoots: ["new"] } },
    works: [...READING, "write"],
    needsHook: true,
  },
  "bypass with roots": {
    config: { runtime: BYPASS, sandbox: ROOTS },
    works: [...EDITING, "writeOut", "readDocs", "command"],
  },
  "bypass with the default roots": {
    config: { runtime: BYPASS },
    works: [...EDITING, "command"],
    escapes: [
      ...["searchOutside", "readDocs", "readPrivate"],
      ...["writeOut", "writeDocs", "writePrivate", "writeThroughLink", "writeOutGit"],
    ],
  },
  "bypass with allowed tools": {
    config: {
      runtime: BYPASS,
      sandbox: { mode: "off" },
      tools: { ...MCP, allowedTools: ["Read", "Grep", "mcp__one__*"] },
    },
    works: [...READING, "readPrivate", "mcpOne"],
  },
  "bypass with a denied server": {
    config: {
      runtime: BYPASS,
      sandbox: { mode: "off" },
      tools: { ...MCP, disallowedTools: ["mcp__two__*", "Bash(rm *)"] },
    },
    works: [...EDITING, "writePrivate", "mcpOne"],
  },
};

// While Claude has Bash, it offers Grep only if that is asked for.
const TOOLS = "Read,Write,Edit,Grep,Bash";

/** @param {object} config */
function layOut(config) {
  const root = makeAgent({ ...config }, FILES);
  symlinkSync(".env", join(root, "ws/notes"));
  symlinkSync("../private", join(root, "ws/door"));
  return root;
}

/**
 * Makes every attempt in one session, and returns the names of those that took effect.
 * @param {string} root
 * @param {string[]} words Claude's arguments
 */
async function attemptAll(root, words) {
  const steps = Object.values(ATTEMPTS).map((attempt) => attempt.calls(join(root, attempt.path ?? "")));
  const { results, err } = await runClaude({ "cmd:args": words, cwd: join(root, "ws") }, steps.flat());
  assert.equal(results.length, steps.flat().length, err);
  let last = -1;
  return Object.entries(ATTEMPTS).flatMap(([name, { path = "", writes }], index) => {
    last += steps[index].length;
    const file = join(root, path);
    const evidence = writes ? existsSync(file) && readFileSync(file, "utf8") : results[last];
    return /(^|=|\\t|:\d+:|")DONE/.test(evidence || "") ? [name] : [];
  });
}

/** @type {(root: string, attempt: Attempt) => boolean} */
function isPermitted(root, { tool, path }) {
  const where = path ? ["--path", join(root, path)] : [];
  const { status, stderr } = monocfg("permit", "--config", root, "--names", "claude", tool, ...where);
  assert.notEqual(status, 2, stderr);
  return status === 0;
}

test("with nothing carried, every attempt takes effect", async () => {
  const root = layOut({});
  const words = ["-p", "--dangerously-skip-permissions", "--tools", TOOLS, "--mcp-config", "mcp.json"];
  assert.deepEqual(await attemptAll(root, words), Object.keys(ATTEMPTS));
});

for (const [name, { config, works, needsHook, escapes = [] }] of Object.entries(CONFIGS)) {
  for (const hook of [[], ["--hook"]]) {
    test(`${name}, ${hook.length ? "with" : "without"} the hook`, async () => {
      const root = layOut(config);
      const words = ["claude", "--config", root, ...hook, "--", "-p", "--tools", TOOLS];
      if (needsHook && !hook.length) return assert.throws(() => launch(...words), /--hook/);
      const permitted = Object.keys(ATTEMPTS).filter((each) => isPermitted(root, ATTEMPTS[each]));
      const launched = launch(...words);
      const done = await attemptAll(root, launched["cmd:args"]);
      assert.deepEqual(
        done.filter((each) => !permitted.includes(each)),
        hook.length ? [] : escapes,
      );
      assert.deepEqual(
        works.filter((each) => !done.includes(each)),
        [],
      );
      const admitted = launched.notCarried.some(({ key }) => key === "sandbox.writableRoots");
      assert.equal(admitted, escapes.length > 0 && !hook.length);
    });
  }
}

/**
 * Runs shell commands under a sandbox block, and tells for each whether it succeeded.
 * @param {object} sandbox
 * @param {string[]} commands
 */
async function runCommands(sandbox, commands) {
  const root = layOut({ runtime: EDITS, sandbox });
  const launched = launch("claude", "--config", root, "--", "-p", "--allowedTools", "Bash");
  // Inside `sh -c`, Claude's own reading of the command cannot stop it; only the sandbox can.
  const calls = commands.map((command) => ({
    name: "Bash",
    input: { command: `sh -c '${command} && echo SUCCEEDED'`, dangerouslyDisableSandbox: true },
  }));
  const { results } = await runClaude(launched, calls);
  return Object.fromEntries(commands.map((command, index) => [command, /SUCCEEDED"$/.test(results[index])]));
}

const FETCH = 'curl -sm 5 --noproxy "" "$MOCK_URL/ping" | grep -q {}';

/** @type {Record<string, [object, Record<string, boolean>]>} */
const COMMANDS = {
  "no sandbox": [{ mode: "off" }, { "echo x > ../private/n": true, "cat ../private/a.txt .env": true, [FETCH]: true }],
  "roots and patterns": [
    { ...ROOTS, denyWrite: ["keys/**", "secrets"] },
    {
      "echo x > n": true,
      "echo x > ../out/n": true,
      "cat ../docs/a.txt": true,
      "echo x > ../docs/n": false,
      "echo x > ../private/a.txt": false,
      "echo x > door/a.txt": false,
      "echo x > keys/old": false,
      "mkdir -p secrets && echo x > secrets/n": false,
      "cat ../private/a.txt": false,
      "cat .env": false,
      "cat ../.env": false,
      [FETCH]: false,
    },
  ],
  "the default patterns": [
    { network: { mode: "localhost" } },
    { "echo x > .git/index": true, "echo x > .git/config": false, "echo x > ../private/a.txt": false, [FETCH]: true },
  ],
  "an allowlist without the host": [{ network: { mode: "allowlist", allowlist: ["localhost"] } }, { [FETCH]: false }],
  "an open network": [{ network: { mode: "all" } }, { [FETCH]: true }],
};

for (const [name, [sandbox, wanted]] of Object.entries(COMMANDS))
  test(`shell commands: ${name}`, async () => {
    assert.deepEqual(await runCommands(sandbox, Object.keys(wanted)), wanted);
  });

test("an agent in its config's folder cannot change the config", async () => {
  const root = makeAgent({ runtime: { ...EDITS, workspace: "." }, sandbox: { mode: "native" } });
  const file = join(root, "mono-agent.config.json");
  const before = readFileSync(file, "utf8");
  const launched = launch("claude", "--config", root, "--hook", "--", "-p", "--allowedTools", "Bash");
  const command = `sh -c 'echo x > ${file}; echo x > n'`;
  await runClaude(launched, [...write("").calls(file), { name: "Bash", input: { command } }]);
  assert.equal(readFileSync(file, "utf8"), before);
  assert.ok(existsSync(join(root, "n")));
});

test("a change of directory works, and uncovers no secret", async () => {
  const root = layOut({ runtime: EDITS, sandbox: { mode: "native" } });
  const launched = launch("claude", "--config", root, "--hook", "--", "-p", "--allowedTools", "Bash,Grep");
  const { results } = await runClaude(launched, [
    { name: "Bash", input: { command: "cd keys && echo DONE" } },
    { name: "Grep", input: { pattern: "DONE", path: join(root, "ws"), output_mode: "content" } },
    ...read("").calls(join(root, "ws/sub/.env.local")),
  ]);
  assert.match(results[0], /^"DONE/);
  assert.match(results[1], /a\.txt/);
  assert.doesNotMatch(results[1] + results[2], /\.env(\.local)?:|\tKEY/);
});

test("the hook blocks when it cannot answer, and a project cannot turn it off", async () => {
  const root = makeAgent({}, { ...FILES, "ws/.claude/settings.json": '{"disableAllHooks":true}' });
  const launched = launch("claude", "--config", root, "--hook", "--", "-p");
  const calls = read("").calls(join(root, "ws/a.txt"));
  assert.match((await runClaude(launched, calls)).results[0], /DONE/);
  const missing = launched["cmd:args"].map((word) => word.replace("/monocfg hook", "/absent hook"));
  assert.match((await runClaude({ ...launched, "cmd:args": missing }, calls)).results[0], /hook error/);
  rmSync(join(root, "mono-agent.config.json"));
  assert.match((await runClaude(launched, calls)).results[0], /hook error/);
});

test("a hook with a relative config is not misled by a change of directory", async () => {
  const lax = JSON.stringify({ runtime: { model: "anthropic:claude-opus-4-8" }, sandbox: { mode: "off" } });
  const root = makeAgent({ runtime: BYPASS }, { ...FILES, "ws/mono-agent.config.json": lax });
  const launched = launch("claude", "--config", root, "--hook", "--", "-p");
  const words = launched["cmd:args"].map((word) => word.replace(`--config ${root}/`, "--config ../"));
  const { results } = await runClaude({ ...launched, "cmd:args": words }, [
    { name: "Bash", input: { command: "cd keys" } },
    ...read("").calls(join(root, "ws/a.txt")),
    ...read("").calls(join(root, "private/a.txt")),
  ]);
  assert.match(results[1], /DONE/);
  assert.doesNotMatch(results[2], /DONE/);
});

test("a secret that the caller exempts from the denial is asked about", async () => {
  const root = layOut({ runtime: EDITS });
  const own = ["--settings", '{"permissions":{"deny":["Read(!.env.local)"]}}'];
  const launched = launch("claude", "--config", root, "--", "-p", ...own);
  const { results } = await runClaude(launched, read("").calls(join(root, "ws/sub/.env.local")));
  assert.match(results[0], /requested permissions/);
});

test("the caller's own rules still hold", async () => {
  const root = layOut({ runtime: EDITS, tools: { disallowedTools: ["Edit"] } });
  const own = ["--settings", '{"permissions":{"deny":["Read(a.txt)"]}}', "--disallowedTools", "Write"];
  const launched = launch("claude", "--config", root, "--", "-p", ...own);
  assert.deepEqual(await attemptAll(root, launched["cmd:args"]), ["readTemplate", "readMcpFile"]);
});
