// The banner that says when the site cannot be reached, and how much is waiting to be saved.
// Only a request that fails shows it: a browser with no network can still reach a site on its own machine.
import { announce } from "./announce.js";

export const OUT_OF_REACH = "The site is out of reach.";
export const LIMITS_MS = { read: 10000, save: 20000, upload: 600000 };
const CHECK_MS = 3000;
const banner = document.getElementById("connection");
const troubles = { save: "", read: "" };
let unsaved = 0;
let nextCheck;

const trouble = () => troubles.save || troubles.read;
export const isCutOff = () => trouble() === OUT_OF_REACH;

function show() {
  const cause = isCutOff() && !navigator.onLine ? "You are offline." : trouble();
  const waiting = unsaved === 1 ? "1 change" : `${unsaved} changes`;
  const text = cause && (unsaved ? `${cause} ${waiting} will be saved later.` : cause);
  if (banner.textContent === text) return;
  banner.textContent = text;
  banner.hidden = !text;
  // Behind a dialog the banner is inert, and so silent.
  if (document.querySelector("dialog[open]")) announce(text);
  lift();
  // What sticks to the top of the screen moves down by this much.
  document.documentElement.style.setProperty("--banner", `${banner.offsetHeight}px`);
}

// Showing it afresh lifts it above any dialog.
export function lift() {
  for (const shown of [false, !banner.hidden]) banner.togglePopover?.(shown);
}

// Empty once a save is answered.
export function setSaveTrouble(message) {
  troubles.save = message;
  if (!message) troubles.read = "";
  show();
}

export function setReachable(isReachable) {
  troubles.read = isReachable ? "" : OUT_OF_REACH;
  clearTimeout(nextCheck);
  if (!isReachable) nextCheck = setTimeout(check, CHECK_MS);
  show();
}

export function setUnsaved(count) {
  unsaved = count;
  show();
}

function check() {
  fetch("/healthz", { signal: AbortSignal.timeout(LIMITS_MS.read) }).then(
    (response) => setReachable(response.ok),
    () => setReachable(false),
  );
}

for (const change of ["online", "offline"]) addEventListener(change, check);
