// Compares `monocfg jobs` with cron-parser: which expressions are accepted, and when they run next.
// Usage: node compare.mjs PROGRAM PACKAGES_FOLDER COUNT SEED (see make/schedules.mk).
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";

/** @typedef {{id: string, expression: string, timezone: string, prompt: string}} Job */
/** @typedef {"valid" | "disputed" | "invalid"} Verdict */

const [program, packages, count, seed] = process.argv.slice(2);
const load = createRequire(join(packages, "package.json"));
/** In the order in which monocfg prefers their meaning. */
const parsers = ["5.10", "5.12", "5.5"].map((version) => load(`cron-parser-${version}`).CronExpressionParser);

/** By the severity of the finding. */
const VERDICTS = new Map([["error", "invalid"], ["warning", "disputed"]]);
const JOBS_PER_AGENT = 64;
const HOUR = 3600_000;
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const WEEKDAYS = "sun mon tue wed thu fri sat".split(" ");
/** @type {[number, number, string[]?][]} */
const FIELDS = [[0, 59], [0, 23], [1, 31], [1, 12, MONTHS], [0, 7, WEEKDAYS]];
const OTHER_ZONES = "UTC Asia/Kolkata +02:00 -0330 UTC+2 utc-05:30 Etc/GMT+2 BST us/eastern".split(" ");
/** Changes of the clocks: by an hour, by half an hour, by two hours, and at midnight. */
const CHANGES = [
  ["Europe/Amsterdam", "2027-03-28T01:00Z", "2027-10-31T01:00Z"],
  ["America/New_York", "2027-03-14T07:00Z", "2027-11-07T06:00Z"],
  ["Australia/Lord_Howe", "2027-04-03T15:00Z", "2027-10-02T15:30Z"],
  ["Pacific/Chatham", "2027-04-03T14:00Z", "2027-09-25T14:00Z"],
  ["Antarctica/Troll", "2027-03-28T01:00Z", "2027-10-31T01:00Z"],
  ["America/Santiago", "2027-04-04T03:00Z", "2027-09-05T04:00Z"],
  ["America/Havana", "2027-03-14T05:00Z", "2027-11-07T05:00Z"],
];

let state = Number(seed) >>> 0;
/** @param {number} limit @returns {number} */
function below(limit) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * limit);
}

/** @template T @param {T[]} items @returns {T} */
const pick = (items) => items[below(items.length)];

/** @param {number} index which of the five fields @returns {string} */
function drawItem(index) {
  const [least, most, names] = FIELDS[index];
  const number = () => least + below(most - least + 1 + (below(20) ? 0 : 2));
  /** @param {number} n */
  const spell = (n) => (names && !below(3) && names[(n - least) % names.length].toUpperCase()) || String(n);
  const [low, high] = [number(), number()].sort((a, b) => (below(30) ? a - b : b - a));
  const step = below(40) ? 1 + below(most) : pick([0, 90]);
  const first = spell(low);
  const usual = `${first} ${first} ${first}-${spell(high)} ${low}-${high}/${step} */${step} ${first}/${step}`;
  const rare = `? * L LW ${first}L ${first}#${below(7)} /${step} ${low}-${high}-${high} 0${low}
    H H/${step} H(${low}-${high}) H(${low}-${high * 2})/${step} ${pick([...MONTHS, ...WEEKDAYS])}`;
  return pick((below(6) ? usual : rare).split(/\s+/));
}

/** @param {boolean} nightly whether it should run around the time when clocks change @returns {string} */
function drawExpression(nightly) {
  const fields = FIELDS.map((_, index) =>
    below(2) ? "*" : Array.from({ length: below(4) ? 1 : 2 + below(2) }, () => drawItem(index)).join(","),
  );
  const night = pick("* 0 1 2 3 23 1-3 */2 0,23".split(" "));
  if (nightly) return `${pick(["0", "30", "15,45", "*/20", fields[0]])} ${night} * * *`;
  const text = fields.join(" ");
  const at = below(text.length);
  return below(12) ? text : text.slice(0, at) + pick([..."*?,-/#LH05 x"]) + text.slice(at + below(2));
}

