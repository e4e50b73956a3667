// resolve searches a lossy Latin-1 copy of the message. No answer may differ from the one for the real text.
import assert from "node:assert/strict";
import { test } from "node:test";

import { load } from "monocfg";

import { writeAgent } from "./support.mjs";

const agent = load(writeAgent({ effort: "low" }), { env: {} });

/**
 * `ask` sends the whole message to the library as UTF-8.
 * @param {string} message
 */
function assertAgrees(message) {
  const turn = agent.resolve({ message });
  assert.deepEqual(turn, agent.ask({ op: "resolve", message }), JSON.stringify(message.slice(-200)));
  return turn;
}

let seed = 1;

/** @param {number} limit */
function below(limit) {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}

const PIECES = [
  ...["think", "THINK", "Think", "think", "ultra", "Ultra", "extra", "ultra ", "extra\r\n", "thin", "ink", "ing"],
  ...[" ", " ", "\n", "\r", "\t", "\u00a0", "\u2003", "\u3000", "\ufeff", "\u0085", "\u200b"],
  ...["_", "1", ".", "\0", "é", "’", "して", "😀", "\ud83d", "\ude00", "\u212a", "a longer run of plain words"],
];

/**
 * Gives one character another high byte, which the Latin-1 copy does not show.
 * @param {string} text
 */
function disguised(text) {
  const at = below(text.length);
  return text.slice(0, at) + String.fromCharCode(text.charCodeAt(at) ^ (1 + below(255)) << 8) + text.slice(at + 1);
}

test("characters that the copy turns into letters", () => {
  const phrases = { "\u0174hink": null, "thinkして": "think", "してthink": "think", "\u0175ltra think": "think" };
  for (const [message, phrase] of Object.entries(phrases)) assert.equal(assertAgrees(message).keyword, phrase);
});

test("random messages", () => {
  const efforts = new Set();
  for (let round = 0; round < 50000; round++) {
    const pieces = Array.from({ length: below(10) }, () => PIECES[below(PIECES.length)]);
    efforts.add(assertAgrees(pieces.map((piece) => (below(6) ? piece : disguised(piece))).join("")).effort);
  }
  assert.deepEqual([...efforts].sort(), ["high", "low", "max", "xhigh"]);
});

test("every character, in each place where it could matter", () => {
  for (let unit = 0; unit <= 0xffff; unit++) {
    const one = String.fromCharCode(unit);
    const messages = [`${one}think`, `think${one}`, `ultra${one}think`, `${one}ultra\r\nthink`, `thin${one}`];
    for (const message of messages) {
      assert.equal(agent.resolve({ message }).keyword, agent.ask({ op: "resolve", message }).keyword);
    }
  }
});

test("a phrase at the very end, at lengths around those where the copy's room grows", () => {
  const lengths = [...Array(9000).keys(), 100000, 2000000, 10];
  for (const length of lengths) {
    const filler = (length % 2 ? "’" : ".").repeat(length);
    assert.equal(agent.resolve({ message: `${filler}ultra think` }).effort, "max");
    assert.equal(agent.resolve({ message: `${filler}ultra thin` }).effort, "low");
  }
});
