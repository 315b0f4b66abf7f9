// Sends commands one at a time, in order, and retries until each is answered.
// Every try of a command carries the same key, so the server applies it once.
import { OUT_OF_REACH, setTrouble, setUnsaved } from "./connection.js";
import { allKept, forget, isKept, keep, newKey } from "./kept.js";

const queue = [];
const waiting = [];
const RETRIED = new Set([408, 502, 503, 504]);
let wake = () => {};
let isStalled = false;

export const isIdle = () => queue.length === 0;
export const whenIdle = () => (isIdle() ? Promise.resolve() : new Promise((resolve) => waiting.push(resolve)));

// `job.done(response, text)` is called once it is answered, and any `job.stalled()` if it has to wait.
export function post(job) {
  job.key = newKey();
  keep(job);
  enqueue(job);
}

function enqueue(job) {
  queue.push(job);
  setUnsaved(queue.length);
  if (isStalled) job.stalled?.();
  if (queue.length === 1) drain();
}

async function drain() {
  while (queue.length) {
    const job = queue[0];
    const answer = await deliver(job);
    isStalled = false;
    setTrouble("");
    forget(job.key);
    try {
      if (answer) job.done(...answer);
    } catch (error) {
      reportError(error);
    }
    queue.shift();
    setUnsaved(queue.length);
  }
  waiting.splice(0).forEach((resolve) => resolve());
}

async function deliver({ url, body, key, isLeftOver }) {
  const headers = { "HX-Request": "true", "Idempotency-Key": key };
  // The tab that made it may still be open, and have sent it by now.
  for (let pause = 500; !isLeftOver || isKept(key); pause = Math.min(pause * 2, 8000)) {
    let trouble = OUT_OF_REACH;
    try {
      const response = await fetch(url, { method: "POST", headers, body, signal: AbortSignal.timeout(body instanceof FormData ? 600000 : 20000) });
      const text = await response.text();
      if (!RETRIED.has(response.status)) return [response, text];
      // The first sentence names the cause. The rest says to try again, which would count twice.
      trouble = JSON.parse(text).message.match(/.*?\./)[0];
    } catch {}
    setTrouble(trouble);
    if (!isStalled) queue.forEach((job) => job.stalled?.());
    isStalled = true;
    await new Promise((resolve) => setTimeout((wake = resolve), pause));
  }
}

export function refusalIn(text) {
  try {
    return JSON.parse(text);
  } catch {
    return { message: "Something went wrong on the server, and that was not saved." };
  }
}

// Its form is gone, so what was typed in it is handed back at the top of the page.
function reportRefusal(body, text) {
  let reason = "Something went wrong on the server.";
  try {
    reason = JSON.parse(text).message;
  } catch {}
  const note = Object.assign(document.createElement("div"), { className: "notice warn stack", role: "alert" });
  note.append(`A change that was waiting on this device could not be saved. ${reason}`);
  for (const value of ["value", "name", "text", "description"].map((name) => body.get(name)).filter(Boolean)) {
    note.append(Object.assign(document.createElement("textarea"), { value, readOnly: true, ariaLabel: "What you typed" }));
  }
  document.getElementById("main").prepend(note);
}

for (const job of allKept()) {
  enqueue({ ...job, isLeftOver: true, done: (response, text) => response.ok || reportRefusal(job.body, text) });
}
addEventListener("online", () => wake());
