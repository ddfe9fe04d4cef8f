// The pieces that the riichi how-to-play is illustrated with.
import { h } from "../dom.js";
import { labelled } from "../how-to-play.js";
import { tileFace } from "./tile-art.js";

/**
 * Tiles in the order written, such as "34*5m7z". A star lights the tile before it, and a dash lays it sideways.
 * @param {string} text
 */
export function tiles(text) {
  const faces = [...text.matchAll(/(\d)([*-]?)(?=[\d*-]*([mpsz]))/g)].map(([, rank, mark, suit]) => {
    const face = tileFace(rank + suit);
    return mark ? h("span", { class: mark === "*" ? "learn-lit" : "tile-sideways" }, face) : face;
  });
  return h("span", { class: "learn-tiles" }, faces);
}

/** @param {string} text as for `tiles` @param {string} caption */
export const figure = (text, caption) => labelled(tiles(text), caption);

/** Discards, a row for each text. @param {string[]} rows @param {string} caption */
export const river = (rows, caption) => labelled(h("span", { class: "learn-river" }, rows.map(tiles)), caption);

/**
 * Rows of figures on the felt, their tiles sized so that the widest row fits.
 * @param {number} width that row's, in tiles, counting its gaps
 * @param {...import("../dom.js").Child} rows
 */
export function mat(width, ...rows) {
  const lines = rows.map((row) => h("div", null, row));
  const element = h("div", { class: "learn-mat baize" }, lines);
  element.style.setProperty("--width", String(width));
  return element;
}
