// Prints the best nanoseconds that the three trigger patterns take on one of the messages on standard input.
import { readFileSync } from "node:fs";

const patterns = [/\bultra\s?think\b/i, /\bextra\s?think\b/i, /\bthink\b/i];
const messages = readFileSync(0, "utf8").split("\n").filter(Boolean);

let best = Infinity;
for (let round = 0; round < 500; round++) {
  const start = process.hrtime.bigint();
  for (const message of messages) {
    for (const pattern of patterns) {
      if (pattern.test(message)) throw new Error("a message holds a trigger");
    }
  }
  best = Math.min(best, Number(process.hrtime.bigint() - start) / messages.length);
}
console.log(`regexes ${best}`);
