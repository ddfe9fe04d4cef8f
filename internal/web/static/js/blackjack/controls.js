import { h } from "../dom.js";
import { actionButton } from "../table/action-button.js";
import { t } from "../words.js";
import { bettingRack } from "./betting.js";
import { fiveCardControls } from "./five-card.js";
import { moveButtons } from "./moves.js";

/** @import { Action, State, View } from "./snapshot.js" */

/**
 * The buttons under the felt: the moves, and whatever starts a round at this kind of table.
 * @param {View} first
 * @param {(action: Action) => void} act
 * @param {(wager: number) => void} showWager
 * @param {boolean} shared five-card's presses and dialog would keep others waiting, so it then has the usual buttons
 */
export function tableControls(first, act, showWager, shared) {
  const moves = moveButtons(first, act);
  const rack = first.house ? null : bettingRack(act, showWager, shared);
  const fiveCard = first.preset === "five-card" && !shared ? fiveCardControls(act) : null;
  const deal = first.house && !fiveCard ? dealButton(act) : null;
  if (fiveCard) moves.row.get("stand")?.element.replaceWith(fiveCard.button);
  if (deal) moves.element.append(deal.element);

  /**
   * @param {State | null} state null disables everything
   * @param {string} waiting says for whom, if the seat has nothing to do
   */
  function offer(state, waiting) {
    moves.enable(state, waiting);
    rack?.offer(state?.actions ?? [], waiting);
    fiveCard?.offer(state);
    deal?.offer(state, waiting);
  }

  const element = h("div", { class: "controls" }, rack?.element, moves.element, fiveCard?.dialog);
  return { element, question: moves.offer, recommend: moves.recommend, fiveCard, offer };
}

/**
 * Starts a round where there are no chips.
 * @param {(action: Action) => void} act
 */
function dealButton(act) {
  /** @type {Action | undefined} */
  let action;
  const role = { action: "deal", label: t("felt.deal"), help: t("felt.again_help") };
  const button = actionButton({ ...role, key: "Space", kind: "button primary" }, () => action && act(action));

  /** @param {State | null} state @param {string} waiting */
  function offer(state, waiting) {
    action = state?.actions.find(({ type }) => type === "deal");
    if (state) button.recast(state.view.round > 0 ? { ...role, label: t("felt.again") } : role);
    button.block(action ? "" : waiting || t("felt.round_running"));
  }

  return { element: button.element, offer };
}
