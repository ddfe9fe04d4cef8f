import { h } from "../dom.js";
import { t } from "../words.js";

/** A sign for each grade, so that colour is never alone. @type {Record<string, string>} */
const signs = { best: "★", fine: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" };

/** A grade as its sign alone. @param {string} grade */
export function gradeSign(grade) {
  return h("b", { role: "img", "aria-label": t(`coach.grade.${grade}`) }, signs[grade]);
}

/**
 * A grade as a badge, and the move that earned it.
 * @param {string} grade
 * @param {import("../dom.js").Child} move
 */
export function verdictLine(grade, move) {
  return h(
    "p",
    { class: "verdict", "data-grade": grade },
    h("strong", { "data-sign": signs[grade] }, t(`coach.grade.${grade}`)),
    " ",
    h("span", null, move),
  );
}
