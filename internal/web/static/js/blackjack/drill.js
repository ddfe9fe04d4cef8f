// Blackjack's part of the drill page: the felt that a question is asked on.
import { h } from "../dom.js";
import { setting } from "../settings.js";
import { say } from "../words.js";
import { handScene } from "./drill/hand.js";
import { runScene } from "./drill/run.js";
import { trayScene } from "./drill/tray.js";

/** @import { BlackjackDetails, BlackjackScene, Question, Verdict } from "../protocol.js" */
/** @typedef {{element: Element, ready?: Promise<unknown>, explain: (details: BlackjackDetails, verdict: Verdict) => Element | void}} Part */

/** The rules that the address names with `rules`, or else those played last. The server reads only its own keys. */
export function ruleOptions() {
  const asked = new URLSearchParams(location.search);
  return Object.fromEntries(asked.has("rules") ? asked : new URLSearchParams(setting("blackjack-rules", "")));
}

/**
 * @param {Question} question
 * @param {{signal: AbortSignal}} page
 */
export function scene(question, { signal }) {
  const { rules, instead, hand, run, tray } = /** @type {BlackjackScene} */ (question.scene);
  const part = (hand && handScene(hand, rules)) ?? (run && runScene(run, signal)) ?? (tray && trayScene(tray));
  const felt = h(
    "div",
    { class: "drill-cloth baize" },
    instead && h("p", { class: "drill-note" }, say(instead)),
    part?.element,
  );
  const element = h("div", { class: "blackjack-drill" }, felt);

  /** @param {Verdict} verdict */
  function showVerdict(verdict) {
    const details = part?.explain(/** @type {BlackjackDetails} */ (verdict.details), verdict);
    if (details) element.append(details);
  }

  return { element, ready: part?.ready, showVerdict };
}
