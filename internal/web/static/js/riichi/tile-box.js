import { t } from "../words.js";
import { tileName } from "./tile-art.js";
import { shortage } from "./tile-set.js";

/**
 * A field that takes tiles from a box.
 * @typedef {object} Holder
 * @property {() => string[]} tiles
 * @property {() => number} [melds]
 * @property {() => void} refresh called whenever any holder's tiles change
 */

/** @typedef {ReturnType<typeof tileBox>} TileBox */

/** The tiles that the fields of one page share, so that no palette offers a fifth copy. */
export function tileBox() {
  /** @type {Holder[]} */
  const holders = [];
  const taken = () => holders.flatMap((holder) => holder.tiles());
  return {
    taken,
    melds: () => holders.reduce((sum, holder) => sum + (holder.melds?.() ?? 0), 0),
    /** @param {Holder} holder */
    share(holder) {
      holders.push(holder);
    },
    changed() {
      for (const holder of holders) holder.refresh();
    },
    /** Why the box cannot supply these tiles, in words; null if it can. @param {string[]} tiles */
    lacks(tiles) {
      const gone = taken();
      for (const tile of tiles) {
        const reason = shortage(tile, gone);
        if (reason) return t(reason, { tile: tileName(tile) });
        gone.push(tile);
      }
      return null;
    },
  };
}
