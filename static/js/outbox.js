// Sends requests one at a time, in order, and retries until each is answered.
// Every try of a request carries the same key, so the server applies it once.
import { LIMITS_MS, OUT_OF_REACH, setSaveTrouble, setUnsaved } from "./connection.js";
import { guardAfter } from "./guards.js";
import { allKept, findKept, forget, keep, newKey } from "./kept.js";

const RETRIED = new Set([408, 502, 503, 504]);
const TYPING_PAUSE_MS = 600;
const queue = [];
const waiting = [];
let wake = () => {};
let isStalled = false;

const sleep = (ms) => new Promise((resolve) => setTimeout((wake = resolve), ms));

export const isIdle = () => queue.length === 0;
export const whenIdle = () => (isIdle() ? Promise.resolve() : new Promise((resolve) => waiting.push(resolve)));
export const jobsOf = (form) => queue.filter((job) => job.form === form && !job.isAnswered);

// A job has a `url`, a `body`, the texts that were `typed`, and `done(job, response, text)`. It may also have:
//   form      where it came from
//   series    shared by the saves of one form that saves itself, each of which replaces the one before
//   isTyping  it waits for a pause, and gives way to the next keystroke's job until it has been tried
//   stalled   called if it has to wait for the site
export function post(job) {
  job.key = newKey();
  job.sendAt = job.isTyping ? Date.now() + TYPING_PAUSE_MS : 0;
  keep(job);
  const last = queue.at(-1);
  if (last?.isTyping && !last.isTried && last.series === job.series) {
    forget(last.key);
    queue[queue.length - 1] = job;
    if (!job.isTyping) hurry();
  } else {
    hurry();
    enqueue(job);
  }
}

// Sends what has been typed without waiting for a pause.
export function hurry() {
  for (const job of queue) job.sendAt = 0;
  if (!isStalled) wake();
}

// Sends whatever a closed or reloaded page left unanswered.
export function resume(done) {
  for (const job of allKept()) enqueue({ ...job, isLeftOver: true, done });
}

function enqueue(job) {
  queue.push(job);
  setUnsaved(queue.length);
  if (isStalled) job.stalled?.();
  if (queue.length === 1) drain();
}

async function drain() {
  while (queue.length) {
    while (queue[0].sendAt > Date.now()) await sleep(queue[0].sendAt - Date.now());
    const job = queue[0];
    job.isTried = true;
    const answer = await deliver(job);
    isStalled = false;
    setSaveTrouble("");
    try {
      if (answer) finish(job, ...answer);
    } catch (error) {
      reportError(error);
    }
    queue.shift();
    setUnsaved(queue.length);
  }
  waiting.splice(0).forEach((resolve) => resolve());
}

function finish(job, response, text) {
  const next = job.series && queue.find((other) => other !== job && other.series === job.series);
  const guard = next && guardAfter(job.body, response);
  if (guard) {
    next.body.set(guard.name, guard.value);
    if (!next.isLeftOver || findKept(next.key)) keep(next);
  }
  forget(job.key);
  job.isAnswered = true;
  job.isReplaced = Boolean(next);
  job.done(job, response, text);
}

async function deliver(job) {
  const headers = { "HX-Request": "true", "Idempotency-Key": job.key };
  for (let pause = 500; ; pause = Math.min(pause * 2, 8000)) {
    // Another tab may have sent it by now, or the save before it.
    if (job.isLeftOver) job.body = findKept(job.key)?.body;
    if (!job.body) return null;
    let trouble = OUT_OF_REACH;
    try {
      const signal = AbortSignal.timeout(job.body instanceof FormData ? LIMITS_MS.upload : LIMITS_MS.save);
      const response = await fetch(job.url, { method: "POST", headers, body: job.body, signal });
      const text = await response.text();
      if (!RETRIED.has(response.status)) return [response, text];
      // The first sentence names the cause. The rest says to try again, which would count twice.
      trouble = JSON.parse(text).message.match(/.*?\./)[0];
    } catch {}
    setSaveTrouble(trouble);
    if (!isStalled) queue.forEach((each) => each.stalled?.());
    isStalled = true;
    await sleep(pause);
  }
}

addEventListener("online", () => wake());
