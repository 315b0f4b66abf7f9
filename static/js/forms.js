// Sends command forms through the outbox, and shows what the server answers.
import { draw, say } from "./draw.js";
import { forget, keep, newKey } from "./kept.js";
import { isIdle, post, refusalIn, whenIdle } from "./outbox.js";

const TYPING_PAUSE_MS = 600;
const timers = new Map();
let leaving = false;

export const isLeaving = () => leaving;
const has = (form, flag) => form.hasAttribute(`data-${flag}`);
const isText = (field) => field.matches("textarea, input:not([type])");
const formOf = (field) => (field.form?.matches("[data-command]:not([data-plain] *)") ? field.form : null);

function send(form, submitter) {
  clearTimeout(timers.get(form));
  timers.delete(form);
  const autosaves = has(form, "autosave");
  if (has(form, "pending") && !has(form, "repeat")) {
    form.sendAgain = autosaves;
    if (autosaves) keepDraft(form);
    return;
  }
  forget(form.draftKey);
  form.toggleAttribute("data-pending", true);
  form.toggleAttribute("data-dirty", false);
  const fields = new FormData(form, submitter);
  const sent = form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields);
  form.sending = sent;
  post({ url: form.getAttribute("action"), body: sent, done: (response, text) => answered(form, sent, response, text), stalled: () => stepAside(form) });
}

// It is sent once the save under way is answered, or by the next page if this one closes first.
function keepDraft(form) {
  const body = new URLSearchParams(new FormData(form));
  if (body.has("was")) body.set("was", form.sending.get("value"));
  forget(form.draftKey);
  keep({ key: (form.draftKey = newKey()), url: form.getAttribute("action"), body });
}

// A tap that has to wait gives the sheet back. Typing stays in view, as it may yet be refused.
function stepAside(form) {
  const staysOpen = has(form, "stay") || has(form, "autosave") || [...form.elements].some((field) => isText(field) && field.value);
  if (!staysOpen) form.closest("dialog")?.close();
}

function answered(form, sent, response, text) {
  form.toggleAttribute("data-pending", false);
  form.querySelector(".form-error")?.remove();
  if (response.ok && form.elements.was) form.elements.was.value = sent.get("value");
  if (form.sendAgain) {
    form.sendAgain = false;
    send(form);
  } else if (!response.ok) {
    return refuse(form, text);
  }
  if (!response.ok) return;
  const elsewhere = response.headers.get("HX-Redirect");
  if (elsewhere) {
    form.toggleAttribute("data-pending", true);
    leaving = true;
    return whenIdle().then(() => go(elsewhere));
  }
  if (!has(form, "autosave") && !has(form, "dirty")) form.reset();
  form.closest("[data-close-on-save]")?.removeAttribute("open");
  if (!has(form, "stay") && !text.includes('id="dialog-body"')) form.closest("dialog")?.close();
  draw(text);
}

function refuse(form, text) {
  const refusal = refusalIn(text);
  if (!form.isConnected || !form.checkVisibility()) return say(refusal.message);
  const typed = [...form.elements].some((field) => isText(field) && field.value);
  if (typed) form.toggleAttribute("data-dirty", true);
  else if (has(form, "autosave")) form.reset();
  const note = Object.assign(document.createElement("div"), { className: "notice form-error", role: "alert" });
  note.textContent = refusal.message;
  if ("current" in refusal) offerMerge(form, note, refusal.current);
  const field = form.lastChanged?.isConnected && form.lastChanged.closest(".chips, .option, .ware");
  field ? field.after(note) : form.append(note);
  note.scrollIntoView({ block: "nearest" });
}

function offerMerge(form, note, theirs) {
  const field = form.elements.value;
  note.append(" The other version reads:", Object.assign(document.createElement("textarea"), { value: theirs, readOnly: true, ariaLabel: "The other version" }));
  const ways = { "Keep mine": () => field.value, "Take theirs": () => theirs };
  if (field.matches("textarea")) ways["Keep both"] = () => `${theirs}\n\n${field.value}`;
  for (const [label, merged] of Object.entries(ways)) {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: label });
    button.addEventListener("click", () => {
      field.value = merged();
      form.elements.was.value = theirs;
      send(form);
    });
    note.append(button, " ");
  }
}

function go(url) {
  leaving = true;
  location.href = url;
}

const flush = () => [...timers.keys()].forEach((form) => send(form));

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches("[data-command]:not([data-plain] *)")) return;
  event.preventDefault();
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) return;
  const submitter = event.submitter;
  if (submitter) form.lastChanged = submitter;
  timers.delete(form);
  flush();
  send(form, submitter);
});

// Enter rolls when the chosen weapon leaves only one stat on show.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("[name=dice], [name=bonus]")) return;
  const shown = [...event.target.form.elements].filter((each) => each.matches(".rollers button") && each.offsetParent);
  if (shown.length !== 1) return;
  event.preventDefault();
  shown[0].click();
});

document.addEventListener("input", ({ target }) => {
  const form = formOf(target);
  if (!form || target.readOnly) return;
  form.toggleAttribute("data-dirty", true);
  if (has(form, "autosave") && isText(target)) {
    clearTimeout(timers.get(form));
    timers.set(form, setTimeout(() => send(form), TYPING_PAUSE_MS));
  }
});

document.addEventListener("change", ({ target }) => {
  const form = formOf(target);
  if (!form || !has(form, "autosave") || (isText(target) && !timers.has(form))) return;
  form.lastChanged = target;
  send(form);
});

// A link waits for whatever is still being saved.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([hx-get], [href^='#'], [data-close], [target], [download])");
  if (!link || event.ctrlKey || event.metaKey) return;
  flush();
  if (isIdle()) return;
  event.preventDefault();
  whenIdle().then(() => go(link.href));
});

document.addEventListener("visibilitychange", flush);
addEventListener("beforeunload", (event) => {
  flush();
  const unsaved = !isIdle() || document.querySelector("[data-autosave][data-dirty]");
  if (unsaved && !leaving) event.preventDefault();
});
addEventListener("pageshow", (event) => event.persisted && location.reload());
