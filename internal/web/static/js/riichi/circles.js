// The circles suit. Like all tile art it is centred on the origin, within 48 by 66 units.
import { svg } from "../dom.js";
import { inks } from "./inks.js";

/** @typedef {import("./inks.js").Ink} Ink */
/** @typedef {[x: number, y: number, ink: Ink]} Pip */

/**
 * A pair of circles side by side.
 * @param {number} x @param {number} y @param {Ink} left @param {Ink} [right] @returns {Pip[]}
 */
const two = (x, y, left, right = left) => [
  [-x, y, left],
  [x, y, right],
];

/** @param {number} y @param {Ink} ink @returns {Pip[]} */
const three = (y, ink) => [...two(16.4, y, ink), [0, y, ink]];

/** @type {Record<number, {radius: number, pips: Pip[]}>} */
// biome-ignore format: one tile a line
const layouts = {
  2: { radius: 14, pips: [[0, -16.5, "green"], [0, 16.5, "blue"]] },
  3: { radius: 11, pips: [[-13.5, -21, "blue"], [0, 0, "red"], [13.5, 21, "green"]] },
  4: { radius: 11, pips: [...two(12.5, -16, "blue", "green"), ...two(12.5, 16, "green", "blue")] },
  5: { radius: 10.3, pips: [...two(13.7, -20, "blue", "green"), [0, 0, "red"], ...two(13.7, 20, "green", "blue")] },
  6: { radius: 9.4, pips: [...two(10.4, -22.5, "green"), ...two(10.4, 3, "red"), ...two(10.4, 23, "red")] },
  7: { radius: 8.1, pips: [[-16, -24.5, "green"], [0, -18, "green"], [16, -11.5, "green"], ...two(9.4, 7.5, "red"), ...two(9.4, 24.7, "red")] },
  8: { radius: 7.9, pips: [-25.2, -8.4, 8.4, 25.2].flatMap((y) => two(9.8, y, "blue")) },
  9: { radius: 7.8, pips: [...three(-21.5, "blue"), ...three(0, "red"), ...three(21.5, "green")] },
};

/** Path data for a disc; under the even-odd rule, nested discs make rings. @param {number} x @param {number} y @param {number} r */
export function disc(x, y, r) {
  const [left, radius, width] = [x - r, r, 2 * r].map((n) => n.toFixed(2));
  return `M${left} ${y.toFixed(2)}a${radius} ${radius} 0 1 0 ${width} 0a${radius} ${radius} 0 1 0 -${width} 0z`;
}

/** Discs spaced evenly around a point. @param {number} x @param {number} y @param {number} orbit @param {number} count @param {number} r */
function wreath(x, y, orbit, count, r) {
  return Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * i) / count;
    return disc(x + orbit * Math.sin(angle), y - orbit * Math.cos(angle), r);
  }).join("");
}

/** A rim around a five-petalled flower. @param {number} x @param {number} y @param {number} r */
function coin(x, y, r) {
  return disc(x, y, r) + disc(x, y, r * 0.77) + disc(x, y, r * 0.64) + wreath(x, y, r * 0.33, 5, r * 0.135);
}

/** The one of circles: a beaded rim, a ring of petals and a red heart. @param {(ink: Ink, d: string) => SVGElement} paint */
function medallion(paint) {
  const petals = Array.from({ length: 12 }, (_, i) =>
    svg("path", { fill: inks.green, d: "M0-9.6Q4.6-13.6 0-17.6Q-4.6-13.6 0-9.6z", transform: `rotate(${30 * i})` }),
  );
  return [
    paint("blue", disc(0, 0, 25.6) + wreath(0, 0, 22, 20, 1.5) + disc(0, 0, 18.3)),
    ...petals,
    paint("red", coin(0, 0, 9.4)),
  ];
}

/** @param {number} rank 1 to 9 @returns {SVGElement[]} */
export function circles(rank) {
  /** @param {Ink} ink @param {string} d */
  const paint = (ink, d) => svg("path", { fill: inks[ink], d, "fill-rule": "evenodd" });
  if (rank === 1) return medallion(paint);
  const { radius, pips } = layouts[rank];
  return pips.map(([x, y, ink]) => paint(ink, coin(x, y, radius)));
}
