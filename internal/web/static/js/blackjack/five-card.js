import { fill, h } from "../dom.js";
import { actionButton } from "../table/action-button.js";
import { t } from "../words.js";
import { moveRole } from "./moves.js";
import { fortune, resultText, totalText } from "./wording.js";

/** @import { Action, Seat, State, TableEvent, View } from "./snapshot.js" */

/**
 * Five-card's one button, which stands, then turns the dealer's cards a press at a time, then starts a new game;
 * and the dialog with the result. The presses only pace frames that have already arrived.
 * @param {(action: Action) => void} act
 */
export function fiveCardControls(act) {
  const turning = { action: "turn", label: t("felt.turn_card"), help: t("felt.turn_card_help") };
  const again = { action: "deal", label: t("felt.new_game"), help: t("felt.again_help") };
  let press = () => {};
  let release = () => {};
  const button = actionButton({ ...again, key: "Space", kind: "button primary" }, () => press());

  const report = h("div", { id: "five-card-result" });
  const dialog = h("dialog", { class: "result-dialog", "aria-labelledby": report.id }, report);
  const newGame = actionButton({ ...again, key: "Space", kind: "button primary" }, () => press());
  newGame.element.autofocus = true;
  const closing = { action: "close", label: t("felt.see_table"), help: t("felt.see_table"), key: "Escape" };
  dialog.append(h("div", { class: "moves" }, actionButton(closing, () => dialog.close()).element, newGame.element));

  /** @param {State | null} state */
  function offer(state) {
    const action = state?.actions.find(({ type }) => type === "stand" || type === "deal");
    if (action) button.recast(action.type === "deal" ? again : moveRole("stand"));
    if (action?.type !== "deal") dialog.close();
    button.block(action ? "" : t("felt.wait"));
    press = () => action && act(action);
  }

  /**
   * Waits for a press if this event turns over one of the dealer's cards in a round that is still open.
   * @param {TableEvent} event
   * @param {View} view
   * @param {Seat} seat
   */
  async function beforeShowing({ event, seat: owner }, view, seat) {
    const turnsCard = event === "reveal" || (event === "card" && owner < 0 && view.phase === "dealer");
    if (!turnsCard || seat.hands.every(({ total }) => total > 21)) return;
    button.recast(turning);
    button.block("");
    await new Promise((resolve) => {
      release = press = () => resolve(undefined);
    });
    button.block(t("felt.wait"));
  }

  /**
   * @param {View} view
   * @param {Seat} seat
   */
  function showResult(view, seat) {
    /** @type {(name: string, hand: {total: number, soft: boolean, natural: boolean}) => HTMLElement} */
    const side = (name, hand) => h("p", null, h("span", null, name), h("b", null, totalText(hand)));
    dialog.dataset.fortune = fortune(seat.net);
    fill(
      report,
      h("h2", null, resultText(view, seat).headline),
      h(
        "div",
        { class: "result-sides" },
        side(t("blackjack.you"), seat.hands[0]),
        side(t("blackjack.dealer"), view.dealer),
      ),
    );
    if (dialog.isConnected) dialog.showModal();
  }

  return { button: button.element, dialog, offer, beforeShowing, showResult, stopWaiting: () => release() };
}
