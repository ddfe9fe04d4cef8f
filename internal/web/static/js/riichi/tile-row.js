import { h } from "../dom.js";
import { t } from "../words.js";
import { tileFace, tileName } from "./tile-art.js";

/** Tiles side by side. @param {string[]} tiles */
export function tileRow(tiles) {
  return h("span", { class: "tile-row" }, tiles.map(tileFace));
}

/** Tiles, each above the number of its copies that are unseen. @param {import("../protocol.js").RiichiEffective[]} tiles */
export function unseenTiles(tiles) {
  const pictures = tiles.map(({ tile, unseen }) =>
    h(
      "span",
      {
        class: unseen ? "unseen-tile" : "unseen-tile exhausted",
        role: "img",
        "aria-label": t("tiles.unseen", { tile: tileName(tile), n: unseen }),
      },
      tileFace(tile),
      unseen,
    ),
  );
  return h("span", { class: "unseen-tiles" }, pictures);
}
