import { h } from "../dom.js";
import { term } from "../term.js";
import { t } from "../words.js";
import { drawPicker, prospects } from "./draw-picker.js";
import { measures, measureTerm, meter, oddsMeters } from "./meter.js";
import { shantenTerm, usefulTerm } from "./shanten-term.js";
import { tileFace, tileName } from "./tile-art.js";
import { markDora, unseenTiles } from "./tile-row.js";

/** @typedef {import("../protocol.js").RiichiDiscard} Discard */

/**
 * @typedef {object} TableOptions
 * @property {boolean} recommend whether to mark the widest discards
 * @property {boolean} odds whether to keep room for odds
 * @property {string[]} dora
 * @property {import("./draw-picker.js").Stepper} [stepper] without one, rows do not open
 */

/** @param {Discard} discard @param {number} most the count that fills the bar @param {TableOptions} options */
function discardRow(discard, most, { recommend, odds, dora, stepper }) {
  const tile = discard.tile ?? "";
  const widest = recommend && discard.best;
  const marks = [
    widest && h("span", { class: "discard-mark best" }, t(odds ? "hand-study.widest" : "hand-study.best")),
    discard.tied &&
      !(odds && widest) &&
      h(
        "span",
        { class: "discard-mark tied" },
        term(t(odds ? "hand-study.tied_count" : "hand-study.tied"), t("hand-study.tied_help")),
      ),
  ];
  const standing = h("span", { class: "discard-standing" }, shantenTerm(discard.shanten), h("span", null, marks));
  const label = t("hand-study.play", { tile: tileName(tile) });
  const button = h("button", { type: "button", class: "tile-button", "aria-label": label, "aria-expanded": "false" });
  button.append(tileFace(tile));
  markDora(button.children, dora);
  const total = meter();
  total.show(t("tiles.count", { n: discard.count }), discard.count / most);
  const meters = oddsMeters();
  const cells = odds ? meters.parts.map((parts, i) => h("td", { class: `discard-odds ${measures[i]}` }, parts)) : [];
  const element = h(
    "tr",
    { "data-discard": tile, class: widest && !odds && "recommended" },
    h("th", { scope: "row" }, h("span", { class: "discard-choice" }, stepper ? button : tileFace(tile), standing)),
    h("td", { class: "discard-useful" }, unseenTiles(discard.effective), prospects(discard)),
    h("td", { class: "discard-total" }, total.parts),
    cells,
  );
  // The header above explains the columns; a stop on every row's terms would bury the keyboard.
  for (const word of element.querySelectorAll(".term")) word.setAttribute("tabindex", "-1");

  /** @type {HTMLElement | null} */
  let drawer = null;
  element.addEventListener("click", ({ target }) => {
    if (!stepper || (target instanceof Element && target.closest(".term"))) return;
    button.setAttribute("aria-expanded", String(!drawer));
    if (drawer) {
      drawer.remove();
      drawer = null;
      return;
    }
    const title = h("h3", null, t("hand-study.then_draw", { tile: tileName(tile) }));
    const cell = h("td", { colspan: element.children.length }, title, drawPicker(discard, stepper));
    drawer = h("tr", { class: "discard-drawer" }, cell);
    element.after(drawer);
  });

  return {
    element,
    /** @param {Discard[]} ranked every discard with its odds, the best first */
    showOdds(ranked) {
      const found = ranked.find((other) => other.tile === tile);
      if (!found) return;
      meters.show(found, ranked[0].points ?? 0);
      if (!recommend || !found.best) return;
      element.classList.add("recommended");
      cells[2].firstChild?.before(
        h("span", { class: "discard-star", role: "img", "aria-label": t("hand-study.best") }),
      );
    },
  };
}

/**
 * A row for each discard, widest first, that opens to draw the next tile. Odds fill in later and move no row.
 * @param {Discard[]} discards of one shanten, since only those can be compared by their totals
 * @param {TableOptions} options
 */
export function discardTable(discards, options) {
  const most = Math.max(...discards.map((discard) => discard.count));
  const headings = [
    t("hand-study.discard"),
    usefulTerm(discards[0].shanten),
    term(t("hand-study.total"), t("hand-study.total_help")),
    ...(options.odds ? measures.map(measureTerm) : []),
  ].map((heading) => h("th", { scope: "col" }, heading));
  const rows = discards.map((discard) => discardRow(discard, most, options));
  const body = rows.map((row) => row.element);
  return {
    element: h(
      "table",
      { class: options.odds ? "discard-table with-odds" : "discard-table" },
      h("thead", null, h("tr", null, headings)),
      h("tbody", null, body),
    ),
    /** @param {Discard[]} ranked */
    showOdds(ranked) {
      for (const row of rows) row.showOdds(ranked);
    },
  };
}
