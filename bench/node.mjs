// Times each call of the npm package, and `resolve` beside mono-agent's three regular expressions in one process.
// Build the addon first, with `make npm-library`.
import { fileURLToPath } from "node:url";

import { load, piModel } from "monocfg";

const AGENT = fileURLToPath(new URL("../examples/local-models", import.meta.url));
const PATTERNS = [/\bultra\s?think\b/i, /\bextra\s?think\b/i, /\bthink\b/i];
const WORDS = "the deploy failed after we moved its settings to a new folder and nobody knows why it takes that long".split(" ");
const ROUNDS = 30;
const ROUND_NANOSECONDS = 4e6;
const MESSAGES = 64;

let seed = 1;

/**
 * Different texts, so that the processor cannot learn one by heart.
 * @param {number} length
 * @param {string} opening
 */
function messages(length, opening) {
  return Array.from({ length: MESSAGES }, () => {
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
  const best = works.map((work) => nanosecondsEach(work, MESSAGES));
  for (let round = 0; round < ROUNDS; round++) {
    works.forEach((work, which) => {
      const count = Math.max(MESSAGES, Math.round(ROUND_NANOSECONDS / best[which]));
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

for (const [kind, opening] of [["", ""], [", curly quote", "it’s "], [", “thinking”", "I’m thinking "]]) {
  for (const [size, length, goal] of /** @type {const} */ ([["200 B", 200, 3], ["4 KiB", 4096, 10], ["100 KB", 100000, 10]])) {
    const texts = messages(length, opening);
    const [ours, peer] = measure(
      (index) => agent.resolve({ message: texts[index % MESSAGES] }),
      (index) => PATTERNS.some((pattern) => pattern.test(texts[index % MESSAGES])),
    );
    const verdict = `${(peer / ours).toFixed(1)}x as fast; goal ${goal}x${peer / ours < goal ? " MISSED" : ""}`;
    printRow(`resolve, ${size}${kind}`, ours, `${duration(peer).padStart(12)}  ${verdict}`);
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
