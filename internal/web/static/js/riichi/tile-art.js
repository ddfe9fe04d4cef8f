// Tiles as SVG. Each face is drawn once, into a hidden sheet, and every tile on the page refers to it.
import { svg } from "../dom.js";
import { saveSetting, setting } from "../settings.js";
import { t } from "../words.js";
import { bamboo } from "./bamboo.js";
import { circles } from "./circles.js";

const numerals = "一二三四伍六七八九";
const honours = [
  { glyph: "東", ink: "black", index: "E" },
  { glyph: "南", ink: "black", index: "S" },
  { glyph: "西", ink: "black", index: "W" },
  { glyph: "北", ink: "black", index: "N" },
  { glyph: "", ink: "blue", index: "Wh" },
  { glyph: "發", ink: "green", index: "G" },
  { glyph: "中", ink: "red", index: "R" },
];

/** @param {string} tile in mpsz, with 0 for a red five */
function parts(tile) {
  const red = tile[0] === "0";
  return { rank: red ? 5 : Number(tile[0]), suit: tile[1], red };
}

/** @param {string} text @param {string} ink @param {number} size @param {number} baseline @param {string} [transform] */
function glyph(text, ink, size, baseline, transform) {
  return svg("text", { class: `tile-glyph ink-${ink}`, y: baseline, "font-size": size, transform }, text);
}

/** The white dragon: an empty frame, so that it is not taken for a missing picture. */
function frame() {
  const outer = "M-15-26h30l4 4v44l-4 4h-30l-4-4v-44z";
  const gap = "M-13.8-23h27.6l2.2 2.2v41.6l-2.2 2.2h-27.6l-2.2-2.2v-41.6z";
  const line = "M-9-20h18a4 4 0 0 0 4 4v32a4 4 0 0 0-4 4h-18a4 4 0 0 0-4-4v-32a4 4 0 0 0 4-4z";
  return [
    svg("path", { class: "ink-blue", d: outer + gap, "fill-rule": "evenodd" }),
    svg("path", { class: "ink-line", d: line }),
  ];
}

/** @param {string} tile @returns {SVGElement[]} */
function picture(tile) {
  const { rank, suit } = parts(tile);
  if (suit === "p") return circles(rank);
  if (suit === "s") return bamboo(rank);
  if (suit === "m") {
    return [glyph(numerals[rank - 1], "black", 31, -6, "scale(1.25 1)"), glyph("萬", "red", 36, 30, "scale(1.2 1)")];
  }
  const honour = honours[rank - 1];
  return honour.glyph ? [glyph(honour.glyph, honour.ink, 50, 18.5, "scale(1 1.14)")] : frame();
}

/** @param {string} id @param {string[]} colours from top left to bottom right */
function gradient(id, colours) {
  const stops = colours.map((colour, i) => svg("stop", { offset: i / (colours.length - 1), "stop-color": colour }));
  return svg("linearGradient", { id, x2: 0.5, y2: 1 }, stops);
}

/** A tile seen from a little in front: its underside, its flank, then its top. @param {string[]} fills @returns {SVGElement[]} */
function slab([under, flank, top]) {
  return [
    svg("rect", { y: 8, width: 60, height: 76, rx: 7, fill: under }),
    svg("rect", { width: 60, height: 80.5, rx: 7, fill: flank }),
    svg("rect", { class: "tile-top", x: 1.2, y: 1.2, width: 57.6, height: 75, rx: 6, fill: top }),
  ];
}

/** @type {SVGElement | undefined} */
let sheet;

/** Refers to a drawing on the sheet, adding it on first use. @param {string} name @param {() => SVGElement[]} draw @param {string} [className] */
function drawing(name, draw, className) {
  if (!sheet) {
    sheet = svg(
      "svg",
      { class: "tile-sheet", "aria-hidden": "true" },
      gradient("tile-ivory", ["#fffef8", "#faf4e2", "#efe5ca"]),
      gradient("tile-amber", ["#f0b950", "#dd9a2e", "#c67f1c"]),
    );
    document.body.append(sheet);
    applyTileIndex(tileIndexShown());
  }
  const id = `tile-${name}`;
  if (!document.getElementById(id)) sheet.append(svg("g", { id }, draw()));
  return svg("use", { href: `#${id}`, class: className });
}

/** @param {Record<string, string>} attributes @param {...(SVGElement | false)} layers */
function tileElement(attributes, ...layers) {
  return svg("svg", { class: "tile", viewBox: "0 0 60 84", role: "img", ...attributes }, layers);
}

/** @param {string} tile */
function cornerIndex(tile) {
  const { rank, suit } = parts(tile);
  const label =
    suit === "z" ? [honours[rank - 1].index] : [String(rank), svg("tspan", { "font-size": 12.5, dy: -1 }, suit)];
  return svg("text", { class: "tile-index", x: 4.5, y: 16, "font-size": 18 }, label);
}

/** A red five's folded corner, which tells it from a plain five without colour. */
function redCorner() {
  return [
    svg("path", { class: "ink-red", d: "M42 1.2H53a6 6 0 0 1 6 6V18z" }),
    svg("path", { class: "ink-ivory", d: "M53.3 4l2.9 2.9-2.9 2.9-2.9-2.9z" }),
  ];
}

/**
 * The face of a tile, five wide by seven high. CSS sizes it through --tile-width.
 * @param {string} tile such as "5m", "0p" (a red five) or "3z"
 */
export function tileFace(tile) {
  const { red } = parts(tile);
  return tileElement(
    { "aria-label": tileName(tile), "data-tile": tile },
    drawing("face", () => slab(["#c98722", "#d5c7a3", "url(#tile-ivory)"])),
    drawing(tile, () => picture(tile), red ? "tile-picture tile-red" : "tile-picture"),
    red && drawing("red", redCorner),
    cornerIndex(tile),
  );
}

/** A tile lying face down. */
export function tileBack() {
  const lozenges = "M30 22l13 16.5-13 16.5-13-16.5zM30 30l6.7 8.5-6.7 8.5-6.7-8.5z";
  return tileElement(
    { "aria-label": t("tiles.back") },
    drawing("back", () => [
      ...slab(["#e6dbbd", "#a96a15", "url(#tile-amber)"]),
      svg("rect", { class: "tile-inlay", x: 7, y: 7, width: 46, height: 63, rx: 3 }),
      svg("path", { class: "tile-inlay", d: lozenges }),
    ]),
  );
}

/** A tile's name in the page's language. @param {string} tile */
export function tileName(tile) {
  const { rank, suit, red } = parts(tile);
  if (suit === "z") return t(`tiles.honour_${rank}`);
  const name = t(`tiles.suited_${suit}`, { rank });
  return red ? t("tiles.red", { tile: name }) : name;
}

/** Whether tiles carry their Latin corner index. @returns {boolean} */
export function tileIndexShown() {
  return setting("tile-index", true);
}

/** Shows or hides the corner index on every tile, and remembers the choice. @param {boolean} shown */
export function showTileIndex(shown) {
  saveSetting("tile-index", shown);
  applyTileIndex(shown);
}

/** @param {boolean} shown */
function applyTileIndex(shown) {
  document.documentElement.classList.toggle("tiles-plain", !shown);
}
