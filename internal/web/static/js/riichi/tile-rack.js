import { fill, h, setAttributes } from "../dom.js";
import { t } from "../words.js";
import { arrowKeys } from "./arrow-keys.js";
import { tileFace, tileName } from "./tile-art.js";

/**
 * A row of places for tiles. Pressing a tile takes it out and leaves a gap, so that no other moves under the pointer.
 * @param {string} label
 * @param {number} size
 * @param {() => void} onRemove
 */
export function tileRack(label, size, onRemove) {
  const places = Array.from({ length: size }, () => h("button", { type: "button", class: "tile-button" }));

  /** @param {HTMLButtonElement} place @param {string | undefined} tile */
  function put(place, tile) {
    setAttributes(place, {
      "data-remove": tile,
      "aria-label": tile ? t("tiles.remove", { tile: tileName(tile) }) : t("tiles.empty"),
      "aria-disabled": !tile && "true",
    });
    fill(place, tile && tileFace(tile));
  }

  for (const place of places) {
    put(place, undefined);
    place.addEventListener("click", () => {
      if (!place.dataset.remove) return;
      put(place, undefined);
      onRemove();
    });
  }
  arrowKeys([places]);
  return {
    element: h("div", { class: "tile-rack", role: "toolbar", "aria-label": label }, places),
    /** The tiles held, from left to right. */
    tiles: () => places.flatMap((place) => place.dataset.remove ?? []),
    /** Hides the empty places past the first n, keeping their room. @param {number} n */
    limit(n) {
      for (const [i, place] of places.entries()) place.classList.toggle("melded", i >= n && !place.dataset.remove);
      // The rack's one tab stop must not be a hidden place.
      const stop = places.find((place) => place.matches('.melded[tabindex="0"]'));
      if (stop) [stop.tabIndex, places[0].tabIndex] = [-1, 0];
    },
    /** @param {string[]} tiles */
    show(tiles) {
      for (const [i, place] of places.entries()) put(place, tiles[i]);
    },
  };
}
