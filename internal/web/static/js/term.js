import { h } from "./dom.js";

/**
 * A term of art that explains itself on hover, focus or tap.
 * @param {import("./dom.js").Child} label
 * @param {string} explanation
 */
export function term(label, explanation) {
  return h("span", { class: "term", tabindex: 0, "data-tip": explanation }, label);
}
