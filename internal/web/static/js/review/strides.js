import { h } from "../dom.js";
import { icon } from "../icon.js";
import { actionButton } from "../table/action-button.js";
import { t } from "../words.js";

/** @import { Stride } from "./cursor.js" */

/** Each stride's keys, back and on. @type {[Stride, string, string][]} */
const keys = [
  ["round", "ArrowUp", "ArrowDown"],
  ["move", "ArrowLeft", "ArrowRight"],
  ["mistake", "P", "N"],
];

/**
 * A pair of buttons for each way of going through a game.
 * @param {string} kind
 * @param {(stride: Stride, way: 1 | -1) => void} take
 */
export function strideButtons(kind, take) {
  const pairs = keys.map(([stride, ...pair]) => {
    const noun = stride === "round" ? `round.${kind}` : stride;
    const buttons = pair.map((key, i) => {
      const [way, name] = /** @type {[1 | -1, string]} */ (i ? [1, "next"] : [-1, "previous"]);
      const label = t(`replay.${name}.${noun}`);
      const button = actionButton(
        { action: `${name}-${stride}`, label, help: label, key, picture: icon(name === "next" ? "next" : "previous") },
        () => take(stride, way),
      );
      return { ...button, stride, way, none: t(`replay.no_${name}.${stride === "mistake" ? "mistake" : "step"}`) };
    });
    const group = h(
      "div",
      { "data-stride": stride },
      h("span", { "aria-hidden": "true" }, t(`replay.stride.${noun}`)),
      buttons.map(({ element }) => element),
    );
    return { group, buttons };
  });

  /** @param {(stride: Stride, way: 1 | -1) => unknown} leadsAnywhere @param {boolean} grading */
  function draw(leadsAnywhere, grading) {
    for (const { stride, way, block, none } of pairs.flatMap(({ buttons }) => buttons))
      block(leadsAnywhere(stride, way) ? "" : (grading && stride === "mistake" && t("replay.still_grading")) || none);
  }

  const element = h(
    "div",
    { class: "strides" },
    pairs.map(({ group }) => group),
  );
  return { element, draw };
}
