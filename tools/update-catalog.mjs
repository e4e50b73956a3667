#!/usr/bin/env node
// Regenerates data/models.tsv from Pi (@earendil-works/pi-ai, MIT), in each version that a row of
// src/releases/releases.c names, and in LATEST.
//
//   node tools/update-catalog.mjs [FOLDER]
//
// The packages are installed in FOLDER and stay there, so a second run needs no network. Without it they go
// to a temporary folder. Only npm uses the network.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

import { installPi, loadPi, recordPayload } from "./catalog/pi.mjs";
import { LEVELS, runsOf } from "./catalog/runs.mjs";

/** @typedef {import("./catalog/pi.mjs").Pi} Pi */
/** @typedef {import("./catalog/pi.mjs").Model} Model */
/** @typedef {Map<string, string>} Catalog each model's columns after `pi`, joined by tabs */

/** It answers for the models that a release's own Pi lacks, so it must be the newest. */
const LATEST = "1.11.0";

/**
 * Versions that could not be installed, each with those that stand in for it. The first that has a model
 * describes it.
 * @type {Record<string, string[]>}
 */
const STAND_INS = { "1.2.0": ["1.3.0", "1.0.3"] };

const RELEASES = new URL("../src/releases/releases.c", import.meta.url);
const OUTPUT = new URL("../data/models.tsv", import.meta.url);
const COLUMNS = "model pi ladder runs contextWindow maxTokens input inputCost outputCost context1M api baseUrl";

/** @returns {string[]} every version that the catalog holds, oldest first */
function wantedVersions() {
  // In that table a release has two numbers, so whatever has three is a version of Pi.
  const [table] = readFileSync(RELEASES, "utf8").split("};");
  const pinned = table.match(/(?<=")\d+\.\d+\.\d+(?=")/g) ?? [];
  const versions = new Set([...pinned, ...pinned.flatMap((version) => STAND_INS[version] ?? []), LATEST]);
  return [...versions].sort(new Intl.Collator("en", { numeric: true }).compare);
}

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
async function describeLevels(pi, model) {
  if (!model.reasoning) return ["-", "-"];
  const ladder = pi.levelsOf(model).map((level) => (level === "off" ? "none" : level));
  const payloads = [];
  for (const level of LEVELS) payloads.push(await recordPayload(pi, model, level));
  return [ladder.join(","), runsOf(payloads).join(",")];
}

/**
 * @param {Model} model
 * @returns {boolean} whether mono-agent lets `context1M` widen its window
 */
function takesContext1M({ provider, id, contextWindow, cost }) {
  const isGpt = ["openai", "openai-codex"].includes(provider) && id.startsWith("gpt-");
  const hasTier = (cost.tiers ?? []).some((tier) => tier.inputTokensAbove === 272_000);
  return isGpt && hasTier && [272_000, 500_000].includes(contextWindow);
}

/**
 * Pi gives a negative price to a router, whose price depends on the model that it picks.
 * @param {number} dollars
 * @returns {string}
 */
function describePrice(dollars) {
  return dollars < 0 ? "?" : String(Number(dollars.toPrecision(12)));
}

/**
 * @param {Pi} pi
 * @returns {Promise<Catalog>}
 */
async function describeModels(pi) {
  const catalog = new Map();
  for (const model of pi.models) {
    const columns = [
      ...(await describeLevels(pi, model)),
      model.contextWindow,
      model.maxTokens,
      model.input.join(","),
      describePrice(model.cost.input),
      describePrice(model.cost.output),
      takesContext1M(model) ? "yes" : "-",
      model.api,
      model.baseUrl || "-",
    ];
    catalog.set(`${model.provider}:${model.id}`, columns.join("\t"));
  }
  return catalog;
}

/**
 * @param {string} folder
 * @param {string[]} versions
 * @returns {Promise<Catalog[]>} one for each version
 */
async function readCatalogs(folder, versions) {
  const installable = versions.filter((version) => !STAND_INS[version]);
  for (const version of installable) installPi(folder, version);
  clearEnvironment();
  /** @type {Record<string, Catalog>} */
  const read = {};
  for (const version of installable) read[version] = await describeModels(await loadPi(folder, version));
  return versions.map(
    (version) => read[version] ?? new Map(STAND_INS[version].toReversed().flatMap((other) => [...read[other]])),
  );
}

/**
 * @param {string} name
 * @param {string[]} versions
 * @param {Catalog[]} catalogs
 * @returns {string[]} one row for each run of versions that describe the model alike
 */
function rowsOf(name, versions, catalogs) {
  const described = catalogs.map((catalog) => catalog.get(name));
  const rows = [];
  for (let first = 0, last = 0; last < versions.length; last++) {
    if (last + 1 < versions.length && described[last + 1] === described[first]) continue;
    const range = first === last ? versions[first] : `${versions[first]}-${versions[last]}`;
    if (described[first]) rows.push(`${name}\t${range}\t${described[first]}`);
    first = last + 1;
  }
  return rows;
}

/**
 * Writes last, so that a failed run leaves the old catalog as it was.
 * @param {string} folder
 */
async function updateCatalog(folder) {
  const versions = wantedVersions();
  const catalogs = await readCatalogs(folder, versions);
  const names = [...new Set(catalogs.flatMap((catalog) => [...catalog.keys()]))];
  names.sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
  const rows = names.flatMap((name) => rowsOf(name, versions, catalogs));
  writeFileSync(OUTPUT, [`# Pi ${versions.join(" ")}`, COLUMNS.replaceAll(" ", "\t"), ...rows, ""].join("\n"));
  console.log(`wrote ${names.length} models, from Pi ${versions.join(", ")}`);
}

/**
 * @param {string[]} args
 * @returns {Promise<number>} the exit status
 */
async function main(args) {
  const [kept] = args;
  if (args.length > 1 || kept?.startsWith("-")) {
    console.error("usage: node tools/update-catalog.mjs [FOLDER]");
    return 2;
  }
  const folder = kept ? resolve(kept) : mkdtempSync(join(tmpdir(), "monocfg-catalog-"));
  try {
    await updateCatalog(folder);
    return 0;
  } catch (error) {
    console.error(`update-catalog: ${error instanceof Error ? error.message : error}`);
    return 1;
  } finally {
    if (!kept) rmSync(folder, { recursive: true, force: true });
  }
}

process.exitCode = await main(process.argv.slice(2));