/** As mono-agent asks: five fields, and a fresh parse for each run.
 * @param {any} parser @param {Job} job @param {Date} after @returns {Date | undefined} */
function nextRun(parser, job, after) {
  if (job.expression.trim().split(/\s+/).length !== 5) return undefined;
  try {
    const options = { currentDate: after, tz: job.timezone, hashSeed: job.id };
    return parser.parse(job.expression.trim(), options).next().toDate();
  } catch {
    return undefined;
  }
}

/** @param {Job} job @param {Date} now @returns {{verdict: Verdict, next?: string[] | null}} */
function expect(job, now) {
  // 5.5 notices a bare L among the weekdays only on some dates, so monocfg counts it as refusing.
  const asked = /[\s,]L(,\S*|\/\d+\S*)?$/.test(job.expression) ? parsers.slice(0, 2) : parsers;
  const accepting = asked.filter((parser) => nextRun(parser, { ...job, timezone: "UTC" }, now)).length;
  if (accepting < parsers.length) return { verdict: accepting ? "disputed" : "invalid" };
  if (job.expression.replace(/THU/gi, "").includes("H")) return { verdict: "valid", next: null };
  const next = [];
  for (let last = now; next.length < 3; ) {
    const run = nextRun(parsers[0], job, last);
    // Where clocks change within an hour, the package can give up or step backwards.
    if (!run || run <= last) return { verdict: "valid" };
    next.push(run.toISOString().replace(".000", ""));
    last = run;
  }
  return { verdict: "valid", next };
}

/** @param {Job[]} jobs @param {Date} now @returns {{verdict: Verdict, next: string[] | null}[]} */
function ask(jobs, now) {
  const input = JSON.stringify({ runtime: { model: "openai:gpt-5.5" }, cron: { jobs } });
  const words = ["jobs", "-", "--json", "--no-env", "--release", "0.22", "--now", now.toISOString()];
  const report = JSON.parse(spawnSync(program, words, { input, cwd: packages, encoding: "utf8" }).stdout);
  return report.jobs.map((/** @type {any} */ job, /** @type {number} */ index) => {
    const found = report.findings.find((/** @type {any} */ each) => each.path === `cron.jobs[${index}].expression`);
    return { verdict: VERDICTS.get(found?.severity) ?? "valid", next: job.next };
  });
}

const tally = { valid: 0, disputed: 0, invalid: 0, timesCompared: 0, different: 0 };
for (let done = 0; done < Number(count); done += JOBS_PER_AGENT) {
  const [zone, ...changes] = pick(CHANGES);
  const near = Date.parse(pick(changes)) - below(pick([3, 40])) * HOUR + below(120) * 30_000;
  const now = new Date(below(4) ? near : Date.UTC(2027, 0, 1) + below(9000) * HOUR);
  const jobs = Array.from({ length: JOBS_PER_AGENT }, (_, index) => ({
    id: `${pick(["job", "tâche", "🕘"])}-${done + index}`,
    expression: drawExpression(!below(4)),
    timezone: below(4) ? zone : pick(OTHER_ZONES),
    prompt: "List the open orders.",
  }));
  const answers = ask(jobs, now);
  jobs.forEach((job, index) => {
    const wanted = expect(job, now);
    const got = answers[index];
    tally[wanted.verdict]++;
    if (wanted.next) tally.timesCompared++;
    const sameTimes = wanted.next === undefined || String(got.next) === String(wanted.next);
    if (got.verdict === wanted.verdict && sameTimes) return;
    tally.different++;
    console.log(`${job.id} "${job.expression}" in ${job.timezone} after ${now.toISOString()}:`,
      `cron-parser ${JSON.stringify(wanted)}, monocfg ${JSON.stringify(got)}`);
  });
}
console.log(tally);
process.exitCode = tally.different ? 1 : 0;
