// What a form is, and what has been entered in it. `{% command %}` documents the flags.

// These differ each time that the same form is drawn.
const PASSING = /^(csrfmiddlewaretoken|_request|_?seen|_shown|was)/;

export const has = (form, flag) => form.hasAttribute(`data-${flag}`);
export const mark = (form, flag, on) => form.toggleAttribute(`data-${flag}`, on);

// The others are left to the browser.
export const isScripted = (form) => form.matches("[data-command]:not([data-plain] *)");

export const isText = (field) => field.matches("textarea, input:not([type]), input[type=text], input[type=number], input[type=url]");
export const isTick = (field) => field.matches("[type=checkbox], [type=radio]");

export function isChanged(field) {
  if (isTick(field)) return field.checked !== field.defaultChecked;
  if (field.matches("select")) return field.selectedIndex !== Math.max(0, [...field.options].findIndex((option) => option.defaultSelected));
  return isText(field) && field.value !== field.defaultValue;
}

export const typedIn = (form) => [...form.elements].filter((field) => isText(field) && isChanged(field) && field.value.trim()).map((field) => field.value);

// The same for a form however often it is drawn, and different for each form of the site.
export function identityOf(form) {
  const action = new URL(form.getAttribute("action") ?? "", location.href);
  // A search changes what a dialog lists, and not what its forms do.
  action.searchParams.delete("q");
  if (form.hasAttribute("id")) return `${action.pathname}#${form.getAttribute("id")}`;
  const named = [...form.querySelectorAll("[name]:not(button, [type=checkbox], [type=radio])")].filter((field) => !PASSING.test(field.name));
  return [action.pathname + action.search, ...named.map((field) => (field.type === "hidden" ? `${field.name}=${field.value}` : field.name))].join(" ");
}

export function bodyOf(form, submitter) {
  const fields = new FormData(form);
  if (submitter?.name) fields.append(submitter.name, submitter.value);
  return form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields);
}
