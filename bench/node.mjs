// Times each call of the npm package, and `resolve` beside mono-agent's three regular expressions in one process.
// Build the addon first, with `make npm-library`.
import { fileURLToPath } from "node:url";

import { load, piModel } from "monocfg";

const AGENT = fileURLToPath(new URL("../examples/local-models", import.meta.url));
const PATTERNS = [/\bultra\s?think\b/i, /\bextra\s?think\b/i, /\bthink\b/i];
const PROSE = "the deploy failed after we moved its settings to a new folder and nobody knows why it takes that long";
const WORDS = PROSE.split(" ");
const ROUNDS = 30;
const ROUND_NANOSECONDS = 4e6;
const FEWEST_CALLS = 16;

let seed = 1;

/**
 * @param {number} count
 * @param {number} length
 * @param {string} opening
 */
function messages(count, length, opening) {
  return Array.from({ length: count }, () => {
    let text = opening;
    while (text.length < length) text += `${WORDS[(seed = (seed * 48271) % 2147483647) % WORDS.length]} `;
    return String(JSON.parse(JSON.stringify(text.slice(0, length)))); // flat, as a message from the network is
  });
}

/**
 * @param {(index: number) => unknown} work
 * @param {number} count
 */
function nanosecondsEach(work, count) {
  const start = process.hrtime.bigint();
  for (let index = 0; index < count; index++) {
    if (work(index) === undefined) throw new Error("the work gave no answer");
  }
  return Number(process.hrtime.bigint() - start) / count;
}

/**
 * The best round of each piece of work. They take turns, so that a busy moment falls on all alike.
 * @param {((index: number) => unknown)[]} works
 */
function measure(...works) {
  const best = works.map((work) => nanosecondsEach(work, FEWEST_CALLS));
  for (let round = 0; round < ROUNDS; round++) {
    works.forEach((work, which) => {
      const count = Math.max(FEWEST_CALLS, Math.round(ROUND_NANOSECONDS / best[which]));
      best[which] = Math.min(best[which], nanosecondsEach(work, count));
    });
  }
  return best;
}

/** @param {number} nanoseconds */
function duration(nanoseconds) {
  return nanoseconds < 1000 ? `${nanoseconds.toFixed(0)} ns` : `${(nanoseconds / 1000).toFixed(1)} µs`;
}

/**
 * @param {string} work
 * @param {number} ours
 * @param {string} [rest]
 */
function printRow(work, ours, rest = "") {
  console.log(`${`Node: ${work}`.padEnd(44)} ${duration(ours).padStart(12)} ${rest}`.trimEnd());
}

const agent = load(AGENT);

/**
 * @param {string} name
 * @param {string[]} texts
 * @param {number} [goal]
 */
function compare(name, texts, goal) {
  const [ours, peer] = measure(
    (index) => agent.resolve({ message: texts[index % texts.length] }),
    (index) => PATTERNS.some((pattern) => pattern.test(texts[index % texts.length])),
  );
  const verdict = goal ? `; goal ${goal}x${peer / ours < goal ? " MISSED" : ""}` : "";
  printRow(`resolve, ${name}`, ours, `${duration(peer).padStart(12)}  ${(peer / ours).toFixed(1)}x as fast${verdict}`);
}

// A host meets each message once, so there are more texts than the processor's branch predictor can learn.
const SIZES = [
  { size: "200 B", length: 200, count: 1024, goal: 3 },
  { size: "4 KiB", length: 4096, count: 64, goal: 10 },
  { size: "100 KB", length: 100000, count: 16, goal: 10 },
];
const OPENINGS = { "": "", ", a curly quote": "it’s ", ", with “thinking”": "I’m thinking " };
for (const [kind, opening] of Object.entries(OPENINGS)) {
  for (const { size, length, count, goal } of SIZES) compare(size + kind, messages(count, length, opening), goal);
}
compare("one 200 B text again", messages(1, 200, ""), 3);
const HARD_TEXTS = { "near hits": `${PROSE} I was thinking `, Japanese: "設定を移動した後、デプロイが失敗しました。" };
for (const [kind, text] of Object.entries(HARD_TEXTS)) {
  for (const { size, length } of SIZES.slice(1)) {
    compare(`${size}, ${kind}`, messages(1, length, text.repeat(length / 16)));
  }
}

const route = agent.route("lab:coder");
/** @type {Record<string, () => unknown>} */
const CALLS = {
  "resolve, with a model and a phrase": () => agent.resolve({ model: "lab:coder", message: "ultra think" }),
  "permit, a write": () => agent.permit({ tool: "Write", path: "notes.md" }),
  next: () => agent.next({ route: 0, attempt: 1, status: 429 }),
  limit: () => agent.limit({ completed: 3, wantsTools: true }),
  route: () => agent.route("lab:coder"),
  piModel: () => piModel(route),
  get: () => agent.get("runtime.maxTurns"),
  doctor: () => agent.doctor(),
  "load and close": () => load(AGENT).close() ?? true,
  "reload and close": () => agent.reload().close() ?? true,
};
for (const [name, call] of Object.entries(CALLS)) printRow(name, measure(call)[0]);
