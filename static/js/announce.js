// Speaks to screen readers through one live region. They miss a region that arrives with its text, or that
// an open dialog has made inert, so this one moves to where the reader is and settles before it speaks.

const SETTLE_MS = 200;
const LINGER_MS = 10000;
const region = document.getElementById("announcer");
const dialog = document.getElementById("dialog");
const waiting = [];
let timer;
let known = readNews();

function readNews() {
  const marked = [...document.querySelectorAll("[data-news]")];
  return new Map(marked.map(({ id, dataset: { news } }) => [`${id} ${news}`, news]));
}

function speak() {
  const home = dialog.open ? dialog : document.body;
  if (region.parentElement !== home) {
    region.replaceChildren();
    home.append(region);
    timer = setTimeout(speak, SETTLE_MS);
    return;
  }
  timer = null;
  const lines = [...new Set(waiting.splice(0))];
  // A notice and a line of the log often say the same thing.
  for (const text of lines.filter((line) => !lines.some((other) => other !== line && other.includes(line)))) {
    const line = region.appendChild(Object.assign(document.createElement("p"), { textContent: text }));
    setTimeout(() => line.remove(), LINGER_MS);
  }
}

export function announce(text) {
  if (!text) return;
  waiting.push(text);
  timer ??= setTimeout(speak, SETTLE_MS);
}

// Says each `data-news` that has appeared or changed since the last look.
export function announceNews() {
  const news = readNews();
  for (const [key, text] of news) if (!known.has(key)) announce(text);
  known = news;
}
