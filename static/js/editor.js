// Saves the playbook editor's form as it is typed. Each save carries the fingerprint that the last one
// returned, so only one is under way at a time.
import { draw } from "./draw.js";
import { post, refusalIn, whenIdle } from "./outbox.js";

const TYPING_PAUSE_MS = 600;
const form = document.getElementById("draft");
let seen = form.elements._seen.value;
let timer, pressed;

const has = (flag) => form.hasAttribute(`data-${flag}`);
const mark = (flag, on) => form.toggleAttribute(`data-${flag}`, on);

function send() {
  clearTimeout(timer);
  if (has("pending") || !(has("dirty") || pressed)) return;
  const body = new URLSearchParams(new FormData(form));
  const button = pressed;
  pressed = null;
  body.set("_seen", seen);
  if (button) body.set("_do", button.value);
  mark("pending", true);
  mark("dirty", false);
  post({ url: form.getAttribute("action"), body, done: (response, text) => answered(response, text, button) });
}

function answered(response, text, button) {
  mark("pending", false);
  document.getElementById("refusal")?.remove();
  if (!response.ok) return refuse(text, button);
  const elsewhere = response.headers.get("HX-Redirect");
  if (elsewhere) return whenIdle().then(() => location.assign(elsewhere));
  seen = response.headers.get("X-Seen");
  if (pressed) return send();
  form.inert = false;
  const naming = button ? [] : [...form.querySelectorAll("[name^='_new']")].map((field) => [field, field.value]);
  draw(text);
  for (const [field, value] of naming) if (field.value !== value) field.value = value;
  document.body.dataset.accent = document.getElementById("editor").dataset.accent;
  if (button) refocus(button, response.headers.get("X-Focus"));
  send();
}

function refocus(button, key) {
  const place = document.getElementById(`f-${key}`);
  const isNew = /^(add|new|save)/.test(button.value);
  const field = isNew && place?.querySelector("input:not([type=hidden]), textarea, select");
  (field || (button.isConnected ? button : place?.querySelector("a, button")))?.focus();
}

function refuse(text, button) {
  const refusal = refusalIn(text);
  const wanted = pressed ?? button;
  pressed = null;
  form.inert = false;
  mark("dirty", true);
  const note = Object.assign(document.createElement("p"), { id: "refusal", className: "notice warn", role: "alert" });
  note.append(refusal.message);
  const ways = {
    "Keep mine": () => {
      seen = refusal.seen;
      wanted ? press(wanted) : send();
    },
    "Take theirs": () => {
      mark("dirty", false);
      location.reload();
    },
  };
  for (const [textContent, onclick] of refusal.seen ? Object.entries(ways) : []) {
    note.append(" ", Object.assign(document.createElement("button"), { type: "button", textContent, onclick }));
  }
  document.getElementById("dock").prepend(note);
  wanted?.focus();
}

// A button can renumber the fields, so nothing can be typed until its answer is drawn.
function press(button) {
  pressed = button;
  document.activeElement.blur();
  form.inert = true;
  for (const menu of form.querySelectorAll("[name=menu]")) menu.open = false;
  send();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!form.inert) press(event.submitter);
});

form.addEventListener("input", ({ target }) => {
  if (target.name.startsWith("_")) return;
  mark("dirty", true);
  clearTimeout(timer);
  timer = setTimeout(send, target.matches("select, [type=checkbox]") ? 0 : TYPING_PAUSE_MS);
});

// This runs before forms.js, which holds a link back until the outbox is empty.
document.addEventListener("click", ({ target }) => target.closest("a[href]") && !document.getElementById("refusal") && send(), true);
document.addEventListener("visibilitychange", send);

function reveal() {
  const place = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  if (!place || !form.contains(place)) return;
  for (let fold = place.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  place.querySelector("input:not([type=hidden]), textarea, select")?.focus({ preventScroll: true });
  place.scrollIntoView();
}
addEventListener("hashchange", reveal);
document.querySelector(".editing [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
// Any sooner, and the browser's own jump to the fragment takes the focus back.
addEventListener("load", () => setTimeout(reveal));
