import { fill, h } from "../../dom.js";
import { tableMotion } from "../../table/motion.js";
import { t } from "../../words.js";
import { blocksView } from "../blocks.js";
import { discardTable } from "../discard-table.js";
import { myHand } from "../table/my-hand.js";
import { tablePieces } from "../table/pieces.js";
import { tileRow } from "../tile-row.js";
import { markSign, ringTiles } from "./marks.js";

/** @import { RiichiAdvice as Advice, Verdict } from "../../protocol.js" */
/** @import { Page, Picture } from "./drill.js" */

/** How many discards are listed, unless more are right. */
const listed = 4;

/** Tiles to look at, a hand wide. @param {string[]} tiles */
export function shownHand(tiles) {
  return h("div", { class: "riichi-drill-hand", role: "group", "aria-label": t("tiles.hand") }, tileRow(tiles));
}

/** @param {Advice} advice */
const blocks = ({ blocks, loose }) => blocksView({ blocks, loose, melds: [] });

/** @param {string[]} tiles @returns {Picture} */
export function shantenScene(tiles) {
  const felt = h("div", { class: "baize riichi-drill-felt" }, shownHand(tiles));
  return {
    element: h("div", null, felt),
    explain({ hand }) {
      if (hand) felt.append(blocks(hand));
    },
  };
}

/** @param {string[]} tiles @param {string} drawn @param {Page} page @returns {Picture} */
export function discardScene(tiles, drawn, { answer, signal }) {
  const pieces = tablePieces(tableMotion(false));
  const notice = h("p", { class: "riichi-drill-notice", role: "status" });
  const hand = myHand(pieces, {
    act: ({ tile = "" }) => answer(tile),
    point: (action, lifted) => fill(notice, action && lifted && t("board.ask.again")),
    pass: () => {},
    signal,
  });
  pieces.draw(() => hand.draw(tiles, drawn, { box: new DOMRect(), angle: 0 }), [], false);
  const discards = tiles.map((tile) => ({ kind: "discard", tile, drawn: false }));
  hand.enable([...discards, { kind: "discard", tile: drawn, drawn: true }], () => "");
  const felt = h("div", { class: "baize riichi-drill-felt" }, hand.element, notice);
  const element = h("div", null, felt);
  return {
    element,
    explain({ hand: advice }, verdict) {
      hand.enable([], () => "");
      ringTiles(hand.tiles(), verdict);
      for (const { element, above } of hand.tiles()) {
        fill(above, element.dataset.mark && markSign(element.dataset.mark === "right"));
      }
      if (!advice) return;
      notice.replaceWith(blocks(advice));
      element.append(discardRows(advice, verdict));
    },
  };
}

/** The leading discards and the one given. Only those of one shanten share a table. @param {Advice} advice @param {Verdict} verdict */
function discardRows({ discards }, { given, correct }) {
  const shown = discards.filter(
    ({ tile, best, shanten }, i) => best || tile === given || (i < listed && shanten === discards[0].shanten),
  );
  const tables = [...new Set(shown.map(({ shanten }) => shanten))].map((shanten, i) => {
    const rows = shown.filter((discard) => discard.shanten === shanten);
    // Ties among wrong answers would read as right ones.
    const marked = rows.map((row) => ({ ...row, tied: row.tied && row.best }));
    const { element } = discardTable(marked, { recommend: true, odds: false, dora: [] });
    return h("div", { class: i > 0 && "hand-setbacks" }, element);
  });
  const panel = h("section", { class: "panel riichi-drill-working" }, tables);
  const mine = h(
    "span",
    { class: "discard-mark riichi-drill-given", "data-right": String(correct) },
    t("riichi-drill.your_answer"),
  );
  panel.querySelector(`[data-discard="${given}"] .discard-standing > :last-child`)?.append(mine);
  return panel;
}
