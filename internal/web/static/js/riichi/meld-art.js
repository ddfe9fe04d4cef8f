import { h } from "../dom.js";
import { t } from "../words.js";
import { tileBack, tileFace, tileName } from "./tile-art.js";

/** @typedef {import("../protocol.js").MeldAnswer} Meld */

/** @param {Meld} meld */
export function meldName({ kind, tiles }) {
  return t("tiles.meld", { call: t(`tiles.call_${kind}`), tiles: tiles.map(tileName) });
}

/** A meld as it lies on a table: the called tile sideways, and the ends of a closed kan face down. @param {Meld} meld */
export function meldView(meld) {
  // A red five sorts first among its kind; a closed kan shows it.
  const pieces =
    meld.kind === "ankan"
      ? [tileBack(), meld.tiles.slice(0, 2).map(tileFace), tileBack()]
      : [h("span", { class: "tile-sideways" }, tileFace(meld.tiles[0])), meld.tiles.slice(1).map(tileFace)];
  return h("span", { class: "meld", role: "img", "aria-label": meldName(meld) }, pieces);
}
