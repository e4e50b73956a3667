// Writes src/jobs/zone_names.inc: every name of a time zone that this Node accepts.
// Run it from the project's root with a Node that mono-agent supports:
//     node tools/update-zones.mjs [/usr/share/zoneinfo/tzdata.zi]
import { readFileSync, writeFileSync } from "node:fs";

/** C compilers need only accept string literals of 4,095 bytes. */
const BLOCK_SIZE = 4000;
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
/** Names that ICU keeps and the IANA database has dropped. */
const RETIRED = [
  "US/Pacific-New",
  "Canada/East-Saskatchewan",
  ..."AST4 AST4ADT CST6 CST6CDT EST5 EST5EDT HST10 MST7 MST7MDT PST8 PST8PDT YST9 YST9YDT"
    .split(" ")
    .map((name) => `SystemV/${name}`),
];

/** @param {string} name @returns {string | undefined} ICU's own name for it, if it knows it. */
function icuName(name) {
  try {
    return new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/** Each name in the IANA database, with the zone that it stands for. @type {Map<string, string>} */
const iana = new Map();
for (const line of readFileSync(process.argv[2] ?? "/usr/share/zoneinfo/tzdata.zi", "utf8").split("\n")) {
  const [kind, first, second] = line.split(" ");
  if (kind === "Z") iana.set(first, first);
  if (kind === "L") iana.set(second, first);
}

const abbreviations = LETTERS.flatMap((a) => LETTERS.flatMap((b) => LETTERS.map((c) => a + b + c)));
const listed = [...iana.keys(), ...Intl.supportedValuesOf("timeZone")];
const candidates = new Set([...listed, ...RETIRED, ...abbreviations]);

const { node, tz } = process.versions;
let text = `/* Written by tools/update-zones.mjs with Node ${node} (time zone data ${tz}).
 * The names are those of the IANA Time Zone Database, which is in the public domain, and ICU's aliases.
 * A row is a name, then the zone that it stands for if that is another. */
`;
let size = 0;
for (const name of [...candidates].sort()) {
  const known = icuName(name);
  if (!known) continue;
  const zone = iana.get(name) ?? iana.get(known) ?? known;
  const row = `${name}\\0${zone === name ? "" : zone}\\0`;
  if (size + row.length > BLOCK_SIZE) {
    text += ",\n";
    size = 0;
  }
  text += `"${row}"\n`;
  size += row.length;
}
writeFileSync("src/jobs/zone_names.inc", text);
