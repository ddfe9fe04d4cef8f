import { h, svg } from "../dom.js";
import { t } from "../words.js";
import { tileFace, tileName } from "./tile-art.js";
import { kind } from "./tile-set.js";

/** Tiles side by side. @param {string[]} tiles */
export function tileRow(tiles) {
  return h("span", { class: "tile-row" }, tiles.map(tileFace));
}

/** A tile above the number of its copies that are unseen. @param {import("../protocol.js").RiichiEffective} effective */
export function unseenTile({ tile, unseen }) {
  return h(
    "span",
    {
      class: unseen ? "unseen-tile" : "unseen-tile exhausted",
      role: "img",
      "aria-label": t("tiles.unseen", { tile: tileName(tile), n: unseen }),
    },
    tileFace(tile),
    unseen,
  );
}

/** @param {import("../protocol.js").RiichiEffective[]} tiles */
export function unseenTiles(tiles) {
  return h("span", { class: "unseen-tiles" }, tiles.map(unseenTile));
}

/**
 * Marks the dora among tile faces: a gold tint, a star, and a word in the name.
 * @param {Iterable<Element>} faces
 * @param {string[]} dora the tiles that the indicators point to
 */
export function markDora(faces, dora) {
  for (const face of faces) {
    const tile = face.getAttribute("data-tile");
    if (!tile || !dora.includes(kind(tile))) continue;
    face.classList.add("dora");
    face.setAttribute("aria-label", t("tiles.dora", { tile: tileName(tile) }));
    face.replaceChildren(svg("path", { d: "M52-7l4 11 11 4-11 4-4 11-4-11-11-4 11-4z" }));
  }
}
