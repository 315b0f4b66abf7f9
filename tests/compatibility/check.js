// `node check.js FILE…` lists what each file relies on that a supported browser lacks, and fails if there is any.
import { readFileSync } from "node:fs";
import { usesInCss } from "./css.js";
import { lacking } from "./features.js";
import { ownNames, usesInScript } from "./scripts.js";
import { usesInTemplate } from "./templates.js";

const files = process.argv.slice(2).map((path) => [path, readFileSync(path, "utf8")]);
const own = ownNames(files.filter(([path]) => path.endsWith(".js")));

function usesIn(path, text) {
  if (path.endsWith(".css")) return usesInCss(text);
  return path.endsWith(".js") ? usesInScript(path, text, own) : usesInTemplate(text);
}

for (const [path, text] of files) {
  for (const { line, name, feature } of usesIn(path, text)) {
    const browsers = lacking(feature);
    if (browsers.length === 0) continue;
    console.log(`${path}:${line}: ${name} is not in ${browsers.join(", ")}`);
    process.exitCode = 1;
  }
}
