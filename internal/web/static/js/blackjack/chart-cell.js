// What stands behind one cell of a chart, and the hands that depart from their cells.
import { h } from "../dom.js";
import { term } from "../term.js";
import { number, t } from "../words.js";
import { signedBars } from "./chart-bars.js";
import { placeKey, placeName, playMark, playName, upText } from "./chart-grid.js";
import { rankText } from "./wording.js";

/** @import { ChartAnswer, ChartException } from "../protocol.js" */
/** @import { Place } from "./chart-grid.js" */
/** @import { RuleChoice } from "./rule-book.js" */

const mostInCell = 4;
const listedAtFirst = 20;

/** Undefined where the chart shows no such cell. @param {ChartAnswer} chart @param {Place} place */
export function cellAt({ rows, ups }, { kind, hand, up }) {
  return rows.find((row) => row.kind === kind && row.hand === hand)?.cells[ups.indexOf(up)];
}

/**
 * Each chart's play and the value of each action, the best first, all to one scale.
 * @param {ChartAnswer[]} charts
 * @param {Place} place
 * @param {string[]} names of the charts, when two are compared
 */
export function cellValues(charts, place, names) {
  const cells = charts.map((chart) => cellAt(chart, place));
  const beside = cells.flatMap((cell) => Object.values(cell?.ev ?? {}));
  return cells.map((cell, i) => {
    if (!cell) return null;
    const ranked = Object.entries(cell.ev).sort(([, a], [, b]) => b - a);
    const bars = ranked.map(([action, value]) => ({ name: t(`blackjack.action.${action}`), value }));
    return h(
      "div",
      { class: "cell-values" },
      h("p", null, playMark(cell.play), h("strong", null, playName(cell.play)), h("small", null, names[i])),
      signedBars(bars, "+.3", { beside }),
    );
  });
}

/** The most valuable exceptions to one cell. @param {ChartAnswer} chart @param {Place} place @param {RuleChoice} rules */
export function cellExceptions(chart, place, rules) {
  const own = chart.exceptions.filter((exception) => placeKey(exception) === placeKey(place));
  if (own.length === 0) return null;
  const items = own
    .slice(0, mostInCell)
    .map((e) => h("li", null, handLink(e, rules, cardsText(e)), t(`blackjack.action.${e.best}`)));
  return h("div", { class: "cell-exceptions" }, h("h3", null, t("chart-page.marked")), h("ul", null, items));
}

/** @param {ChartException[]} exceptions @param {RuleChoice} rules */
export function exceptionTable(exceptions, rules) {
  if (exceptions.length === 0) return h("p", null, t("chart-page.no_exceptions"));
  const rows = exceptions.map((e) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, handLink(e, rules, t("chart-page.against", { hand: cardsText(e), up: upText(e.up) }))),
      h("td", null, t(`blackjack.action.${e.best}`)),
      h("td", null, number(e.gain, "+.4")),
    ),
  );
  const heads = [t("chart-page.hand"), t("chart-page.play"), term(t("chart-page.gain"), t("chart-page.gain_help"))];
  const head = h(
    "tr",
    null,
    heads.map((name) => h("th", { scope: "col" }, name)),
  );
  const body = h("tbody", null, rows.slice(0, listedAtFirst));
  const more = h("button", { type: "button", class: "button" }, t("chart-page.show_all", { count: rows.length }));
  more.addEventListener("click", () => {
    body.append(...rows.slice(listedAtFirst));
    rows[listedAtFirst].querySelector("a")?.focus();
    more.remove();
  });
  return h(
    "div",
    null,
    h("table", { class: "figure-table" }, h("thead", null, head), body),
    rows.length > listedAtFirst && more,
  );
}

/** @param {ChartException} exception */
function cardsText({ cards }) {
  return cards.map(rankText).join("+");
}

/** @param {ChartException} exception @param {RuleChoice} rules @param {string} text */
function handLink(exception, rules, text) {
  const query = new URLSearchParams({ cards: exception.cards.join(" "), up: exception.up, ...rules });
  const tip = `${placeName(exception)}: ${t(`blackjack.action.${exception.chart}`)} → ${t(`blackjack.action.${exception.best}`)}`;
  return h("a", { href: `/blackjack/analyse?${query}`, "data-tip": tip }, text);
}
