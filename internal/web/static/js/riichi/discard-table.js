import { h } from "../dom.js";
import { term } from "../term.js";
import { t } from "../words.js";
import { shantenTerm } from "./shanten-term.js";
import { tileFace } from "./tile-art.js";
import { unseenTiles } from "./tile-row.js";

/** @typedef {import("../protocol.js").RiichiDiscard} Discard */

/** The name for a hand's effective tiles, which at tenpai are its waits. @param {number} shanten */
export function usefulTerm(shanten) {
  return shanten === 0
    ? term(t("hand-study.waits"), t("hand-study.waits_help"))
    : term(t("hand-study.useful"), t("hand-study.useful_help"));
}

/** @param {number} count @param {number} most the count that fills the bar */
function total(count, most) {
  const bar = h("span", { class: "discard-bar", "aria-hidden": "true" });
  bar.style.setProperty("--share", String(most && count / most));
  return [h("b", null, t("tiles.count", { n: count })), bar];
}

/** @param {Discard} discard @param {number} most @param {boolean} recommended */
function row({ tile, shanten, effective, count, tied }, most, recommended) {
  const marks = [
    recommended && h("span", { class: "discard-mark best" }, t("hand-study.best")),
    tied && h("span", { class: "discard-mark tied" }, term(t("hand-study.tied"), t("hand-study.tied_help"))),
  ];
  const standing = h("span", { class: "discard-standing" }, shantenTerm(shanten), h("span", null, marks));
  // The header above explains the columns; a stop on every row's terms would bury the keyboard.
  for (const label of standing.querySelectorAll(".term")) label.setAttribute("tabindex", "-1");
  return h(
    "tr",
    { "data-discard": tile, class: recommended && "recommended" },
    h("th", { scope: "row" }, h("span", { class: "discard-choice" }, tile && tileFace(tile), standing)),
    h("td", { class: "discard-useful" }, unseenTiles(effective)),
    h("td", { class: "discard-total" }, total(count, most)),
  );
}

/**
 * A row for each discard: what it leaves, its useful tiles and a bar for their total.
 * @param {Discard[]} discards of one shanten, since only those can be compared by their totals
 * @param {{recommend: boolean}} options whether to mark the best
 */
export function discardTable(discards, { recommend }) {
  const most = Math.max(...discards.map((discard) => discard.count));
  const headings = [
    t("hand-study.discard"),
    usefulTerm(discards[0].shanten),
    term(t("hand-study.total"), t("hand-study.total_help")),
  ];
  return h(
    "table",
    { class: "discard-table" },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        headings.map((heading) => h("th", { scope: "col" }, heading)),
      ),
    ),
    h(
      "tbody",
      null,
      discards.map((discard) => row(discard, most, recommend && discard.best)),
    ),
  );
}
