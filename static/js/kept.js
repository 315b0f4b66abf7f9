// Requests that have not been answered, kept on the device so that they outlast a reload or a closed tab.
// Each keeps its CSRF token, so none can be sent as whoever signs in next.
import { storage } from "./storage.js";

const unsent = storage("unsent:");
let latest = 0;

// Keys sort by age.
export function newKey() {
  latest = Math.max(latest + 1, Date.now());
  return [latest, ...crypto.getRandomValues(new Uint32Array(4))].join("-");
}

// Only commands and the editor's pages are safe to send twice. Other forms may hold a password or a file.
export function keep({ key, url, body, typed, series }) {
  if (body instanceof URLSearchParams && (body.has("command") || body.has("_seen"))) unsent.set(key, { url, body: `${body}`, typed, series });
}

export const forget = unsent.remove;

export function findKept(key) {
  const record = unsent.get(key);
  if (!record) return null;
  const body = new URLSearchParams(record.body);
  // Version 0.1 did not record which fields were typed.
  const typed = record.typed ?? ["value", "name", "text", "description"].map((name) => body.get(name)).filter(Boolean);
  return { ...record, key, body, typed };
}

export const allKept = () => unsent.keys().map(findKept).filter(Boolean);
