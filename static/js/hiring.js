// Counts the tags and moves that a new follower has left to choose.

function count(form) {
  const output = form.querySelector("[data-tags-left]");
  if (!output) return;
  const sum = (name) => [...form.querySelectorAll(":checked")].reduce((total, field) => total + Number(field.dataset[name] ?? 0), 0);
  const wises = form.elements.wises.value.split(",").filter((subject) => subject.trim()).length;
  const chosen = [...form.querySelectorAll("[data-spends-tag]")].filter((field) => (field.type === "checkbox" ? field.checked : field.value.trim()));
  const left = Math.max(0, sum("extraTags")) - chosen.length - Math.max(0, wises - 1 - sum("extraWises"));
  output.textContent = left < 0 ? `${-left} too many` : `${left} left to choose`;
}

document.addEventListener("input", ({ target }) => target.form && count(target.form));
document.addEventListener("drawn", () => document.querySelectorAll("dialog form").forEach(count));
