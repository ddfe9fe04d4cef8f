// Casino chips, seen from above and in stacks.
import { svg } from "../dom.js";
import { number, t } from "../words.js";
import { disc, GOLD, INK, IVORY, line, shape } from "./ink.js";

/** The clay and the edge spots of each chip, largest first. @type {Map<number, [string, string]>} */
const CLAYS = new Map([
  [500, ["#64379b", "#f6dc8c"]],
  [100, ["#252833", IVORY]],
  [25, ["#1c8a55", IVORY]],
  [10, ["#2663b4", IVORY]],
  [5, ["#c62b36", IVORY]],
]);

const THICKNESS = 11;
const TALLEST = 8;

/** @param {number} value */
function clayOf(value) {
  const clay = CLAYS.get(value);
  if (!clay) throw new RangeError(`there is no chip of ${value}`);
  return clay;
}

/** The top of a chip, of radius 48 about the origin. @param {number} value */
function top(value) {
  const [clay, spot] = clayOf(value);
  const spots = { pathLength: 60, "stroke-dasharray": "4 6", "stroke-dashoffset": 2 };
  return [
    disc(0, 0, 48, clay),
    disc(0, 0, 42.5, "none", { stroke: spot, "stroke-width": 11, ...spots }),
    disc(0, 0, 42.5, "none", {
      stroke: GOLD,
      "stroke-width": 11,
      ...spots,
      "stroke-dasharray": "1 9",
      "stroke-dashoffset": 0.5,
    }),
    disc(0, 0, 47.5, "none", { stroke: "#0005", "stroke-width": 1.5 }),
    disc(0, 0, 33, "none", { stroke: spot, "stroke-width": 1.6, pathLength: 48, "stroke-dasharray": "1 1" }),
    disc(0, 0, 29, IVORY, { stroke: "#0004" }),
    svg(
      "text",
      {
        class: "chip-value",
        y: value < 100 ? 11 : 8.5,
        "font-size": value < 100 ? 31 : 24,
        fill: value === 100 ? INK : clay,
      },
      String(value),
    ),
  ];
}

/** One chip from above, with a square viewBox. @param {number} value 5, 10, 25, 100 or 500 */
export function chip(value) {
  const name = t("cards.chip", { value: number(value) });
  return svg("svg", { class: "chip-art", viewBox: "-50 -50 100 100", role: "img", "aria-label": name }, top(value));
}

/** The edge of the chip at this height in a stack. @param {number} value @param {number} level */
function edge(value, level) {
  const [clay, spot] = clayOf(value);
  const band = `M-48 0A48 28 0 0 0 48 0v${THICKNESS}A48 28 0 0 1-48 ${THICKNESS}Z`;
  const spots = [0, 1, 2].map((i) => {
    const [from, to] = [0, 0.38].map((turn) => 0.1 + ((level * 0.37) % 0.55) + i * 1.02 + turn);
    const [x, y] = [48 * Math.cos(from), 28 * Math.sin(from)];
    return `M${x} ${y}A48 28 0 0 1 ${48 * Math.cos(to)} ${28 * Math.sin(to)}v${THICKNESS}A48 28 0 0 0 ${x} ${y + THICKNESS}Z`;
  });
  return [shape(band, clay), shape(spots.join(""), spot), shape(band, "#0003"), line(band, "#0007", 1)];
}

/**
 * An amount as the fewest chips, largest at the bottom, with a square viewBox. The picture shows at most eight chips,
 * and anything under 5 as one chip; its name gives the exact amount.
 * @param {number} amount
 */
export function chipStack(amount) {
  const values = [];
  let left = amount;
  for (const value of CLAYS.keys()) {
    for (; left >= value && values.length < TALLEST; left -= value) values.push(value);
  }
  if (values.length === 0 && amount > 0) values.push(5);
  const floor = 22 + Math.max(values.length - 3, 0) * 2.5;
  const chips = values.map((value, level) =>
    svg(
      "g",
      { transform: `translate(${((level * 7) % 5) - 2} ${floor - (level + 1) * THICKNESS + 11})` },
      edge(value, level),
      svg("g", { transform: `scale(1 ${28 / 48})` }, top(value)),
    ),
  );
  const name = t("cards.chips", { amount: number(amount) });
  return svg("svg", { class: "chip-art", viewBox: "-62 -62 124 124", role: "img", "aria-label": name }, chips);
}
