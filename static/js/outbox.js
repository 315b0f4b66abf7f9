// Sends commands one at a time, in order, and retries until each is answered.
// Every try of a command carries the same key, so the server applies it once.

const queue = [];
const waiting = [];
const RETRIED = new Set([502, 503, 504]);
let wake = () => {};

const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export const isIdle = () => queue.length === 0;
export const whenIdle = () => (isIdle() ? Promise.resolve() : new Promise((resolve) => waiting.push(resolve)));

// `job.done(response, text)` is called once it is answered.
export function post(job) {
  queue.push(job);
  if (queue.length === 1) drain();
}

async function drain() {
  while (queue.length) {
    const job = queue[0];
    const [response, text] = await deliver(job.url, job.body, newKey());
    try {
      job.done(response, text);
    } catch (error) {
      reportError(error);
    }
    queue.shift();
  }
  waiting.splice(0).forEach((resolve) => resolve());
}

async function deliver(url, body, key) {
  const banner = document.getElementById("connection");
  const headers = { "HX-Request": "true", "Idempotency-Key": key };
  for (let pause = 500; ; pause = Math.min(pause * 2, 8000)) {
    let trouble = "The site is out of reach.";
    try {
      const response = await fetch(url, { method: "POST", headers, body, signal: AbortSignal.timeout(body instanceof FormData ? 600000 : 20000) });
      const text = await response.text();
      if (!RETRIED.has(response.status)) {
        banner.hidden = true;
        return [response, text];
      }
      trouble = JSON.parse(text).message;
    } catch {
      if (!navigator.onLine) trouble = "You are offline.";
    }
    banner.textContent = `Not saved yet. ${trouble} Keep this page open, and it will keep trying.`;
    banner.hidden = false;
    // Showing it afresh lifts it above any dialog.
    for (const shown of [false, true]) banner.togglePopover?.(shown);
    await new Promise((resolve) => setTimeout((wake = resolve), pause));
  }
}

addEventListener("online", () => wake());
