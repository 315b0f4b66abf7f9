// What the playbook editor adds to a form that saves itself: buttons that rearrange it, and links to its fields.
import { say } from "./draw.js";
import { unfold } from "./elements.js";

const form = document.getElementById("draft");

// A button can renumber the fields, so nothing more can be entered until its answer is drawn.
form.addEventListener("submit", (event) => {
  if (form.inert) {
    event.preventDefault();
    event.stopPropagation();
    return say("Your last change is still being saved.");
  }
  document.activeElement.blur();
  form.inert = true;
  for (const menu of form.querySelectorAll("[name=menu]")) menu.open = false;
});
// Firefox 111 has no `inert`.
for (const type of ["beforeinput", "click"]) form.addEventListener(type, (event) => form.inert && event.preventDefault());

form.addEventListener("answered", ({ detail: { response, button } }) => {
  document.body.dataset.accent = document.getElementById("editor").dataset.accent;
  if (!button || response.headers.has("HX-Redirect")) return;
  form.inert = false;
  if (response.ok) refocus(button, response.headers.get("X-Focus"));
  else button.focus();
});

function refocus(button, key) {
  const place = document.getElementById(`f-${key}`);
  const isNew = /^(add|new|save)/.test(button.value);
  const field = isNew && place?.querySelector("input:not([type=hidden]), textarea, select");
  (field || (button.isConnected ? button : place?.querySelector("a, button")))?.focus();
}

function reveal() {
  const place = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  if (!place || !form.contains(place)) return;
  unfold(place);
  place.querySelector("input:not([type=hidden]), textarea, select")?.focus({ preventScroll: true });
  place.scrollIntoView();
}
addEventListener("hashchange", reveal);
document.querySelector(".editing [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
// Any sooner, and the browser's own jump to the fragment takes the focus back.
addEventListener("load", () => setTimeout(reveal));
