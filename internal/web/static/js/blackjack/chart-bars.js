import { h } from "../dom.js";
import { number } from "../words.js";

/** @typedef {{name: import("../dom.js").Child, value: number, attributes?: import("../dom.js").Attributes}} Bar */

/**
 * Rows of bars that grow left of one zero line for a loss and right of it for a gain. A row with an `onclick` is a button.
 * @param {Bar[]} bars
 * @param {string} format of the figures
 * @param {object} [scale]
 * @param {number} [scale.reach] the most that a bar shows on either side; longer ones fade out
 * @param {number[]} [scale.beside] the values of other bars that are to share the scale
 */
export function signedBars(bars, format, { reach = Infinity, beside = [] } = {}) {
  const within = (/** @type {number} */ value) => Math.min(Math.max(value, -reach), reach);
  const ends = [0, ...beside, ...bars.map(({ value }) => within(value))];
  const low = Math.min(...ends);
  const span = Math.max(...ends) - low || 1;
  const rows = bars.map(({ name, value, attributes }) => {
    const bar = h("i", { "data-sign": value < 0 ? "loss" : "gain", class: Math.abs(value) > reach && "cut" });
    const track = h("span", { class: "option-track" }, bar);
    const shares = { zero: -low, from: Math.min(within(value), 0) - low, size: Math.abs(within(value)) };
    for (const [part, share] of Object.entries(shares)) track.style.setProperty(`--${part}`, String(share / span));
    const parts = [h("span", null, name), track, h("b", null, number(value, format))];
    return h(attributes?.onclick ? "button" : "div", attributes, parts);
  });
  return h("div", { class: "signed-bars" }, rows);
}
