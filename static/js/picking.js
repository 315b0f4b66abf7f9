// In the builder, giving a stat a number that is used up swaps it with the stat that had it.

const before = new WeakMap();

function remember(grid) {
  before.set(grid, new Map([...grid.querySelectorAll(":checked")].map((radio) => [radio.name, radio.value])));
}

// Arrow keys pick each number that they pass, so all their swaps start from how things stood on entering the row.
for (const type of ["pointerdown", "focusin"]) {
  document.addEventListener(type, ({ target, relatedTarget }) => {
    const grid = target.closest?.("[data-assign]");
    if (grid && !(relatedTarget && relatedTarget.name === target.name)) remember(grid);
  });
}

// Captured, so that it runs before the form is sent.
document.addEventListener("change", ({ target }) => {
  const grid = target.closest("[data-assign]");
  if (!grid) return;
  for (const [name, value] of before.get(grid) ?? []) {
    if (name !== target.name) grid.querySelector(`[name="${name}"][value="${value}"]`).checked = true;
  }
  const allowed = grid.dataset.assign.split(" ").filter((value) => value === target.value).length;
  const rivals = [...grid.querySelectorAll(`[value="${target.value}"]:checked`)].filter((radio) => radio !== target);
  if (rivals.length < allowed) return;
  const rival = rivals.at(-1);
  rival.checked = false;
  const freed = grid.querySelector(`[name="${rival.name}"][value="${before.get(grid)?.get(target.name)}"]`);
  if (freed) freed.checked = true;
}, true);
