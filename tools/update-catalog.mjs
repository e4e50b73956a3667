#!/usr/bin/env node
// Regenerates data/models.tsv from two releases of Pi (@earendil-works/pi-ai, MIT).
//
//   node tools/update-catalog.mjs [PINNED [LATEST]]
//
// PINNED is the release that mono-agent runs, so its facts win. LATEST adds the
// models that only it has. Only npm uses the network.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { installPi, loadPi, recordPayload } from "./catalog/pi.mjs";
import { LEVELS, runsOf } from "./catalog/runs.mjs";

/** @typedef {import("./catalog/pi.mjs").Pi} Pi */
/** @typedef {import("./catalog/pi.mjs").Model} Model */

const DEFAULT_PINNED = "0.85.1";
const DEFAULT_LATEST = "1.11.0";
const OUTPUT = fileURLToPath(new URL("../data/models.tsv", import.meta.url));
const HEADER = ["model", "pi", "ladder", "runs"];

// No tags or ranges: column `pi` has to name one release.
const EXACT_VERSION = /^\d+\.\d+\.\d+(-[0-9A-Za-z.-]+)?$/;

/**
 * Pi reads provider settings and credentials from the environment. The catalog
 * must not depend on who generates it.
 */
function clearEnvironment() {
  for (const name of Object.keys(process.env)) delete process.env[name];
}

/**
 * @param {Pi} pi
 * @param {Model} model
 * @returns {Promise<string[]>} the columns `ladder` and `runs`
 */
async function describeModel(pi, model) {
  if (!model.reasoning) return ["-", "-"];
  const ladder = pi.levelsOf(model).map((level) => (level === "off" ? "none" : level));
  const payloads = [];
  for (const level of LEVELS) payloads.push(await recordPayload(pi, model, level));
  return [ladder.join(","), runsOf(payloads).join(",")];
}

/**
 * @param {Pi[]} releases the first one that has a model describes it
 * @returns {Promise<string[][]>} one row a model, sorted bytewise by name
 */
async function collectRows(releases) {
  const rows = new Map();
  for (const pi of releases) {
    for (const model of pi.models) {
      const name = `${model.provider}:${model.id}`;
      if (!rows.has(name)) rows.set(name, [name, pi.version, ...(await describeModel(pi, model))]);
    }
  }
  return [...rows.values()].sort(([a], [b]) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
}

/**
 * Writes last, so that a failed run leaves the old catalog as it was.
 * @param {string[]} versions
 */
async function updateCatalog(versions) {
  const scratch = mkdtempSync(join(tmpdir(), "monocfg-catalog-"));
  try {
    for (const version of new Set(versions)) installPi(scratch, version);
    clearEnvironment();
    const releases = await Promise.all(versions.map((version) => loadPi(scratch, version)));
    const rows = await collectRows(releases);
    writeFileSync(OUTPUT, [HEADER, ...rows].map((row) => `${row.join("\t")}\n`).join(""));
    console.log(`wrote ${rows.length} models to ${OUTPUT}`);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/**
 * @param {string[]} args
 * @returns {Promise<number>} the exit status
 */
async function main(args) {
  if (args.length > 2 || !args.every((arg) => EXACT_VERSION.test(arg))) {
    console.error("usage: node tools/update-catalog.mjs [PINNED [LATEST]]");
    console.error(`Both are exact versions of Pi; the defaults are ${DEFAULT_PINNED} and ${DEFAULT_LATEST}.`);
    return 2;
  }
  const [pinned = DEFAULT_PINNED, latest = DEFAULT_LATEST] = args;
  try {
    await updateCatalog([pinned, latest]);
    return 0;
  } catch (error) {
    console.error(`update-catalog: ${error.message}`);
    return 1;
  }
}

process.exitCode = await main(process.argv.slice(2));
