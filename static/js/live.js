// Keeps a sheet or the party screen current. Events only say that something changed; the page then fetches itself.
import { LIMITS_MS, setReachable } from "./connection.js";
import { draw, say } from "./draw.js";
import { isLeaving } from "./navigation.js";
import { isIdle, whenIdle } from "./outbox.js";

// The party screen has no version, and so fetches on every event.
const url = document.querySelector("[data-live]")?.dataset.live;
const RECONNECT_MS = 3000;
let known = Number(document.getElementById("version")?.dataset.version);
let source, reconnection, fetching, stale, draws = 0;

async function refresh() {
  stale = true;
  if (fetching) return;
  fetching = true;
  try {
    while (stale) {
      await whenIdle();
      stale = false;
      const drawsBefore = draws;
      const response = await fetch(url, { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(LIMITS_MS.read) });
      // Our own command, such as a delete, may be what ended our access: its redirect must win.
      if (response.status === 404) return whenIdle().then(() => isLeaving() || location.reload());
      setReachable(response.status <= 500);
      if (!response.ok) return reconnectSoon();
      const html = await response.text();
      // An answer to our own tap may have overtaken this one.
      if (!isIdle() || draws !== drawsBefore) stale = true;
      else draw(html);
    }
  } catch {
    if (!isLeaving()) setReachable(false);
    reconnectSoon();
  } finally {
    fetching = false;
  }
}

async function hear({ data }) {
  const { version, summary } = JSON.parse(data);
  await whenIdle();
  if (version <= known) return;
  if (known && version && summary) say(summary);
  refresh();
}

// Opening the stream fetches the page, so this also makes up for a fetch that failed.
function reconnectSoon() {
  clearTimeout(reconnection);
  reconnection = setTimeout(connect, RECONNECT_MS);
}

// A browser allows six connections to a host, so a hidden tab gives up its stream and catches up on return.
function connect() {
  clearTimeout(reconnection);
  source?.close();
  if (document.hidden) return;
  const own = (source = new EventSource(document.querySelector("[data-events]")?.dataset.events ?? `${url}events/`));
  let failures = 0;
  own.onopen = () => {
    failures = 0;
    refresh();
  };
  own.onmessage = hear;
  own.onerror = () => {
    // The browser tries again by itself, and one try is enough when the server has only ended the stream.
    if (own.readyState !== EventSource.CLOSED && ++failures < 2) return;
    refresh();
    reconnectSoon();
  };
}

if (url) {
  document.addEventListener("version", ({ detail }) => {
    draws += 1;
    const version = Number(detail.version);
    if ("whole" in detail || version === known + 1) known = version;
    else if (version > known) refresh();
  });
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  connect();
}
