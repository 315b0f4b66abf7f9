// Records kept on the device. Storage may be full or turned off, and they then last only as long as the page.

function attempt(act) {
  try {
    return act();
  } catch {}
}

export function storage(prefix, area = "localStorage") {
  return {
    get: (key) => attempt(() => JSON.parse(window[area].getItem(prefix + key))),
    set: (key, record) => attempt(() => window[area].setItem(prefix + key, JSON.stringify(record))),
    remove: (key) => attempt(() => window[area].removeItem(prefix + key)),
    keys() {
      const names = attempt(() => Object.keys(window[area])) ?? [];
      return names.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length)).sort();
    },
  };
}
