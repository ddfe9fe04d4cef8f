// The pieces that the how-to-play is illustrated with.
import { h } from "../dom.js";
import { term } from "../term.js";
import { t } from "../words.js";
import { cardRow } from "./card-row.js";
import { chipStack } from "./chip-art.js";

/** @typedef {import("../dom.js").Child} Child */

/** A paragraph in which each "[words:key]" is a term that explains itself. @param {string} text */
export function prose(text) {
  const pieces = text.split(/\[([^\]]+)\]/).map((piece, i) => {
    const [words, key] = piece.split(":");
    return i % 2 === 0 ? piece : term(words, t(`learn.term_${key}`));
  });
  return h("p", null, pieces);
}

/** A picture with a few words under it. @param {Child} picture @param {string} caption */
export const labelled = (picture, caption) =>
  h("figure", { class: "learn-figure" }, picture, h("figcaption", null, caption));

/** @param {string} cards as for cardRow @param {string} caption */
export const hand = (cards, caption) => labelled(cardRow(cards), caption);

/** @param {number} amount @param {string} caption */
export const stake = (amount, caption) => labelled(h("span", { class: "learn-stake" }, chipStack(amount)), caption);

export const arrow = () => h("span", { class: "learn-arrow", "aria-hidden": "true" });

/** Figures side by side on the felt. @param {Child[]} figures */
export const scene = (...figures) => h("div", { class: "learn-scene baize" }, ...figures);

/** A scene with a heading and its explanation. @param {Node} picture @param {string} title @param {Child[]} text */
export const plate = (picture, title, ...text) =>
  h("li", { class: "learn-plate" }, picture, h("h3", null, title), ...text);

/** A link that opens a position in the analysis. @param {string} cards @param {string} up */
export const oddsLink = (cards, up) =>
  h("a", { href: `/blackjack/analyse?${new URLSearchParams({ cards, up })}` }, t("learn.see_odds"));
