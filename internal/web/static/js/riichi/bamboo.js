// The bamboo suit, centred on the origin within 48 by 66 units.
import { svg } from "../dom.js";
import { disc } from "./circles.js";
import { inks } from "./inks.js";

/** @typedef {[x: number, y: number, ink?: import("./inks.js").Ink, degrees?: number]} Stick */

/** @type {Record<number, {length: number, sticks: Stick[]}>} */
// biome-ignore format: one tile a line
const layouts = {
  2: { length: 30, sticks: [[0, -17], [0, 17]] },
  3: { length: 30, sticks: [[0, -17], [-13, 17], [13, 17]] },
  4: { length: 30, sticks: [[-12, -17], [12, -17], [-12, 17], [12, 17]] },
  5: { length: 30, sticks: [[-16.5, -17], [16.5, -17], [0, 0, "red"], [-16.5, 17], [16.5, 17]] },
  6: { length: 30, sticks: [[-16, -17], [0, -17], [16, -17], [-16, 17], [0, 17], [16, 17]] },
  7: { length: 20, sticks: [[0, -22.5, "red"], [-16, 0], [0, 0, "blue"], [16, 0], [-16, 22.5], [0, 22.5, "blue"], [16, 22.5]] },
  8: { length: 29, sticks: [
    [-19.5, -17.5], [-7.6, -15.5, "green", 36], [7.6, -15.5, "green", -36], [19.5, -17.5],
    [-19.5, 17.5], [-7.6, 15.5, "green", -36], [7.6, 15.5, "green", 36], [19.5, 17.5],
  ] },
  9: { length: 20, sticks: [-22.5, 0, 22.5].flatMap((y) => /** @type {Stick[]} */ ([[-16, y], [0, y, "red"], [16, y]])) },
};

/** An upright cane with a knot at each end and in the middle, and a groove along each joint. @param {number} length */
function cane(length) {
  const end = length / 2;
  const neck = end - 3.6;
  const waist = (neck + 1.7) / 2;
  /** One side, from end to end. @param {number} s 1 for the right, going down; -1 for the left, going up */
  const side = (s) =>
    `L${3.4 * s} ${-end * s}C${5.9 * s} ${-end * s} ${5.9 * s} ${-neck * s} ${3.9 * s} ${-neck * s}` +
    `Q${2.4 * s} ${-waist * s} ${3.9 * s} ${-1.7 * s}C${5.6 * s} ${-1.7 * s} ${5.6 * s} ${1.7 * s} ${3.9 * s} ${1.7 * s}` +
    `Q${2.4 * s} ${waist * s} ${3.9 * s} ${neck * s}C${5.9 * s} ${neck * s} ${5.9 * s} ${end * s} ${3.4 * s} ${end * s}`;
  /** @param {number} s */
  const groove = (s) => `M0 ${1.6 * s}Q1.9 ${waist * s} 0 ${(neck + 0.4) * s}Q-1.9 ${waist * s} 0 ${1.6 * s}z`;
  return `M0 ${-end}${side(1)}${side(-1)}z${groove(1)}${groove(-1)}`;
}

/** The one of bamboo: a peacock on a cane, its tail spread. */
function peacock() {
  const feathers = [-54, 54, -36, 36, -18, 18, 0].map((degrees) => {
    const scale = 1 - (Math.abs(degrees) / 54) ** 1.6 * 0.26;
    return svg(
      "g",
      { transform: `translate(0 6) rotate(${degrees}) scale(${scale.toFixed(2)})` },
      svg("path", {
        fill: inks.green,
        stroke: inks.ivory,
        "stroke-width": 0.8,
        d: "M0 0L-6-28C-7.4-35-3-38.5 0-40C3-38.5 7.4-35 6-28z",
      }),
      svg("path", { fill: inks.ivory, d: `${disc(0, -31, 3.7)}M-.5-27L0-14L.5-27z` }),
      svg("path", { fill: inks.red, d: disc(0, -30.7, 2.3) }),
    );
  });
  const body =
    "M-4-13.5C0-14 2.5-11 2-7C1.6-4 0-1 2.5 1.5C9 2 13.5 8 17 18C11 17 8 20.5 1 20.5" +
    "C-7 20.5-11 15-10.5 9C-10 3-5-1-5.2-5.2C-9.5-5.5-9.5-12.8-4-13.5z";
  return [
    ...feathers,
    svg("path", {
      fill: inks.green,
      d: cane(40),
      "fill-rule": "evenodd",
      transform: "translate(0 30) rotate(90) scale(.62 1)",
    }),
    svg("path", { fill: inks.red, d: "M-4 19h2v6.5l2.5 2h-8l3.5-2zM3 19h2v6.5l2.5 2h-8l3.5-2z" }),
    svg("path", {
      stroke: inks.ivory,
      "stroke-width": 3,
      "stroke-linejoin": "round",
      d: `${body}M-8-10.8L-14.5-7.6L-7.4-6.6z`,
    }),
    svg("path", { fill: inks.red, d: "M-7.6-11L-14.5-7.6L-7-6.4z" }),
    svg("path", { fill: inks.blue, d: body }),
    svg("path", { fill: inks.ivory, d: `${disc(-4.4, -9.7, 1.4)}M-4 6C2 3.5 9 7 12.5 15C4 16.5-3 14-4 6z` }),
    svg("path", { fill: inks.red, d: "M-2.2 6.8C2.5 5.4 7.5 8.2 10.2 13.8C4 14.4-1 12.5-2.2 6.8z" }),
  ];
}

/** @param {number} rank 1 to 9 @returns {SVGElement[]} */
export function bamboo(rank) {
  if (rank === 1) return peacock();
  const { length, sticks } = layouts[rank];
  return sticks.map(([x, y, ink = "green", degrees = 0]) =>
    svg("path", {
      fill: inks[ink],
      d: cane(degrees ? length - 3 : length),
      "fill-rule": "evenodd",
      transform: `translate(${x} ${y}) rotate(${degrees}) scale(${rank === 8 ? 0.8 : 1} 1)`,
    }),
  );
}
