// What the tests of the npm package share.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CONFIG = "mono-agent.config.json";

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "monocfg-test-")));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/**
 * Writes an agent into a new folder, or over the one in `folder`, and returns the folder.
 * @param {Record<string, unknown>} runtime
 * @param {Record<string, unknown>} [sections]
 */
export function writeAgent(runtime, sections = {}, folder = mkdtempSync(join(scratch, "agent-"))) {
  const config = {
    runtime: { model: "anthropic:claude-opus-4-8", workspace: "work", ...runtime },
    context: { identityPath: "IDENTITY.md" },
    ...sections,
  };
  mkdirSync(join(folder, "work"), { recursive: true });
  writeFileSync(join(folder, "IDENTITY.md"), "You help.\n");
  writeFileSync(join(folder, CONFIG), JSON.stringify(config, null, 2));
  return folder;
}
