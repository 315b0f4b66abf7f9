// Opens the dialog when htmx has loaded something into it.
import { say, showDialog } from "./draw.js";
import { openSpare } from "./spares.js";

const dialog = document.getElementById("dialog");

dialog.addEventListener("htmx:afterSwap", (event) => event.target === dialog && showDialog());
dialog.addEventListener("click", (event) => {
  if (event.target !== dialog && !event.target.closest("[data-close]")) return;
  event.preventDefault();
  dialog.close();
});

document.addEventListener("htmx:sendError", ({ target }) => openSpare(target) || say("The site is out of reach, so that could not be opened."));
document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
  const isRefusal = xhr.getResponseHeader("Content-Type") === "application/json";
  say(isRefusal ? JSON.parse(xhr.responseText).message : "Something went wrong on the server.");
});
