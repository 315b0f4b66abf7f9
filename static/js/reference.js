// After each search of the rules: goes back to the best match, says how many there are, and keeps the address in step.

document.addEventListener("htmx:afterSwap", ({ target, detail }) => {
  const form = detail.requestConfig?.elt;
  if (!form?.matches("[data-lookup]")) return;
  form.querySelector("[role=status]").textContent = target.querySelector("[data-count]")?.textContent ?? "";
  const dialog = form.closest("dialog");
  if (dialog) return dialog.scrollTo(0, 0);
  const asked = new URLSearchParams([...new FormData(form)].filter(([, value]) => value)).toString();
  history.replaceState(history.state, "", location.pathname + (asked && `?${asked}`));
  scrollTo(0, Math.min(scrollY, form.parentElement.offsetTop));
});
