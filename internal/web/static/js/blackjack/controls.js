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
 */
export function tableControls(first, act, showWager) {
  const moves = moveButtons(first, act);
  const rack = first.house ? null : bettingRack(act, showWager);
  const fiveCard = first.preset === "five-card" ? fiveCardControls(act) : null;
  const deal = first.house && !fiveCard ? dealButton(act) : null;
  if (fiveCard) moves.row.get("stand")?.element.replaceWith(fiveCard.button);
  if (deal) moves.element.append(deal.element);

  /** @param {State | null} state null disables everything */
  function offer(state) {
    moves.enable(state);
    rack?.offer(state?.actions ?? []);
    fiveCard?.offer(state);
    deal?.offer(state);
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

  /** @param {State | null} state */
  function offer(state) {
    action = state?.actions.find(({ type }) => type === "deal");
    if (state) button.recast(state.view.round > 0 ? { ...role, label: t("felt.again") } : role);
    button.block(action ? "" : t("felt.round_running"));
  }

  return { element: button.element, offer };
}
