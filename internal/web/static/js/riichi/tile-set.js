// The 136 tiles of the box, for picking a hand from. The server still judges every hand.

/** The most tiles that a hand holds. */
export const handSize = 14;

const copies = 4;

/** Every face, a suit a row, in the order in which hands are written. */
export const suits = [..."mpsz"].map((suit) => [...(suit === "z" ? "1234567" : "1234056789")].map((n) => n + suit));

const faces = suits.flat();

/** @param {string} text */
export function isTile(text) {
  return faces.includes(text);
}

/** @param {string} tile in mpsz, with 0 for a red five */
export function parts(tile) {
  const red = tile[0] === "0";
  return { rank: red ? 5 : Number(tile[0]), suit: tile[1], red };
}

/** A tile without its redness. @param {string} tile */
export function kind(tile) {
  return tile.replace("0", "5");
}

/**
 * Why the box cannot supply one more of a tile.
 * @param {string} tile
 * @param {string[]} taken
 * @returns {string | null} a message ID that takes {tile}, or null when a copy is left
 */
export function shortage(tile, taken) {
  if (taken.filter((other) => kind(other) === kind(tile)).length >= copies) return "tiles.all_used";
  return tile !== kind(tile) && taken.includes(tile) ? "tiles.red_used" : null;
}

/** @param {string[]} tiles */
export function sorted(tiles) {
  return tiles.toSorted((a, b) => faces.indexOf(a) - faces.indexOf(b));
}

/** Writes tiles in mpsz in the order given, such as "5p123m". @param {string[]} tiles */
export function joined(tiles) {
  return tiles.map((tile, i) => (tiles[i + 1]?.[1] === tile[1] ? tile[0] : tile)).join("");
}

/** Writes tiles in mpsz, sorted, such as "123m05p". @param {string[]} tiles */
export function written(tiles) {
  return joined(sorted(tiles));
}

/**
 * A hand drawn at random from a box with one red five a suit.
 * @param {number} size
 * @param {string[]} taken the tiles that have left the box
 */
export function randomHand(size, taken) {
  /** @type {string[]} */
  const box = [];
  for (const tile of faces) while (!shortage(tile, [...taken, ...box])) box.push(tile);
  return sorted(Array.from({ length: size }).flatMap(() => box.splice(Math.floor(Math.random() * box.length), 1)));
}
