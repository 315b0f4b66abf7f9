// The features that a script relies on. A method that is called as `name?.()` is not relied on.
import { parse } from "acorn";
import { ancestor, full } from "acorn-walk";
import { pseudo } from "./css.js";
import { children, data, lacking } from "./features.js";

// The newest syntax that all the browsers parse. support.js must be parsed by any browser at all.
const MODULE = { ecmaVersion: 2023, sourceType: "module" };
const PLAIN = { ecmaVersion: 5 };
const globals = { ...data.api.Window, ...data.api, ...data.javascript.builtins };
// iOS never asks before a page is left, and editor.js makes up for `inert`. Neither throws an error.
const HARMLESS = new Set(["beforeunload", "inert"]);
const OBJECTS = { document: "Document", navigator: "Navigator", window: "Window", history: "History", crypto: "Crypto" };
const TAKES_SELECTOR = new Set(["querySelector", "querySelectorAll", "closest", "matches"]);

// A value's type is not known, so a member is judged by the best-supported feature of that name.
const members = new Map();
for (const [name, feature] of Object.values(globals).flatMap(children)) {
  if (!members.has(name) || lacking(feature).length < lacking(members.get(name)).length) members.set(name, feature);
}

function tree(path, text) {
  return parse(text, { ...(path.endsWith("support.js") ? PLAIN : MODULE), locations: true });
}

// The names that the scripts give to their own variables and fields, which say nothing of the browser's.
export function ownNames(files) {
  const names = new Set();
  for (const [path, text] of files) {
    full(tree(path, text), (node) => {
      const declared = [node.id, node.local, node.key, ...(node.params ?? []), ...(node.type === "ArrayPattern" ? node.elements : [])];
      if (node.type === "ObjectPattern") declared.push(...node.properties.map((each) => each.value));
      if (node.left?.object?.type === "ThisExpression") declared.push(node.left.property);
      for (const each of declared) names.add((each?.left ?? each)?.name);
    });
  }
  return names;
}

function memberFeature({ object, property: { name } }, own) {
  if (object.property?.name === "dataset" || object.name === "htmx") return undefined;
  const owner = globals[OBJECTS[object.name] ?? (/^[A-Z]/.test(object.name) && object.name)];
  return owner?.[`${name}_static`] ?? owner?.[name] ?? (own.has(name) ? undefined : members.get(name));
}

export function usesInScript(path, text, own) {
  const uses = [];
  const use = (node, name, feature) => uses.push({ line: node.loc.start.line, name, feature });
  ancestor(tree(path, text), {
    Identifier(node) {
      if (!own.has(node.name)) use(node, node.name, globals[node.name]);
    },
    MemberExpression(node, ancestors) {
      const parent = ancestors.at(-2);
      const isOptional = parent.optional && (parent.callee ?? parent.object) === node;
      if (!node.computed && !isOptional) use(node, node.property.name, memberFeature(node, own));
    },
    CallExpression({ callee, arguments: [first] }) {
      const method = (callee.property ?? callee).name;
      const words = first?.value ?? first?.quasis?.map((each) => each.value.raw).join(" ");
      if (typeof words !== "string") return;
      if (method === "addEventListener") use(first, words, members.get(`${words}_event`));
      if (!TAKES_SELECTOR.has(method)) return;
      for (const [, name] of words.matchAll(/:([a-z-]+)/g)) use(first, name, pseudo(name));
    },
  });
  return uses.filter(({ name }) => !HARMLESS.has(name));
}
