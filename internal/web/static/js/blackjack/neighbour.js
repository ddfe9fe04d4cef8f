import { fill, h, setAttributes } from "../dom.js";
import { number, t } from "../words.js";
import { smallFace } from "./card-art.js";
import { chipStack } from "./chip-art.js";
import { DealtCards } from "./dealt-cards.js";
import { betweenRounds, fortune, totalText } from "./wording.js";

/** @import { Hand, Seat, View } from "./snapshot.js" */

/**
 * Another person's place on the felt: their badge, their hands in small, and their chips.
 * @param {number} index their seat
 * @param {import("./felt.js").Party} party
 * @param {import("../table/motion.js").Motion} motion
 * @param {{mouth: Element, pile: Element}} supply
 */
export function neighbour(index, party, motion, { mouth, pile }) {
  const cards = new DealtCards(motion, mouth, pile, smallFace);
  /** @type {ReturnType<typeof smallHand>[]} */
  const places = [];
  const hands = h("div", { class: "neighbour-hands" });
  const note = h("p", { class: "neighbour-note" });
  const money = h("p", { class: "neighbour-money" });
  const element = h("div", { class: "neighbour", role: "group", "data-seat": index }, hands, note);
  element.append(h("div", { class: "neighbour-plate" }, party.badge(index), money));
  let drawn = "";

  /** @param {Hand[]} held @param {number} active */
  function arrange(held, active) {
    while (places.length < held.length) places.push(smallHand());
    for (const { element } of places.splice(held.length)) element.remove();
    hands.dataset.hands = String(held.length);
    return held.map((hand, i) => {
      if (!places[i].element.parentNode) hands.append(places[i].element);
      places[i].draw(hand, held.length > 1 && i === active);
      return { box: places[i].box, cards: hand.cards, back: /** @type {const} */ ("red") };
    });
  }

  /**
   * @param {View} view
   * @param {View["turn"]} turn
   * @param {boolean} moving
   */
  function draw(view, turn, moving) {
    const seat = view.seats[index];
    const active = turn?.seat === index ? turn.hand : -1;
    const doing = activity(view, seat, party.isPlaying(index));
    setAttributes(element, {
      "aria-label": party.name(index),
      "aria-current": active >= 0 && "true",
      "data-doing": doing,
    });
    const summary = JSON.stringify([seat, active, doing, view.round, view.phase === "settled"]);
    if (summary === drawn) return;
    drawn = summary;
    const held = doing === "ready" ? [] : seat.hands;
    cards.lay(() => arrange(held, active), moving);
    fill(
      note,
      doing === "ready" && !view.house && chipStack(seat.next_bet),
      doing && h("span", null, t(`blackjack-company.seat.${doing}`)),
    );
    fill(money, stakeOrResult(view, seat), party.live && standing(view, seat));
  }

  return { element, draw, sweep: () => cards.sweep() };
}

function smallHand() {
  const box = h("div", { class: "hand-cards" });
  const total = h("b", { role: "img" });
  const element = h("div", { class: "small-hand" }, box, total);

  /** @param {Hand} hand @param {boolean} active */
  function draw(hand, active) {
    total.hidden = hand.cards.length === 0;
    total.textContent = number(hand.total);
    element.toggleAttribute("data-active", active);
    setAttributes(total, {
      "aria-label": totalText(hand),
      "data-tip": totalText(hand),
      "data-bust": hand.total > 21,
      "data-natural": hand.natural,
      "data-fortune": hand.outcome && fortune(hand.net),
    });
  }

  return { element, box, draw };
}

/**
 * What stands in place of a seat's cards, or "".
 * @param {View} view
 * @param {Seat} seat
 * @param {boolean} isPlaying
 */
function activity(view, { hands, next_bet, sits_out }, isPlaying) {
  if (next_bet > 0) return "ready";
  if (hands.length > 0 || view.phase === "dealing") return "";
  if (sits_out) return "sits_out";
  if (!isPlaying || !betweenRounds(view)) return "next_round";
  return view.house ? "not_ready" : "betting";
}

/** @param {View} view @param {Seat} seat */
function stakeOrResult({ house, phase }, { hands, net, next_bet, insurance }) {
  if (phase === "settled" && hands.length > 0 && !next_bet) {
    const text = net && !house ? number(net, "+") : t(`felt.mark.${fortune(net)}`);
    return h("b", { "data-fortune": fortune(net) }, text);
  }
  const staked = next_bet || hands.reduce((sum, hand) => sum + hand.bet, insurance);
  return !house && staked > 0 && h("b", { class: "neighbour-bet" }, named(t("felt.bet")), number(staked));
}

/** @param {View} view @param {Seat} seat */
function standing({ house }, { tally, bankroll }) {
  if (house) return h("span", null, `${t("felt.tally.wins")} ${number(tally.wins)}`);
  return h("span", { "data-tip": t("felt.bankroll") }, named(t("felt.bankroll")), number(bankroll));
}

/** @param {string} name */
const named = (name) => h("span", { class: "visually-hidden" }, `${name} `);
