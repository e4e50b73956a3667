// Calls and loads give back their memory and their descriptors.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { setImmediate as nextTick } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

import { ConfigError, load } from "monocfg";

import { writeAgent } from "./support.mjs";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");
const folder = writeAgent({ effort: "low" });
const broken = writeAgent({ effort: "hgih" });

function descriptors() {
  return readdirSync("/dev/fd").length;
}

/** The JavaScript heap's spare room comes and goes, so it is left out. */
async function usage() {
  for (let round = 0; round < 3; round++) {
    collectGarbage();
    await nextTick();
  }
  const { rss, heapTotal, heapUsed } = process.memoryUsage();
  return { bytes: rss - heapTotal + heapUsed, descriptors: descriptors() };
}

/**
 * Works once to reach the size that the process settles at, and then measures further rounds. The allocator may
 * still grow in one of them, but a leak grows in every one.
 * @param {() => void} work
 */
async function assertLeaksNothing(work) {
  const start = await usage();
  work();
  let before = await usage();
  let growth = Infinity;
  for (let round = 0; round < 4 && growth >= 6e6; round++) {
    work();
    const after = await usage();
    assert.equal(after.descriptors, start.descriptors);
    growth = after.bytes - before.bytes;
    before = after;
  }
  assert.ok(growth < 6e6, `it still grew by ${growth} bytes`);
}

test("a million calls", async () => {
  const agent = load(folder);
  await assertLeaksNothing(() => {
    for (let round = 0; round < 200000; round++) {
      agent.resolve({ message: `ultra think ${round}` });
      agent.resolve({ model: `openai:model-${round}` });
      agent.next({ status: 500 });
      agent.get("runtime.effort");
      if (round % 10 === 0) agent.permit({ tool: "Write", path: `file-${round}` });
      else agent.route();
    }
  });
  agent.close();
});

test("10,000 loads that are never closed, with no turn of the event loop between them", async () => {
  await assertLeaksNothing(() => {
    for (let round = 0; round < 5000; round++) {
      load(folder).reload();
      assert.throws(() => load(broken), ConfigError);
      if (round % 100 === 0) assert.ok(descriptors() < 1000, `${descriptors()} descriptors are open`);
    }
  });
});

test("close gives the descriptor back at once", async () => {
  const before = await usage();
  const agents = Array.from({ length: 10 }, () => load(folder));
  for (const agent of agents) agent.close();
  assert.equal(descriptors(), before.descriptors);
});
