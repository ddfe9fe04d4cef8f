import { h, setAttributes } from "../dom.js";
import { t } from "../words.js";
import { arrowKeys } from "./arrow-keys.js";
import { tileFace, tileName } from "./tile-art.js";
import { suits } from "./tile-set.js";

/**
 * A button for every tile. One that cannot be picked keeps its place and its focus, and says why.
 * @param {(tile: string) => void} onPick
 * @param {(reason: string) => void} onRefuse called for a press on a tile that cannot be picked
 */
export function tilePalette(onPick, onRefuse) {
  /** @type {Map<string, HTMLButtonElement>} */
  const buttons = new Map();

  /** @param {string} tile */
  function tileButton(tile) {
    const label = t("tiles.add", { tile: tileName(tile) });
    const button = h("button", { type: "button", class: "tile-button", "aria-label": label, "data-add": tile });
    button.append(tileFace(tile));
    button.addEventListener("click", () => (button.dataset.tip ? onRefuse(button.dataset.tip) : onPick(tile)));
    buttons.set(tile, button);
    return button;
  }

  const rows = suits.map((suit) => suit.map(tileButton));
  arrowKeys(rows);
  return {
    element: h("div", { class: "tile-palette", role: "toolbar", "aria-label": t("tiles.palette") }, rows),
    /** @param {(tile: string) => string | null} obstacle the reason that a tile cannot be picked, in words */
    restrict(obstacle) {
      for (const [tile, button] of buttons) {
        const reason = obstacle(tile);
        setAttributes(button, { "aria-disabled": reason && "true", "data-tip": reason });
      }
    },
  };
}
