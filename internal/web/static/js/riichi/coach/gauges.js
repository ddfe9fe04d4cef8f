import { fill, h } from "../../dom.js";
import { gradeSign } from "../../table/grade.js";
import { number, t } from "../../words.js";
import { sameMove } from "./move.js";

/** @import { RiichiOption as Option, RiichiTableAdvice as Advice } from "../../protocol.js" */
/** @import { Board } from "../table/table.js" */

/** The chances of dealing in at which a tile's risk is shown as worth a thought, and as high. */
const risks = { some: 0.02, high: 0.07 };

/**
 * An option's worth as a bar: full for the best, and half where a mistake begins, so that a length
 * means the same on every turn and one dreadful option does not flatten the rest.
 * @param {Advice} advice
 * @param {Option} option
 */
export function valueBar({ steps, noise }, { cost, grade }) {
  const bar = h("span", { class: "value-bar", "data-grade": grade }, h("i"));
  const half = steps.mistake + noise;
  bar.style.setProperty("--size", String(half / (half + cost)));
  return bar;
}

/**
 * Marks advice on my tiles and on the call buttons.
 * @param {Pick<Board, "tiles" | "calls">} board
 * @param {Advice | null} advice null wipes the marks
 */
export function markAdvice(board, advice) {
  const options = advice?.options ?? [];
  for (const { tile, element, above, below } of board.tiles()) {
    const option = options.find(({ action }) => action.kind === "discard" && action.tile === tile);
    element.classList.toggle("recommended", option !== undefined && option === options[0]);
    fill(above, advice && option && [option.grade === "best" && gradeSign("best"), valueBar(advice, option)]);
    fill(below, option && option.parts.dangers.length > 0 && riskLabel(option.parts.risk));
  }
  for (const { actions, element, slot } of board.calls()) {
    const option = options.find(({ action }) => actions.some((offered) => sameMove(offered, action)));
    element.classList.toggle("recommended", option !== undefined && option === options[0]);
    fill(slot, advice && option && [option.grade === "best" && gradeSign("best"), valueBar(advice, option)]);
  }
}

/** @param {number} risk */
export function riskLabel(risk) {
  const level = risk >= risks.high ? "high" : risk >= risks.some ? "some" : "low";
  const text = number(risk, "%0");
  const label = `${t("table-coach.fact.risk")} ${text}`;
  return h("span", { class: "tile-risk", "data-risk": level, role: "img", "aria-label": label }, text);
}
