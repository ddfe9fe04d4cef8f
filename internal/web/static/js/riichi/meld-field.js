import { h } from "../dom.js";
import { segmented } from "../segmented.js";
import { t } from "../words.js";
import { meldName, meldView } from "./meld-art.js";
import { pickerField } from "./picker-field.js";
import { joined, kind, parts } from "./tile-set.js";

/** @typedef {import("./meld-art.js").Meld} Meld */

const calls = ["chi", "pon", "kan", "ankan"];

/** Writes melds as the server reads them: "chi:345m pon:777z". @param {Meld[]} melds */
function writtenMelds(melds) {
  return melds.map(({ kind, tiles }) => `${kind}:${joined(tiles)}`).join(" ");
}

/**
 * The meld that a press on its first tile stands for, if there is one.
 * @param {string} call
 * @param {string} tile
 * @param {boolean} red whether a five in it is red
 * @returns {Meld | null}
 */
function meldFrom(call, tile, red) {
  const { rank, suit } = parts(tile);
  if (call === "chi" && (suit === "z" || rank > 7)) return null;
  const tiles = call === "chi" ? [0, 1, 2].map((i) => rank + i + suit) : Array(call === "pon" ? 3 : 4).fill(kind(tile));
  const five = suit === "z" ? -1 : tiles.indexOf(`5${suit}`);
  return { kind: call, tiles: five >= 0 && (red || parts(tile).red) ? tiles.with(five, `0${suit}`) : tiles };
}

/**
 * A field for a hand's melds.
 * @param {Pick<import("./picker-field.js").FieldOptions, "box" | "onChange">} options
 */
export function meldField({ box, onChange }) {
  let call = "pon";
  const red = h("input", { type: "checkbox", role: "switch", onchange: box.changed });
  const choices = calls.map((value) => ({ value, label: t(`tiles.call_${value}`) }));
  const chooser = segmented(t("tiles.call"), choices, (value) => {
    call = value;
    box.changed();
  });
  chooser.select(call);
  const redSwitch = h("label", { class: "index-switch" }, red, t("tiles.with_red"));
  return pickerField(
    { name: "melds", label: t("tiles.melds"), help: t("tiles.melds_help"), box, onChange },
    {
      holds: "melds",
      most: 4,
      example: "chi:345m pon:777z",
      controls: h("div", { class: "meld-calls" }, chooser.element, redSwitch),
      draw: meldView,
      describe: meldName,
      tiles: (meld) => meld.tiles,
      write: writtenMelds,
      pick: (tile) => meldFrom(call, tile, red.checked),
    },
  );
}
