import { h } from "../../dom.js";
import { t } from "../../words.js";

/** @import { Verdict } from "../../protocol.js" */

/** A tick or a cross, so that colour is not the only sign. @param {boolean} right */
export function markSign(right) {
  const label = right ? t("drill.right") : t("drill.wrong");
  return h(
    "b",
    { class: "riichi-drill-sign", "data-right": String(right), role: "img", "aria-label": label },
    right ? "✓" : "✗",
  );
}

/**
 * Rings the tiles that a right answer discards, and the one that a wrong answer did.
 * @param {{tile: string, element: HTMLElement}[]} places
 * @param {Verdict} verdict
 */
export function ringTiles(places, { right, given, correct }) {
  /** @param {string} answer */
  const tileOf = (answer) => answer.replace("riichi ", "");
  for (const { tile, element } of places) {
    element.classList.remove("recommended");
    element.tabIndex = -1;
    if (!correct && tileOf(given) === tile) element.dataset.mark = "wrong";
    else if (right.map(tileOf).includes(tile)) element.dataset.mark = "right";
  }
}
