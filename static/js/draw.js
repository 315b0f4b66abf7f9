// Merges the server's fragments into the page, leaving typing, focus and open folds alone.
import { announce, announceNews } from "./announce.js";

const TOAST_MS = 7000;
let toastTimer;

// A field may stand outside its form, so that the page around it stays live.
const isBusy = (node) => (node instanceof HTMLInputElement ? node.form : node)?.matches?.("form:is([data-dirty], [data-pending])");

function morph(target, source) {
  Idiomorph.morph(target, source, {
    callbacks: {
      beforeNodeMorphed: (node) => !isBusy(node) && !isBeingTyped(node),
      beforeAttributeUpdated: (name, node) => !(name === "open" && node instanceof HTMLDetailsElement),
    },
  });
  htmx.process(target);
}

// Its `was` is left alone too, so a change made elsewhere meanwhile shows up as a conflict.
function isBeingTyped(node) {
  const active = document.activeElement;
  if (!active?.matches("textarea, input:not([type])")) return false;
  return node === active || (node.name === "was" && node.form === active.form);
}

export function draw(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const source of [...template.content.children]) {
    announce(source.querySelector(".said > span, #toast > p")?.textContent);
    const target = document.getElementById(source.id);
    if (source.id === "version") document.dispatchEvent(new CustomEvent("version", { detail: source.dataset }));
    else if (source.hasAttribute("data-fresh")) showDialog(source);
    // A late answer must not bring back a dialog that the player has left.
    else if (target && target.dataset.shows === source.dataset.shows) morph(target, source);
    if (source.id === "toast") fadeToast();
  }
  announceNews();
}

export function say(text) {
  announce(text);
  const line = Object.assign(document.createElement("p"), { textContent: text });
  const inDialog = document.querySelector("dialog[open] #dialog-said");
  if (inDialog) return inDialog.replaceChildren(Object.assign(line, { className: "said" }));
  document.getElementById("toast").replaceChildren(line);
  fadeToast();
}

export function showDialog(content) {
  const dialog = document.getElementById("dialog");
  if (content) {
    dialog.replaceChildren(content);
    htmx.process(content);
  }
  if (!dialog.open) dialog.showModal();
  Object.assign(dialog.firstElementChild, { tabIndex: -1 }).focus({ preventScroll: true });
  dialog.scrollTop = 0;
  announceNews();
}

function fadeToast() {
  const toast = document.getElementById("toast");
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.querySelector(":focus-visible") ? fadeToast() : toast.replaceChildren()), TOAST_MS);
}

// Its Undo may be many stops away.
document.addEventListener("keydown", ({ key }) => key === "Tab" && fadeToast());
