import { h } from "../dom.js";
import { actionButton } from "../table/action-button.js";
import { say, t } from "../words.js";
import { isEvenMoney, offerText } from "./wording.js";

/** @import { Action, State, View } from "./snapshot.js" */

/** @type {Record<string, string>} */
const keys = { hit: "H", stand: "S", double: "D", split: "P", surrender: "R", insure: "I", decline: "N" };

/** @param {string} type */
export function moveRole(type) {
  return { action: type, label: t(`blackjack.action.${type}`), help: t(`blackjack.help.${type}`), key: keys[type] };
}

/**
 * A casino table always shows all five moves; a house game shows only those that its rules have.
 * @param {View} view
 */
function movesAt({ house, rules }) {
  const absent = {
    double: rules.double === "none",
    split: rules.max_hands === "1",
    surrender: rules.surrender === "none",
  };
  return ["hit", "stand", ...Object.entries(absent).flatMap(([type, off]) => (house && off ? [] : type))];
}

/**
 * The buttons that play a hand, each always in its own place, and the question that insurance and early surrender ask.
 * @param {View} first
 * @param {(action: Action) => void} act
 */
export function moveButtons(first, act) {
  /** @type {Action[]} */
  let actions = [];
  /** @type {(type: string) => [string, import("../table/action-button.js").ActionButton]} */
  const make = (type) => {
    const role = moveRole(type);
    if (first.preset === "pocket" && (type === "hit" || type === "stand")) role.label = t(`felt.pocket.${type}`);
    const press = () => {
      const action = actions.find((offered) => offered.type === type);
      if (action) act(action);
    };
    return [type, actionButton(role, press)];
  };
  const row = new Map(movesAt(first).map(make));
  const answers = new Map(["insure", "surrender", "decline"].map(make));
  const elements = (/** @type {typeof row} */ buttons) => [...buttons.values()].map(({ element }) => element);
  const question = h("p");
  const offer = h("div", { class: "offer", role: "group", hidden: true }, question, elements(answers));

  /** @param {State | null} state null while the cards are moving @param {string} waiting */
  function enable(state, waiting) {
    actions = state?.actions ?? [];
    const can = (/** @type {string} */ type) => actions.some((action) => action.type === type);
    offer.hidden = !can("decline");
    if (state && !offer.hidden) ask(state);
    for (const [type, button] of [...row, ...answers]) button.block(can(type) ? "" : waiting || obstacle(state, type));
  }

  /** @param {State} state */
  function ask({ view, seat }) {
    question.textContent = offerText(view, view.seats[seat]);
    const role = moveRole("insure");
    const evenMoney = { ...role, label: t("felt.even_money"), help: t("felt.even_money_help") };
    answers.get("insure")?.recast(isEvenMoney(view, view.seats[seat]) ? evenMoney : role);
    answers.get(view.phase === "insurance" ? "insure" : "surrender")?.element.removeAttribute("hidden");
    answers.get(view.phase === "insurance" ? "surrender" : "insure")?.element.setAttribute("hidden", "");
  }

  /** Stars the coach's choice. @param {string | undefined} best */
  function recommend(best) {
    for (const [type, { element }] of [...row, ...answers]) element.classList.toggle("recommended", type === best);
  }

  return { row, element: h("div", { class: "moves" }, elements(row)), offer, enable, recommend };
}

/**
 * @param {State | null} state
 * @param {string} type
 */
function obstacle(state, type) {
  if (!state) return t("felt.wait");
  const reason = state.view.blocked?.[type];
  return reason ? say(reason) : t("felt.deal_first");
}
