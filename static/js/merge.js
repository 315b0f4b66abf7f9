// Joins two edits of one text. Where both changed the same words, both versions are kept.
import { diff3Merge } from "../vendor/diff3.js";

const lines = (text) => text.split(/\r?\n/);
// Each word comes with the space before it.
const words = (text) => text.match(/\s*\S+/g) ?? [];

function bothWords({ a: theirs, b: mine }) {
  const gap = theirs.length && /^\S/.test(mine[0] ?? " ") ? " " : "";
  return [...theirs, gap, ...mine];
}

function mergeLines({ a: theirs, o: original, b: mine }) {
  if (![theirs, original, mine].every((version) => version.join("").trim())) return [...theirs, ...mine];
  const regions = diff3Merge(...[theirs, original, mine].map((version) => words(version.join("\n"))));
  return regions.flatMap((region) => region.ok ?? bothWords(region.conflict)).join("");
}

export function merge(original, theirs, mine) {
  if (!original.trim()) return `${theirs}\n\n${mine}`;
  const regions = diff3Merge(lines(theirs), lines(original), lines(mine));
  return regions.flatMap((region) => region.ok ?? mergeLines(region.conflict)).join("\n");
}
