// Suits, corner indexes and pip layouts. All are drawn, so that a card looks the same whatever fonts are installed.
import { svg } from "../dom.js";
import { around, beads, disc, GOLD, INK, IVORY, line, mirrored, placed, RED, shape } from "./ink.js";

/** Each suit fills a square of side 100 about the origin. @type {Record<string, string>} */
const SUITS = {
  s: "M0-52C10-30 44-14 44 11C44 35 14 40 4 20C5 35 9 44 19 50H-19C-9 44-5 35-4 20C-14 40-44 35-44 11C-44-14-10-30 0-52Z",
  h: "M0 50C-10 26-46 4-46-22C-46-52-7-56 0-24C7-56 46-52 46-22C46 4 10 26 0 50Z",
  d: "M0-53Q17-23 41 0Q17 23 0 53Q-17 23-41 0Q-17-23 0-53Z",
  c: "M-11-8A22.5 22.5 0 1 1 11-8A22.5 22.5 0 1 1 4 17C4 33 9 44 19 50H-19C-9 44-4 33-4 17A22.5 22.5 0 1 1-11-8Z",
};

/** The centre lines of each index, in a box 26 wide and 42 high about the origin. @type {Record<string, string>} */
const INDEXES = {
  A: "M-11 21L0-21L11 21M-7 8H7M-14 21H-7M7 21H14",
  2: "M-11-11C-11-25 12-25 12-10C12 2-11 7-11 21H12V16",
  3: "M-11-17V-21H11L-2-5C17-6 16 21 0 21Q-10 21-12 13",
  4: "M6 21V-21L-14 9H14M1 21H11",
  5: "M10-21H-8L-10-1C0-10 12-4 12 8C12 24-8 25-12 14",
  6: "M9-18C-2-26-12-17-12 4C-12 27 12 25 12 8C12-8-9-9-12 6",
  7: "M-12-15V-21H12Q-2 0-3 21",
  8: "M0-3C-14-3-14-21 0-21C14-21 14-3 0-3C-16-3-16 21 0 21C16 21 16-3 0-3",
  9: "M-9 18C2 26 12 17 12-4C12-27-12-25-12-8C-12 8 9 9 12-6",
  T: "M-16-18L-12-21V21M8-21C1-21-1-14-1 0S1 21 8 21S17 14 17 0S15-21 8-21",
  J: "M-2-21H13M6-21V10C6 25-12 24-12 11",
  Q: "M0-21C-9-21-12-14-12-1S-9 19 0 19S12 12 12-1S9-21 0-21M-1 9Q5 11 7 18T15 24",
  K: "M-9-21V21M-13-21H-5M-13 21H-5M10-21L-9 5M-1-5L10 21M6-21H14M6 21H14",
};

/** Where the pips of the ranks 2 to 10 lie, as [column, row] from -1 to 1. @param {number} count */
function layout(count) {
  if (count < 4) return (count === 2 ? [-1, 1] : [-1, 0, 1]).map((row) => [0, row]);
  const sides = count < 6 ? [-1, 1] : count < 9 ? [-1, 0, 1] : [-1, -1 / 3, 1 / 3, 1];
  const middle = { 5: [0], 7: [-0.5], 8: [-0.5, 0.5], 9: [0], 10: [-2 / 3, 2 / 3] }[count] ?? [];
  return [...sides.flatMap((row) => [-1, 1].map((column) => [column, row])), ...middle.map((row) => [0, row])];
}

/** @param {string} suit */
export const suitColour = (suit) => (suit === "h" || suit === "d" ? RED : INK);

/** @param {string} suit @param {number} x @param {number} y @param {number} size negative for upside down */
export const pip = (suit, x, y, size, colour = suitColour(suit)) =>
  placed(x, y, size / 100, shape(SUITS[suit], colour, { stroke: "none" }));

/** @param {string} rank @param {string} colour */
export const index = (rank, colour) => line(INDEXES[rank], colour, 6.5);

/** The pips of a number card; those below the middle are upside down. @param {string} suit @param {number} count */
export const pips = (suit, count) =>
  layout(count).map(([column, row]) => pip(suit, column * 31, row * 88, (row > 0 ? -1 : 1) * (count < 9 ? 44 : 38)));

/** The single pip of an ace; the spade is engraved. @param {string} suit */
export function ace(suit) {
  if (suit !== "s") return pip(suit, 0, 0, 92);
  const leaf = "M0 0Q-5-6 0-13Q5-6 0 0Z";
  const laurel = [0, 1, 2].map((i) =>
    svg(
      "g",
      { transform: `rotate(${-7 - i * 10}) translate(0 78) rotate(90)` },
      shape(leaf, GOLD, { transform: "rotate(32)" }),
      shape(leaf, GOLD, { transform: "rotate(-32)" }),
    ),
  );
  return svg(
    "g",
    {},
    mirrored(line("M-6 81Q6 78 19 75.7A78 78 0 0 0 44 64", GOLD, 1.5), ...laurel),
    pip("s", 0, -6, 138),
    mirrored(
      line("M0-63C13-40 53-22 53 9C53 34 17 38 9 14", GOLD, 1.6),
      beads("M0-52C12-33 47-18 47 9C47 27 24 31 17 19", IVORY, 2.2, 5.5),
      line("M13 4C20-12 40-4 38 10C36 21 24 19 25 11Q27 6 31 10", IVORY, 1.5),
      line("M0-20C2-34 16-28 14-21Q12-17 9-21", IVORY, 1.5),
      line("M0 20Q0 46 11 57H0", GOLD, 1.4),
    ),
    placed(0, -2, 1, around(8, shape("M0-4Q-5-10 0-16Q5-10 0-4Z", GOLD)), disc(0, 0, 3, RED)),
    shape("M-13-84L-17-101L-7-93L0-106L7-93L17-101L13-84Z", GOLD),
  );
}
