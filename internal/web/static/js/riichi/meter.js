import { fill, h } from "../dom.js";
import { term } from "../term.js";
import { number, t } from "../words.js";

/** @typedef {import("../protocol.js").RiichiDiscard} Discard */

export const measures = /** @type {const} */ (["tenpai", "win", "points"]);

/** @param {(typeof measures)[number]} measure */
export function measureTerm(measure) {
  return term(t(`hand-study.measure_${measure}`), t(`hand-study.measure_help_${measure}`));
}

/** A figure over a bar. It takes the same room before it has a value. */
export function meter() {
  const figure = h("b");
  const bar = h("span", { class: "discard-bar", "aria-hidden": "true" });
  return {
    parts: [figure, bar],
    /** @param {import("../dom.js").Child} text @param {number} share of the bar to fill */
    show(text, share) {
      fill(figure, text);
      bar.style.setProperty("--share", String(share || 0));
    },
  };
}

/** A meter for each measure of a discard's odds. */
export function oddsMeters() {
  const [tenpai, win, points] = measures.map(meter);
  return {
    parts: [tenpai.parts, win.parts, points.parts],
    /** @param {Discard} discard @param {number} most the points that fill a bar */
    show(discard, most) {
      tenpai.show(number(discard.tenpai ?? 0, "%1"), discard.tenpai ?? 0);
      win.show(number(discard.win ?? 0, "%1"), discard.win ?? 0);
      points.show(number(discard.points ?? 0, ".0"), (discard.points ?? 0) / most);
    },
  };
}
