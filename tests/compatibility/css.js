// The features that a style sheet relies on: those that it uses outside an @supports that asks for them.
import { generate, parse, walk } from "css-tree";
import { children, data } from "./features.js";

// A browser ignores each of these alone, and the page works as well without it.
const HARMLESS = new Set(["field-sizing", "forced-color-adjust", "break-after", "cursor", "resize", "page"]);
const { properties, selectors, types, "at-rules": atRules } = data.css;
const functions = Object.fromEntries([types.color, types.image, types.gradient, types["easing-function"], types].flatMap(children));

export const pseudo = (name) => selectors[name];

function featureOf(node, { declaration, rule }) {
  switch (node.type) {
    case "Declaration":
      return [node.property, properties[node.property]];
    case "Identifier":
      return [node.name, properties[declaration?.property]?.[node.name]];
    case "Function":
      return [node.name, functions[node.name]];
    case "Dimension":
      return [node.unit, types.length[node.unit]];
    case "Operator":
      return declaration?.property === "content" && node.value.trim() === "/" ? ["alternative text", properties.content.alt_text] : [];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [node.name, pseudo(node.name)];
    case "Atrule":
      return rule ? ["nesting", selectors.nesting] : [node.name, atRules[node.name]];
    case "Feature":
      return [node.name, atRules.media[node.name]];
    case "Rule":
    case "Raw":
      // The parser leaves a nested rule raw, unless it starts with an ampersand.
      return rule && !declaration ? ["nesting", selectors.nesting] : [];
    default:
      return [];
  }
}

// An earlier declaration of the same property stays in force where this one is not understood.
function hasFallback({ declaration, block }) {
  if (!declaration || declaration.property.startsWith("--")) return false;
  return block.children.toArray().find((each) => each.property === declaration.property) !== declaration;
}

export function usesInCss(text) {
  const uses = [];
  const conditions = [];
  const isCondition = (node) => node.type === "Atrule" && node.name === "supports";
  walk(parse(text, { positions: true, parseCustomProperty: true }), {
    enter(node) {
      if (isCondition(node)) conditions.push(generate(node.prelude));
      if (node.type === "AtrulePrelude" && isCondition(this.atrule)) return walk.skip;
      const [name, feature] = featureOf(node, this);
      if (!feature || HARMLESS.has(name) || HARMLESS.has(this.declaration?.property) || hasFallback(this)) return;
      // A prefixed name is meant for one engine.
      if (name.startsWith("-")) return;
      if (conditions.some((each) => !each.startsWith("not") && each.includes(name))) return;
      uses.push({ line: node.loc.start.line, name, feature });
    },
    leave(node) {
      if (isCondition(node)) conditions.pop();
    },
  });
  return uses;
}
