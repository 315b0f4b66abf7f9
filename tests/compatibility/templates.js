// The elements and attributes that a template relies on.
import { data } from "./features.js";

// A browser ignores each of these alone, and the page works as well without it. The banner that is a
// popover is one only so that it can lie above a dialog.
const HARMLESS = new Set(["autocapitalize", "autocorrect", "autofocus", "details name", 'popover="manual"']);
const { elements, global_attributes: globalAttributes } = data.html;

export function usesInTemplate(text) {
  const uses = [];
  const markup = text.replace(/\{[%{#].*?[%}#]\}/gs, (tag) => tag.replace(/./g, " "));
  for (const { 1: tag, 2: attributes, index } of markup.matchAll(/<([a-z]+)([^>]*)>/g)) {
    const line = markup.slice(0, index).split("\n").length;
    uses.push({ line, name: tag, feature: elements[tag] });
    for (const [whole, name] of attributes.matchAll(/([\w:-]+)(?:="[^"]*"|='[^']*')?/g)) {
      if ([name, `${tag} ${name}`, whole].some((each) => HARMLESS.has(each))) continue;
      uses.push({ line, name, feature: elements[tag]?.[name] ?? globalAttributes[name] });
    }
  }
  return uses;
}
