import { h } from "../dom.js";
import { icon } from "../icon.js";
import { saveSetting, setting } from "../settings.js";
import { playSound } from "../sound.js";
import { actionButton } from "../table/action-button.js";
import { number, t } from "../words.js";
import { chip } from "./chip-art.js";

/** @import { Action } from "./snapshot.js" */

const chipValues = [5, 10, 25, 100, 500];

/**
 * The chips and the Deal button. The wager is built here, and kept from round to round; which amounts are allowed
 * is read from the bets that the server offers.
 * @param {(action: Action) => void} act
 * @param {(wager: number) => void} showWager
 * @param {boolean} shared the cards wait for other people's bets
 */
export function bettingRack(act, showWager, shared) {
  let waiting = "";
  let wager = setting("blackjack-bet", 25);
  /** @type {Action[]} */
  let actions = [];
  const amounts = () => actions.flatMap(({ type, amount }) => (type === "bet" && amount ? amount : []));
  const next = () => actions.find(({ type, amount }) => type === "refill" || (type === "bet" && amount === wager));

  /** @param {number} amount */
  function change(amount) {
    wager = amount;
    playSound("chip");
    draw();
  }

  const chips = chipValues.map((value, i) => {
    const label = t("felt.add_chip", { amount: value });
    const role = {
      action: `chip-${value}`,
      label,
      help: label,
      key: String(i + 1),
      picture: chip(value),
      kind: "chip-button",
    };
    return actionButton(role, () => change(Math.min(wager + value, Math.max(...amounts()))));
  });
  const clearing = t("felt.clear_bet");
  const clear = actionButton(
    { action: "clear", label: clearing, help: clearing, key: "Backspace", picture: icon("clear"), kind: "chip-button" },
    () => change(0),
  );
  const dealing = shared
    ? { action: "deal", label: t("blackjack-company.place_bet"), help: t("blackjack-company.place_bet_help") }
    : { action: "deal", label: t("felt.deal"), help: t("felt.deal_help") };
  const refilling = { action: "refill", label: t("felt.refill"), help: t("felt.refill_help") };
  const deal = actionButton({ ...dealing, key: "Space", kind: "button primary" }, () => {
    const action = next();
    if (action?.amount) saveSetting("blackjack-bet", action.amount);
    if (action) act(action);
  });

  function draw() {
    const broke = next()?.type === "refill";
    deal.recast(broke ? refilling : dealing);
    if (amounts().length === 0) {
      for (const button of [...chips, clear]) button.block(t(broke ? "felt.broke" : "felt.bets_closed"));
      deal.block(broke ? "" : waiting || t("felt.round_running"));
      if (broke) showWager(0);
      return;
    }
    const [least, most] = [Math.min(...amounts()), Math.max(...amounts())];
    wager = Math.min(wager, most);
    for (const button of chips) button.block(wager < most ? "" : t("felt.bet_most", { amount: number(most) }));
    clear.block(wager > 0 ? "" : t("felt.no_bet"));
    deal.block(next() ? "" : t("felt.bet_least", { amount: number(least) }));
    showWager(wager);
  }

  /** @param {Action[]} offered @param {string} why it waits for others, or "" */
  function offer(offered, why) {
    [actions, waiting] = [offered, why];
    draw();
  }

  const buttons = [clear, ...chips, deal].map(({ element }) => element);
  return { element: h("div", { class: "rack", role: "group", "aria-label": t("felt.bet") }, buttons), offer };
}
