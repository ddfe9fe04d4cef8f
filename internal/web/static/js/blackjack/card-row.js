import { h } from "../dom.js";
import { cardBack, cardFace } from "./card-art.js";

/**
 * Cards lying still, each over the last. CSS sizes them through --card-width.
 * @param {string} cards separated by spaces, with "red" or "blue" for a back
 */
export function cardRow(cards) {
  const art = cards.split(" ").map((card) => (card === "red" || card === "blue" ? cardBack(card) : cardFace(card)));
  return h("span", { class: "card-row" }, art);
}
