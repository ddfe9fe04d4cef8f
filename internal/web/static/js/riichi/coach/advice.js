import { fill, h } from "../../dom.js";
import { gradeSign, verdictLine } from "../../table/grade.js";
import { term } from "../../term.js";
import { number, say, t } from "../../words.js";
import { shantenTerm, usefulTerm } from "../shanten-term.js";
import { tileFace } from "../tile-art.js";
import { unseenTiles } from "../tile-row.js";
import { valueBar } from "./gauges.js";
import { movePicture, sameMove } from "./move.js";

/** @import { RiichiOption as Option, RiichiTableAdvice as Advice } from "../../protocol.js" */
/** @import { Action } from "../table/snapshot.js" */

/** How many options get a bar in the panel. A solo game's own tools take the room of one. @param {Advice} advice */
const listed = ({ threats }) => (threats.length > 0 ? 4 : 3);

/** @param {Advice} advice @param {Action | null} action */
export const optionOf = ({ options }, action) => options.find((option) => action && sameMove(option.action, action));

/** An estimate without the digits that it cannot vouch for. @param {number} points */
const rough = (points) => (points < 20 ? points : Math.round(points / 10) * 10);

/**
 * Draws advice: the reason, the leading options as bars, and the hand that the best one leaves.
 * With `played` it is a verdict on that move, and starts with its grade and cost.
 * @param {Advice} advice
 * @param {Option} [played]
 */
export function adviceView(advice, played) {
  const [best] = advice.options;
  const faulted = played && played.grade !== "best";
  const shown = played && !faulted ? played : best;
  const lead =
    shown !== played &&
    h("b", null, t(played ? "table-coach.better" : "table-coach.best"), " ", movePicture(best.action));
  const outlooks = h("div", { class: "outlooks" });

  /** Sets the hand that another option leaves beside the best one's. @param {Action | null} action */
  function compare(action) {
    const other = optionOf(advice, action) ?? played;
    const apart = other && other !== shown && outlook(advice, other, other !== played);
    fill(outlooks, outlook(advice, shown, false), apart);
  }
  compare(null);

  const element = h(
    "div",
    { class: "advice tile-advice" },
    played && verdictView(advice, played),
    h("p", { class: "advice-reason" }, lead, " ", say((played ?? best).reason)),
    optionBars(advice, played),
    outlooks,
  );
  return { element, compare };
}

/**
 * A move's grade and what it cost.
 * @param {Advice} advice
 * @param {Option} played
 */
export function verdictView(advice, played) {
  const costly = played.grade !== "best";
  return verdictLine(played.grade, [movePicture(played.action, costly), " ", costly && cost(advice, played)]);
}

/** @param {Advice} advice @param {Option} option */
function cost(advice, option) {
  if (advice.basis !== "tiles") return t("table-coach.cost", { n: rough(option.cost) });
  return setsBack(advice, option) ? t("table-coach.sets_back") : t("table-coach.cost_tiles", { n: option.cost });
}

/** @param {Advice} advice @param {Option} option */
const setsBack = ({ options }, { parts }) => parts.shanten > options[0].parts.shanten;

/** @param {Advice} advice @param {Option | undefined} played */
function optionBars(advice, played) {
  const { basis, options } = advice;
  const others = options.filter((option) => option !== played).slice(0, listed(advice) - (played ? 1 : 0));
  const rows = options
    .filter((option) => option === played || others.includes(option))
    .map((option) => {
      const counted = setsBack(advice, option) ? shantenTerm(option.parts.shanten) : option.parts.width;
      return h(
        "li",
        { class: option === played && "played", "data-grade": option.grade },
        movePicture(option.action, true),
        gradeSign(option.grade),
        valueBar(advice, option),
        h("span", { class: "option-value" }, basis === "tiles" ? counted : number(-rough(option.cost))),
      );
    });
  const title = term(t(`table-coach.options.${basis}`), t(`table-coach.options_help.${basis}`));
  return h("div", { class: "advice-options" }, h("h3", null, title), h("ul", null, rows));
}

/**
 * The hand that an option leaves: its useful tiles, its yaku and its chances.
 * @param {Advice} advice
 * @param {Option} option
 * @param {boolean} pointed
 */
function outlook({ basis }, { action, then, parts }, pointed) {
  if (parts.shanten < 0 || action.kind === "nine-terminals") return null;
  /** @type {(name: string, value: string) => HTMLElement} */
  const fact = (name, value) =>
    h(
      "p",
      { "data-fact": name },
      term(t(`table-coach.fact.${name}`), t(`table-coach.fact_help.${name}`)),
      h("b", null, value),
    );
  const points = Math.round(parts.points / 100) * 100;
  return h(
    "section",
    { class: pointed ? "outlook pointed" : "outlook" },
    h(
      "h3",
      null,
      movePicture(action, true),
      then && h("span", { class: "move" }, t("table-coach.then"), tileFace(then)),
      shantenTerm(parts.shanten),
      h("span", { class: "outlook-width" }, usefulTerm(parts.shanten), " ", h("b", null, parts.width)),
    ),
    unseenTiles(parts.useful),
    parts.heading && fact("heading", say(parts.heading)),
    basis !== "tiles" &&
      fact("win", points ? t("table-coach.win_worth", { chance: parts.win, points }) : number(parts.win, "%0")),
    parts.dangers.length > 0 && fact("risk", number(parts.risk, "%1")),
  );
}
