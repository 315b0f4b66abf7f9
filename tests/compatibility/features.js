// Which features the oldest supported browsers lack, by MDN's data.
import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

// static/js/support.js, templates/base.html and docs/browsers.md say the same.
const OLDEST = { chrome: "111", chrome_android: "111", firefox: "111", firefox_android: "111", safari: "16.4", safari_ios: "16.4" };

const isAtMost = (version, oldest) => /^≤?\d/.test(version) && version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;

function covers(support, oldest) {
  if (support.flags || support.prefix || support.alternative_name) return false;
  return isAtMost(support.version_added, oldest) && !isAtMost(support.version_removed, oldest);
}

// The browsers that lack a feature. None lack one that MDN does not know.
export function lacking(feature) {
  const support = feature?.__compat?.support ?? {};
  return Object.entries(OLDEST)
    .filter(([browser, oldest]) => support[browser] && ![support[browser]].flat().some((each) => covers(each, oldest)))
    .map((browser) => browser.join(" "));
}

export const children = (feature) => Object.entries(feature ?? {}).filter(([name]) => name !== "__compat");
