// Copies of the HP and XP dialogs, fetched ahead, so that damage and XP can be marked with no connection.
import { LIMITS_MS, isCutOff, lift } from "./connection.js";
import { say, showDialog } from "./draw.js";

const AFTER_LOAD_MS = 1000;
const RETRY_MS = 5000;
const spares = new Map();

async function fetchSpare(link) {
  if (spares.has(link.id)) return;
  const response = await fetch(link.href, { headers: { "HX-Request": "true" }, priority: "low", signal: AbortSignal.timeout(LIMITS_MS.read) });
  if (response.ok) spares.set(link.id, await response.text());
}

async function fetchSpares() {
  const outcomes = await Promise.allSettled([...document.querySelectorAll("#vital-hp, #vital-xp")].map(fetchSpare));
  if (outcomes.some(({ status }) => status === "rejected")) setTimeout(fetchSpares, RETRY_MS);
}

export function openSpare(link) {
  if (!spares.has(link.id)) return false;
  const template = Object.assign(document.createElement("template"), { innerHTML: spares.get(link.id) });
  // The sheet's number is newer than the copy's.
  template.content.getElementById("dialog-title").textContent = link.innerText;
  showDialog(template.content.firstElementChild);
  say("The numbers will change once the site is back.");
  lift();
  return true;
}

document.addEventListener("htmx:beforeRequest", (event) => isCutOff() && openSpare(event.target) && event.preventDefault());
setTimeout(fetchSpares, AFTER_LOAD_MS);
