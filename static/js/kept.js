// Commands that have not been answered, kept on the device so that they outlast a reload or a closed tab.
// Each keeps its CSRF token, so none can be sent as whoever signs in next.

const PREFIX = "unsent:";
let latest = 0;

// Keys sort by age.
export function newKey() {
  latest = Math.max(latest + 1, Date.now());
  return [latest, ...crypto.getRandomValues(new Uint32Array(4))].join("-");
}

// Storage may be full or turned off. Commands then last only as long as the page.
function stored(act) {
  try {
    return act(localStorage);
  } catch {}
}

// Only commands are safe to send twice. Other forms may hold a password or a file.
export function keep({ key, url, body }) {
  if (!(body instanceof URLSearchParams && body.has("command"))) return;
  stored((storage) => storage.setItem(PREFIX + key, JSON.stringify({ url, body: `${body}` })));
}

export const forget = (key) => stored((storage) => storage.removeItem(PREFIX + key));
export const isKept = (key) => Boolean(stored((storage) => storage.getItem(PREFIX + key)));

export function allKept() {
  const names = stored((storage) => Object.keys(storage).filter((name) => name.startsWith(PREFIX))) ?? [];
  return names.sort().flatMap((name) => {
    const job = stored((storage) => JSON.parse(storage.getItem(name)));
    return job ? { key: name.slice(PREFIX.length), url: job.url, body: new URLSearchParams(job.body) } : [];
  });
}
