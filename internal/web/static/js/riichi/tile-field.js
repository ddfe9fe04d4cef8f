import { pickerField } from "./picker-field.js";
import { tileFace, tileName } from "./tile-art.js";
import { joined } from "./tile-set.js";

/**
 * A field for a list of tiles, such as dora indicators or seen tiles.
 * @param {import("./picker-field.js").FieldOptions & {most?: number}} options
 */
export function tileField({ most = Infinity, ...options }) {
  return pickerField(options, {
    holds: "tiles",
    most,
    example: "4p1z",
    draw: tileFace,
    describe: tileName,
    tiles: (tile) => [tile],
    write: joined,
    pick: (tile) => tile,
  });
}
