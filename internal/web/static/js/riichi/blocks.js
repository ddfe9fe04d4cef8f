import { h } from "../dom.js";
import { term } from "../term.js";
import { t } from "../words.js";
import { meldView } from "./meld-art.js";
import { tileRow } from "./tile-row.js";

/** @param {string} kind @param {string[]} tiles @param {HTMLElement} label */
function block(kind, tiles, label) {
  return h("li", { class: "hand-block", "data-kind": kind }, tileRow(tiles), label);
}

/**
 * A hand drawn in its labelled blocks, with the loose tiles and the melds apart.
 * @param {Pick<import("../protocol.js").DiscardAnswer, "blocks" | "loose" | "melds">} hand
 */
export function blocksView({ blocks, loose, melds }) {
  return h(
    "ul",
    { class: "hand-blocks", "aria-label": t("tiles.hand") },
    blocks.map(({ kind, tiles }) =>
      block(kind, tiles, term(t(`riichi.block.${kind}`), t(`hand-study.block_help_${kind}`))),
    ),
    loose.length > 0 && block("loose", loose, term(t("hand-study.loose"), t("hand-study.loose_help"))),
    melds.map((meld) =>
      h("li", { class: "hand-block", "data-kind": "meld" }, meldView(meld), t(`tiles.call_${meld.kind}`)),
    ),
  );
}
