// A form that saves itself says what it is replacing, so that it never overwrites another device's change.

// The field that says so, with what it must hold in the save after this one.
export function guardAfter(body, response) {
  if (body.has("_seen")) return { name: "_seen", value: response.headers.get("X-Seen") ?? body.get("_seen") };
  if (body.has("was")) return { name: "was", value: body.get(response.ok ? "value" : "was") };
  return null;
}
