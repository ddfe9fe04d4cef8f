// The frame of a how-to-play, and the pieces that either game illustrates it with.
import { h } from "./dom.js";
import { term } from "./term.js";
import { t } from "./words.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * Draws chapters beside their contents, and scrolls to the one that the address names.
 * @param {HTMLElement} root
 * @param {URL} url
 * @param {object} page
 * @param {string} page.heading
 * @param {string} page.lead
 * @param {Node} [page.controls] shown under the lead
 * @param {{id: string, title: string, body: Child}[]} page.chapters
 * @param {{href: string, label: string}[]} page.onward where to go next; the first is also under the contents
 */
export function howToPlay(root, url, { heading, lead, controls, chapters, onward }) {
  const buttons = () =>
    onward.map(({ href, label }, i) => h("a", { class: i === 0 ? "button primary" : "button", href }, label));
  root.append(
    h(
      "div",
      { class: "page learn" },
      h("header", null, h("h1", null, heading), h("p", { class: "muted" }, lead), controls),
      h(
        "nav",
        { "aria-label": t("learn.contents") },
        chapters.map(({ id, title }) => h("a", { class: "learn-chapter", href: `#${id}` }, title)),
        buttons()[0],
      ),
      h(
        "article",
        null,
        chapters.map(({ id, title, body }) => h("section", { id }, h("h2", null, title), body)),
        h("footer", null, buttons()),
      ),
    ),
  );
  if (url.hash) document.getElementById(url.hash.slice(1))?.scrollIntoView();
}

/**
 * Makes the writer of paragraphs in which each "[words:key]" is a term that explains itself.
 * @param {(key: string) => string} explain
 */
export const proseWith = (explain) => (/** @type {string} */ text) => {
  const pieces = text.split(/\[([^\]]+)\]/).map((piece, i) => {
    const [words, key] = piece.split(":");
    return i % 2 === 0 ? piece : term(words, explain(key));
  });
  return h("p", null, pieces);
};

/** Text beside its picture. @param {Child} text @param {Node} picture */
export const beside = (text, picture) => h("div", { class: "learn-beside" }, h("div", null, text), picture);

/** A picture with a few words under it. @param {Child} picture @param {string} caption */
export const labelled = (picture, caption) =>
  h("figure", { class: "learn-figure" }, picture, h("figcaption", null, caption));

export const arrow = () => h("span", { class: "learn-arrow", "aria-hidden": "true" });

/** Figures side by side on the felt. @param {Child[]} figures */
export const scene = (...figures) => h("div", { class: "learn-scene baize" }, ...figures);

/** A scene with a heading and its explanation. @param {Node} picture @param {string} title @param {Child[]} text */
export const plate = (picture, title, ...text) =>
  h("li", { class: "learn-plate" }, picture, h("h3", null, title), ...text);
