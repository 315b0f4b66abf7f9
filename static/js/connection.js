// The banner that says when the site cannot be reached, and how much is waiting to be saved.
import { announce } from "./announce.js";

export const OUT_OF_REACH = "The site is out of reach.";
const banner = document.getElementById("connection");
let trouble = "";
let unsaved = 0;

export const isCutOff = () => !navigator.onLine || trouble === OUT_OF_REACH;

function show() {
  const cause = navigator.onLine ? trouble : "You are offline.";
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

// Empty once the site answers again.
export function setTrouble(message) {
  trouble = message;
  show();
}

export function setUnsaved(count) {
  unsaved = count;
  show();
}

for (const change of ["online", "offline"]) addEventListener(change, show);
show();
