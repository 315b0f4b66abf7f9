// Back closes the dialog, because opening one adds an entry to the history.
// Closing it in another way leaves that entry for the next dialog, since `history.back()` would cancel a link
// that was followed just after. Back then passes over the entry.

const dialog = document.getElementById("dialog");
let isOnEntry = history.state === "dialog";
let address = location.href;

new MutationObserver(() => {
  if (!dialog.open) return;
  address = location.href;
  if (isOnEntry) return;
  // The page stays where it is scrolled to when the dialog closes.
  history.scrollRestoration = "manual";
  history.replaceState("page", "");
  history.pushState("dialog", "");
  history.scrollRestoration = "auto";
  isOnEntry = true;
}).observe(dialog, { attributeFilter: ["open"] });

addEventListener("popstate", ({ state }) => {
  const wentBack = isOnEntry && state === "page";
  isOnEntry = state === "dialog";
  if (!wentBack) return;
  if (!dialog.open) return history.back();
  dialog.close();
  history.replaceState(null, "", address);
  setTimeout(() => (history.scrollRestoration = "auto"));
});
