// What each tile looks like, as a stand-alone SVG picture 60 units wide and 84 high.
import { svg } from "../dom.js";
import { bamboo } from "./bamboo.js";
import { circles } from "./circles.js";
import { inks } from "./inks.js";
import { parts } from "./tile-set.js";

/** @typedef {import("./inks.js").Ink} Ink */

const serif =
  "'Noto Serif CJK JP','Source Han Serif','Hiragino Mincho ProN','Yu Mincho','Songti TC',SimSun,Batang,serif";
const numerals = "一二三四伍六七八九";
/** @type {{glyph: string, ink: Ink, index: string}[]} */
const honours = [
  { glyph: "東", ink: "black", index: "E" },
  { glyph: "南", ink: "black", index: "S" },
  { glyph: "西", ink: "black", index: "W" },
  { glyph: "北", ink: "black", index: "N" },
  { glyph: "", ink: "blue", index: "Wh" },
  { glyph: "發", ink: "green", index: "G" },
  { glyph: "中", ink: "red", index: "R" },
];

/** @param {string} text @param {Ink} ink @param {number} size @param {number} baseline @param {string} [transform] */
function glyph(text, ink, size, baseline, transform) {
  return svg(
    "text",
    {
      fill: inks[ink],
      "font-family": serif,
      "font-weight": 900,
      "text-anchor": "middle",
      y: baseline,
      "font-size": size,
      transform,
    },
    text,
  );
}

/** The white dragon: an empty frame, so that it is not taken for a missing picture. */
function frame() {
  const outer = "M-15-26h30l4 4v44l-4 4h-30l-4-4v-44z";
  const gap = "M-13.8-23h27.6l2.2 2.2v41.6l-2.2 2.2h-27.6l-2.2-2.2v-41.6z";
  const line = "M-9-20h18a4 4 0 0 0 4 4v32a4 4 0 0 0-4 4h-18a4 4 0 0 0-4-4v-32a4 4 0 0 0 4-4z";
  return [
    svg("path", { fill: inks.blue, d: outer + gap, "fill-rule": "evenodd" }),
    svg("path", { fill: "none", stroke: inks.blue, "stroke-width": 1.2, d: line }),
  ];
}

/** @param {string} tile @returns {SVGElement[]} */
function emblem(tile) {
  const { rank, suit } = parts(tile);
  if (suit === "p") return circles(rank);
  if (suit === "s") return bamboo(rank);
  if (suit === "m") {
    return [glyph(numerals[rank - 1], "black", 31, -6, "scale(1.25 1)"), glyph("萬", "red", 36, 30, "scale(1.2 1)")];
  }
  const honour = honours[rank - 1];
  return honour.glyph ? [glyph(honour.glyph, honour.ink, 50, 18.5, "scale(1 1.14)")] : frame();
}

/**
 * A tile seen from a little in front: its underside, its flank, then its top.
 * @param {{under: string, flank: string, top: string[]}} colours the top shades from its top left corner
 * @param {...import("../dom.js").Child} marks
 */
function slab({ under, flank, top }, ...marks) {
  const stops = top.map((colour, i) => svg("stop", { offset: i / (top.length - 1), "stop-color": colour }));
  const gleam = { stroke: "#fff", "stroke-opacity": 0.55, "stroke-width": 0.8 };
  return svg(
    "svg",
    { viewBox: "0 0 60 84" },
    svg("linearGradient", { id: "top", x2: 0.5, y2: 1 }, stops),
    svg("rect", { y: 8, width: 60, height: 76, rx: 7, fill: under }),
    svg("rect", { width: 60, height: 80.5, rx: 7, fill: flank }),
    svg("rect", { x: 1.2, y: 1.2, width: 57.6, height: 75, rx: 6, fill: "url(#top)", ...gleam }),
    ...marks,
  );
}

/** @param {string} tile */
function cornerIndex(tile) {
  const { rank, suit } = parts(tile);
  const label =
    suit === "z" ? [honours[rank - 1].index] : [String(rank), svg("tspan", { "font-size": 12.5, dy: -1 }, suit)];
  return svg(
    "text",
    { fill: "#4b4435", "font-family": "system-ui,sans-serif", "font-weight": 700, x: 4.5, y: 16, "font-size": 18 },
    label,
  );
}

/** A red five's folded corner, which tells it from a plain five without colour. */
function redCorner() {
  return [
    svg("path", { fill: inks.red, d: "M42 1.2H53a6 6 0 0 1 6 6V18z" }),
    svg("path", { fill: inks.ivory, d: "M53.3 4l2.9 2.9-2.9 2.9-2.9-2.9z" }),
  ];
}

/** @param {string} tile @param {boolean} indexed whether the emblem makes room for a Latin corner index */
export function facePicture(tile, indexed) {
  const { red } = parts(tile);
  const strokes = emblem(tile);
  if (red) for (const stroke of strokes) stroke.setAttribute("fill", inks.bright);
  return slab(
    { under: "#c98722", flank: "#d5c7a3", top: ["#fffef8", inks.ivory, "#efe5ca"] },
    svg("g", { transform: indexed ? "translate(30 46.2) scale(.85)" : "translate(30 38.7)" }, strokes),
    red && redCorner(),
    indexed && cornerIndex(tile),
  );
}

export function backPicture() {
  const inlay = { fill: "none", stroke: "#fff0c8", "stroke-opacity": 0.55, "stroke-width": 1.2 };
  return slab(
    { under: "#e6dbbd", flank: "#a96a15", top: ["#f0b950", "#dd9a2e", "#c67f1c"] },
    svg("rect", { x: 7, y: 7, width: 46, height: 63, rx: 3, ...inlay }),
    svg("path", { d: "M30 22l13 16.5-13 16.5-13-16.5zM30 30l6.7 8.5-6.7 8.5-6.7-8.5z", ...inlay }),
  );
}
