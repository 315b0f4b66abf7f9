// Keeps a sheet or the party screen current. Events only say that something changed; the page then fetches itself.
import { draw, say } from "./draw.js";
import { isIdle, whenIdle } from "./outbox.js";

// The party screen has no version, and so fetches on every event.
const url = document.querySelector("[data-live]")?.dataset.live;
const RECONNECT_MS = 3000;
let known = Number(document.getElementById("version")?.dataset.version);
let source, fetching, stale, draws = 0;

async function refresh() {
  stale = true;
  if (fetching) return;
  fetching = true;
  try {
    while (stale) {
      await whenIdle();
      stale = false;
      const drawsBefore = draws;
      const response = await fetch(url, { headers: { "HX-Request": "true" } });
      if (response.status === 404) return location.reload();
      const html = await response.text();
      // An answer to our own tap may have overtaken this one.
      if (!isIdle() || draws !== drawsBefore) stale = true;
      else if (response.ok) draw(html);
    }
  } catch {
    // Offline: reconnecting fetches again.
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

// A browser allows six connections to a host, so a hidden tab gives up its stream and catches up on return.
function connect() {
  source?.close();
  if (document.hidden) return;
  const own = (source = new EventSource(`${url}events/`));
  own.onopen = refresh;
  own.onmessage = hear;
  own.onerror = () => {
    if (own.readyState !== EventSource.CLOSED) return;
    refresh();
    setTimeout(() => source === own && connect(), RECONNECT_MS);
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
