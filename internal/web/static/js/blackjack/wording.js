// How the table puts its state and events into words.
import { number, t } from "../words.js";
import { cardName } from "./card-art.js";

/** @import { Party } from "./felt.js" */
/** @import { Seat, TableEvent, View } from "./snapshot.js" */

/** The duel has an opponent in place of a dealer. @type {Record<string, string | undefined>} */
const duelWords = {
  "blackjack.dealer": "blackjack.opponent",
  "blackjack.switch.soft17": "duel.soft17",
  "blackjack.switch.peek": "duel.peek",
  "blackjack.explain.soft17": "duel.explain_soft17",
  "blackjack.explain.peek": "duel.explain_peek",
  "blackjack.explain.surrender": "duel.explain_surrender",
  "blackjack.explain.insurance": "duel.explain_insurance",
  "blackjack.explain.both_bust": "duel.explain_both_bust",
  "hand-lab.place_up": "blackjack.opponent",
  "hand-lab.pick_up": "duel.pick_up",
  "hand-lab.need_cards": "duel.need_cards",
  "hand-lab.need_up": "duel.need_up",
};

/** A message as it is worded in a preset's game. @param {string} preset @param {string} id */
export function wordedFor(preset, id) {
  return t((preset === "duel" && duelWords[id]) || id);
}

/** Whether two people duel, with no dealer. @param {View} view */
export const isDuel = ({ preset, seats }) => preset === "duel" && seats.length > 1;

/** @param {View} view */
export const betweenRounds = ({ phase }) => phase === "betting" || phase === "settled";

/** @param {View} view */
export function dealerName({ preset }) {
  return wordedFor(preset, "blackjack.dealer");
}

/** @param {{total: number, soft: boolean, natural?: boolean}} hand */
export function totalText({ total, soft, natural }) {
  if (natural) return t("blackjack.result.blackjack");
  if (total > 21) return t("felt.bust_total", { total });
  return t(soft ? "blackjack.soft_total" : "blackjack.hard_total", { total });
}

/**
 * A card by what it counts for: "2" to "10", or "A".
 * @param {string} card
 */
export function rankText([rank]) {
  return "TJQK".includes(rank) ? "10" : rank;
}

/**
 * Whether money, or a round, went to the player.
 * @param {number} net
 */
export function fortune(net) {
  if (net === 0) return "draw";
  return net > 0 ? "win" : "lose";
}

/**
 * A settled round: a headline, the chips won or lost, and a note on insurance or on a duel's two hands.
 * @param {View} view
 * @param {Seat} seat with no hands, for someone who only watched
 * @param {Party} [party]
 */
export function resultText(view, seat, party) {
  if (seat.hands.length === 0) return { headline: holds(dealerName(view), view.dealer), net: "", note: "" };
  if (party && isDuel(view)) return judgeWord(view, seat, party);
  if (seat.bots_hand) {
    return { headline: holds(dealerName(view), view.dealer), net: "", note: t("blackjack-company.bots_hand") };
  }
  const note = seat.insurance ? t("felt.insurance_net", { amount: seat.insurance_net }) : "";
  return { headline: headline(view, seat), net: view.house || !seat.net ? "" : number(seat.net, "+"), note };
}

/** @param {string} name @param {View["dealer"]} hand */
const holds = (name, hand) => t("blackjack-company.holds", { name, total: totalText(hand) });

/** The seats of a duel's near and far hands. @param {Party} party */
export const duelSides = ({ me }) => (me === 1 ? [1, 0] : [0, 1]);

/** @param {View} view @param {Seat} seat @param {Party} party */
function judgeWord(view, seat, party) {
  const [near, far] = duelSides(party).map((side) => (side === party.me ? t("blackjack.you") : party.name(side)));
  const named = seat.net < 0 || (seat.net > 0 && party.me < 0);
  return {
    headline: named ? t("blackjack-company.wins", { name: seat.net < 0 ? far : near }) : headline(view, seat),
    net: "",
    note: `${holds(near, seat.hands[0])} · ${holds(far, view.dealer)}`,
  };
}

/**
 * @param {View} view
 * @param {Seat} seat
 */
function headline(view, { hands, net }) {
  if (hands.length > 1) return t(`felt.overall.${fortune(net)}`);
  const [{ outcome, total }] = hands;
  if (outcome === "dealer-bust" && view.preset === "duel") return t("blackjack.opponent_busts");
  if (outcome === "push" && total > 21) return t("felt.both_bust");
  return t(`blackjack.outcome.${outcome}`);
}

/**
 * What a screen reader hears of an event; "" for nothing.
 * @param {TableEvent} event
 * @param {View} view just after the event
 * @param {Seat} seat
 * @param {Party} [party]
 */
export function announcement(event, view, seat, party) {
  if (party && event.seat >= 0 && event.seat !== party.me) {
    const hand = view.seats[event.seat].hands[event.hand];
    // The deal to a full table would take longer to hear than to play.
    if (event.event !== "card" || view.phase === "dealing") return "";
    return heardCard(party.name(event.seat), event, hand);
  }
  switch (event.event) {
    case "card":
    case "reveal":
      if (event.seat >= 0) return heardCard(handName(seat, event.hand), event, seat.hands[event.hand]);
      return heardCard(party && view.duel ? party.name(view.duel.opponent) : dealerName(view), event, view.dealer);
    case "turn":
      return view.phase === "playing"
        ? t("felt.heard_turn", { who: handName(seat, event.hand) })
        : offerText(view, seat);
    case "shuffle":
      return t("felt.shuffled");
    case "peek":
      return t("felt.peeked");
    case "refill":
      return t("felt.refilled");
    case "settled":
      return Object.values(resultText(view, seat, party)).join(" ");
    default:
      return "";
  }
}

/** @param {string} who @param {TableEvent} event @param {View["dealer"]} hand */
const heardCard = (who, { card = "" }, hand) =>
  t("felt.heard_card", { who, card: cardName(card), total: totalText(hand) });

/**
 * The question that the insurance or early surrender phase asks.
 * @param {View} view
 * @param {Seat} seat
 */
export function offerText(view, seat) {
  if (view.phase === "surrender") return t("felt.offer_surrender");
  return t(isEvenMoney(view, seat) ? "felt.offer_even_money" : "felt.offer_insurance");
}

/**
 * Insuring a blackjack that pays 3:2 goes by the name of even money.
 * @param {View} view
 * @param {Seat} seat
 */
export function isEvenMoney({ rules }, { hands }) {
  return Boolean(hands[0]?.natural) && rules.blackjack_pays === "3:2" && rules.natural_tie === "push";
}

/**
 * @param {Seat} seat
 * @param {number} index
 */
export function handName({ hands }, index) {
  return hands.length > 1 ? t("felt.hand", { number: index + 1 }) : t("blackjack.you");
}
