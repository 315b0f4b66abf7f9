// Small helpers for making and finding elements.

// ARIA goes in attributes, because older Firefox has no properties for it.
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function makeButton(label, act) {
  const button = make("button", { type: "button" }, label);
  button.addEventListener("click", act);
  return button;
}

export const isShown = (element) => element.getClientRects().length > 0 && !element.closest("details:not([open]) > :not(summary)");

export function unfold(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}
