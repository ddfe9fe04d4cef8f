// The answer of the analysis page. The hand and the house edge are asked for apart, so that neither waits for the other.

import { ApiError, post } from "../api.js";
import { fill, h } from "../dom.js";
import { latestOnly } from "../latest.js";
import { term } from "../term.js";
import { number, t } from "../words.js";
import { adviceView } from "./advice.js";
import { PLACES, sketch } from "./analyse-board.js";
import { cardRow } from "./card-row.js";
import { fetchEdge } from "./rule-book.js";
import { rankText, totalText, wordedFor } from "./wording.js";

/** @import { Child } from "../dom.js" */
/** @import { AdviseAnswer } from "../protocol.js" */
/** @import { Position } from "./analyse-board.js" */
/** @import { RuleChoice } from "./rule-book.js" */

/**
 * Makes a function that shows in `element` the answer to the latest question, and drops the answers to earlier ones.
 * @template Question
 * @param {HTMLElement} element
 * @param {AbortSignal} leaving
 * @param {(question: Question, signal: AbortSignal) => Promise<Child>} answer
 * @returns {(question: Question) => Promise<void>}
 */
function latest(element, leaving, answer) {
  const asking = latestOnly(leaving);
  let asked = "";
  return async (question) => {
    if (asked === JSON.stringify(question)) return;
    asked = JSON.stringify(question);
    const signal = asking.next();
    element.setAttribute("aria-busy", "true");
    const view = await answer(question, signal).catch((error) => {
      if (error instanceof ApiError) return refusal(error.message);
      if (!signal.aborted) throw error;
    });
    if (signal.aborted) return;
    fill(element, view);
    element.removeAttribute("aria-busy");
  };
}

const refusal = (/** @type {string} */ text) => h("p", { class: "error", role: "alert" }, text);

/** @param {{position: Position, rules: RuleChoice}} question @param {AbortSignal} signal */
async function handAnswer({ position, rules }, signal) {
  const [hand, up, removed] = PLACES.map((place) => sketch(position[place]));
  const unread = hand.unread ?? up.unread ?? removed.unread;
  if (hand.cards.length < 2 || position.up.trim() === "") {
    if (unread) return refusal(t("refusals/blackjack.unknown_card", { card: unread }));
    const wanted = wordedFor(rules.rules, hand.cards.length < 2 ? "hand-lab.need_cards" : "hand-lab.need_up");
    return h("div", { class: "lab-waiting" }, h("span", { "aria-hidden": "true" }, cardRow("blue blue")), wanted);
  }
  /** @type {AdviseAnswer} */
  const advice = await post("/api/v1/blackjack/advise", { ...rules, ...position }, { signal });
  return [
    h(
      "header",
      { class: "lab-best" },
      h("span", null, t("hand-lab.best_for", { hand: totalText(advice), up: rankText(advice.up) })),
      h("strong", { "data-best": advice.best }, t(`blackjack.action.${advice.best}`)),
    ),
    adviceView(advice),
    typeof advice.insurance === "number" && insuranceView(advice.insurance),
  ];
}

/** @param {number} value */
function insuranceView(value) {
  return h(
    "p",
    { class: "lab-figure lab-insurance" },
    term(t("blackjack.switch.insurance"), t("blackjack.help.insure")),
    h("b", null, number(value, "+.3")),
    h("small", null, t(value > 0 ? "hand-lab.insure" : "hand-lab.decline")),
  );
}

/** @param {RuleChoice} shoe the rules, and the cards under `removed` @param {AbortSignal} signal */
async function edgeAnswer(shoe, signal) {
  const { label, size, meaning } = await fetchEdge(shoe, signal);
  return h(
    "p",
    { class: "lab-figure" },
    term(label, t("hand-lab.edge_help")),
    h("b", null, size),
    h("small", null, meaning),
  );
}

/** @param {AbortSignal} signal aborts when the page is left */
export function answerPanel(signal) {
  const hand = h("div", { class: "lab-hand", "aria-live": "polite" });
  const edge = h("div", { class: "lab-edge" });
  const showHand = latest(hand, signal, handAnswer);
  const showEdge = latest(edge, signal, edgeAnswer);
  return {
    element: h("section", { class: "panel lab-answer" }, hand, edge),
    /** @param {Position} position @param {RuleChoice} rules */
    show: (position, rules) =>
      Promise.all([showHand({ position, rules }), showEdge({ ...rules, removed: position.removed })]),
  };
}
