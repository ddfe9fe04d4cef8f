// The riichi drills' scenes, for js/drill/.
import { discardScene, shantenScene } from "./hand.js";
import { tableScene } from "./table.js";
import { waitsScene } from "./waits.js";
import { winScene } from "./win.js";

/** @import { Question, RiichiDetails, RiichiScene, Verdict } from "../../protocol.js" */

/** @typedef {{answer: (text: string) => void, signal: AbortSignal}} Page */
/** @typedef {{element: HTMLElement, explain: (details: RiichiDetails, verdict: Verdict) => Element | void}} Picture */

/** @param {Question} question @param {Page} page */
export function scene(question, page) {
  const { element, explain } = picture(question, page);
  element.classList.add("riichi-drill");
  return {
    element,
    /** @param {Verdict} verdict */
    showVerdict: (verdict) => explain(/** @type {RiichiDetails} */ (verdict.details), verdict),
  };
}

/** @param {Question} question @param {Page} page @returns {Picture} */
function picture({ scene, input }, page) {
  const { table, discards = [], hand = [], drawn = "", win } = /** @type {RiichiScene} */ (scene);
  if (table) return tableScene(table, discards, page);
  if (win) return winScene(hand, drawn, win);
  if (input === "tiles") return waitsScene(hand, page);
  return input === "tile" ? discardScene(hand, drawn, page) : shantenScene(hand);
}
