// Notices that stay on the page: beside a form, or at the top when the form is out of sight.
import { isShown, make, makeButton } from "./elements.js";

const PHONE_LINE_CHARACTERS = 30;
const MOST_ROWS = 8;
let count = 0;

// Tall enough to read, since two versions of a text often differ only at the end.
export function textBox(label, text) {
  const lines = text.split("\n").reduce((sum, line) => sum + 1 + Math.floor(line.length / PHONE_LINE_CHARACTERS), 0);
  return Object.assign(make("textarea", { readonly: "", "aria-label": label, rows: Math.min(lines, MOST_ROWS) }), { value: text });
}

// Its id stops a redraw from turning it into something else.
export const makeNotice = (message) => make("div", { id: `notice-${++count}`, class: "notice form-error", role: "alert" }, message);

// Gives back texts that are no longer in any field. Only the reader removes such a notice.
export function handBack(notice, texts, dismissed = () => {}) {
  if (texts.length) notice.append(" You typed:", ...texts.map((text) => textBox("What you typed", text)));
  notice.classList.add("lasting");
  const dismiss = () => {
    notice.remove();
    dismissed();
  };
  notice.append(" ", makeButton("Dismiss", dismiss));
}

export function showAtTop(notice) {
  notice.classList.add("lasting");
  document.getElementById("main").prepend(notice);
  notice.scrollIntoView({ block: "nearest" });
}

// `control` is the one that was used. A form may name another place with `data-notices`.
export function showBeside(notice, form, control) {
  const place = document.getElementById(form.dataset.notices);
  const row = control?.isConnected && isShown(control) && control.closest(".chips, .option, .ware");
  if (place) place.prepend(notice);
  else if (row) row.after(notice);
  else form.append(notice);
  notice.scrollIntoView({ block: "nearest" });
}

export function clearNotices() {
  for (const notice of document.querySelectorAll(".form-error:not(.lasting)")) notice.remove();
}
