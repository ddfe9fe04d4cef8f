// Basic strategy as grids of hard totals, soft totals and pairs. Every cell carries its letters as well as a colour.
import { h, setAttributes } from "../dom.js";
import { arrowKeys } from "../riichi/arrow-keys.js";
import { term } from "../term.js";
import { t } from "../words.js";
import { rankText } from "./wording.js";

/** @import { ChartAnswer, ChartRow } from "../protocol.js" */
/** @typedef {{kind: string, hand: string, up: string}} Place A cell: "hard", "soft" or "pair", the row's total or card, and the up card. */

/** The action for each letter of a play, in the legend's order. @type {Record<string, string>} */
const ACTIONS = { H: "hit", S: "stand", D: "double", P: "split", R: "surrender" };

/** A place as it is written in an address and in `data-cell`. @param {Place} place */
export function placeKey({ kind, hand, up }) {
  return `${kind}-${hand}-${up}`;
}

/** A column's heading. A jack has its own only where it differs from the other tens. @param {string} up */
export function upText(up) {
  return up === "J" ? up : rankText(up);
}

/** "hard 16 against 10". @param {Place} place */
export function placeName({ kind, hand, up }) {
  const name =
    kind === "pair" ? t("chart-page.pair_of", { card: rankText(hand) }) : t(`blackjack.${kind}_total`, { total: hand });
  return t("chart-page.against", { hand: name, up: upText(up) });
}

/** "Double, else Hit" for "Dh". @param {string} play */
export function playName(play) {
  const [first, second] = [...play.toUpperCase()].map((letter) => t(`blackjack.action.${ACTIONS[letter]}`));
  return second ? t("chart-page.else", { first, second }) : first;
}

/** A play's letters on its colour. @param {string} play */
export function playMark(play) {
  return h("b", { class: "play-mark", "data-play": play }, play);
}

/** Undefined where the chart has no such cell. @param {ChartAnswer} chart @param {Place} place @returns {string | undefined} */
function playAt(chart, { kind, hand, up }) {
  const part = kind === "pair" ? chart.pair : kind === "soft" ? chart.soft : chart.hard;
  return part[hand]?.[heading(chart, up)];
}

/** The column that serves an up card such as "Kh". @param {ChartAnswer} chart @param {string} up */
function heading({ ups }, [rank]) {
  return ups.includes(rank) ? rank : "T";
}

/** "16", "A,7" or "8,8". @param {Pick<ChartRow, "kind" | "hand">} row */
export function rowLabel({ kind, hand }) {
  if (kind === "pair") return `${rankText(hand)},${rankText(hand)}`;
  return kind === "soft" ? `A,${hand === "12" ? "A" : Number(hand) - 11}` : hand;
}

/**
 * Each grid is one tab stop, within which the arrow keys move.
 * @param {ChartAnswer} chart
 * @param {object} [options]
 * @param {Place} [options.lit] the cell to light at first
 * @param {boolean} [options.compact] small enough to stand beside a table
 * @param {ChartAnswer} [options.other] a second chart: the cells in which it differs stand out, and show both plays
 * @param {boolean} [options.exceptions] marks the cells in which exact cards can change the play
 * @param {(place: Place) => void} [options.onpick] called when a cell is pressed
 * @returns {{element: HTMLElement, light: (place?: Place) => HTMLElement | undefined}} `light` returns the cell that it lit
 */
export function chartGrid(chart, { lit, compact, other, exceptions, onpick } = {}) {
  /** @type {Map<string, HTMLButtonElement>} */
  const cells = new Map();
  const marked = new Set(exceptions ? chart.exceptions.map(placeKey) : []);

  /** @param {Place} place @param {string} play */
  function cell(place, play) {
    const key = placeKey(place);
    const theirs = (other && playAt(other, place)) ?? play;
    const differs = theirs !== play;
    const plays = differs ? [play, theirs] : [play];
    const name = `${placeName(place)}: ${plays.map(playName).join(" → ")}`;
    // Voice control finds a button by the letters on it.
    const label = `${name} · ${plays.join(" ")}`;
    const button = h(
      "button",
      { type: "button", "data-cell": key, "data-play": play, "aria-label": label, "data-tip": !onpick && name },
      play,
      differs && [" ", playMark(theirs)],
    );
    button.classList.toggle("differs", differs);
    button.classList.toggle("excepted", marked.has(key));
    button.addEventListener("click", () => onpick?.(place));
    cells.set(key, button);
    return button;
  }

  /** @param {string} kind */
  function grid(kind) {
    const rows = chart.rows.filter((row) => row.kind === kind);
    if (rows.length === 0) return null;
    const buttons = rows.map(({ hand, cells }) =>
      cells.map(({ play }, i) => cell({ kind, hand, up: chart.ups[i] }, play)),
    );
    arrowKeys(buttons);
    const ups = chart.ups.map((up) => h("th", { scope: "col" }, upText(up)));
    const lines = rows.map((row, y) =>
      h(
        "tr",
        null,
        h("th", { scope: "row" }, rowLabel(row)),
        buttons[y].map((button) => h("td", null, button)),
      ),
    );
    return h(
      "table",
      { "data-kind": kind },
      h(
        "caption",
        null,
        term(t(`chart-page.kind.${kind}`), t(`chart-page.kind_help.${kind}`)),
        h("small", null, t("chart-page.up_card")),
      ),
      h("thead", null, h("tr", null, h("td"), ups)),
      h("tbody", null, lines),
    );
  }

  /** @param {Place} [place] */
  function light(place) {
    const found = place && cells.get(placeKey({ ...place, up: heading(chart, place.up) }));
    for (const button of cells.values()) setAttributes(button, { "aria-current": button === found && "true" });
    return found;
  }

  const element = h(
    "div",
    { class: "strategy" },
    ["hard", "soft", "pair"].map(grid),
    legend([chart, other], marked.size > 0),
  );
  element.classList.toggle("compact", Boolean(compact));
  element.classList.toggle("compared", Boolean(other));
  light(lit);
  return { element, light };
}

/** Lists only the plays that the charts hold. @param {(ChartAnswer | undefined)[]} charts @param {boolean} marked */
function legend(charts, marked) {
  const used = new Set(
    charts.flatMap((chart) => chart?.rows ?? []).flatMap(({ cells }) => cells.map(({ play }) => play)),
  );
  const plays = Object.keys(ACTIONS).flatMap((letter) => [...used].filter((play) => play[0] === letter).sort());
  return h(
    "ul",
    { class: "strategy-legend" },
    plays.map((play) => h("li", null, playMark(play), playName(play))),
    marked && h("li", null, h("b", { class: "play-mark excepted" }), t("chart-page.marked")),
  );
}
