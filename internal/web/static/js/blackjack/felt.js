import { fill, h } from "../dom.js";
import { t } from "../words.js";
import { DealtCards, faceDown } from "./dealt-cards.js";
import { handPlace } from "./hand.js";
import { printedRules } from "./printed-rules.js";
import { shoeAndTray } from "./shoe.js";
import { stakeCircle } from "./stake.js";
import { dealerName, fortune, handName, resultText } from "./wording.js";

/** @import { Seat, View } from "./snapshot.js" */

const noHand = { cards: [], total: 0, soft: false, natural: false };

/**
 * The cloth and everything on it. It draws snapshots and decides nothing.
 * @param {View} first the table's rules, which never change
 * @param {import("../table/motion.js").Motion} motion
 * @param {HTMLElement} offer the question that is asked in the middle of the cloth
 */
export function felt(first, motion, offer) {
  // Five-card's slots have room for one hand of five; under other rules its cards lie as at any table.
  const limit = Number(first.rules.card_limit);
  const slots = first.preset === "five-card" && first.rules.max_hands === "1" && limit <= 5 ? limit : 0;
  const back = /** @type {"red" | "blue"} */ (slots ? "blue" : "red");
  const supply = shoeAndTray();
  const cards = new DealtCards(motion, supply.mouth, supply.pile);
  const stake = stakeCircle(motion);
  const dealer = handPlace();
  const places = [handPlace()];
  const invitation = h("p", { class: "invitation" }, t(first.house ? "felt.invite_house" : "felt.invite_bet"));
  const hands = h("div", { class: "player-hands" }, invitation, places[0].element);
  const banner = h("div", { class: "banner" });
  const element = h(
    "div",
    { class: "felt", "data-slots": slots > 0 },
    h(
      "div",
      { class: "cloth" },
      supply.tray,
      supply.shoe,
      h("div", { class: "dealer-hand" }, dealer.element),
      h("div", { class: "felt-middle" }, printedRules(first), banner, offer),
      hands,
      !first.house && stake.element,
    ),
  );
  let active = -1;

  /** Five-card fills its empty slots with backs. @param {string[]} dealt */
  const padded = (dealt) => [...dealt, ...Array(Math.max(slots - dealt.length, 0)).fill(faceDown)];

  /**
   * @param {View} view
   * @param {Seat} seat
   * @param {string} hole
   * @returns {import("./dealt-cards.js").Row[]}
   */
  function arrange(view, seat, hole) {
    const held = seat.hands.length > 0 ? seat.hands : [noHand];
    while (places.length < held.length) places.push(handPlace());
    for (const { element } of places.splice(held.length)) element.remove();
    for (const { element } of places) if (!element.parentNode) hands.append(element);
    hands.dataset.hands = String(held.length);
    // Between two decisions nobody has the turn, and the marker should not blink.
    active = view.phase === "playing" ? (view.turn?.hand ?? active) : -1;
    const split = held.length > 1;
    dealer.draw(view.dealer, { name: dealerName(view), upCardOnly: view.dealer.cards.length === 1 });
    held.forEach((hand, i) => {
      places[i].draw(hand, { name: handName(seat, i), split, active: split && i === active, chips: !view.house });
    });
    return [
      {
        box: dealer.box,
        cards: padded([...view.dealer.cards, ...Array(view.dealer.hidden).fill(hole)]),
        back: "red",
      },
      ...held.map((hand, i) => ({ box: places[i].box, cards: padded(hand.cards), back })),
    ];
  }

  /**
   * @param {View} view
   * @param {Seat} seat
   * @param {boolean} moving
   * @param {string} [hole] the dealer's face-down card, for a review to show
   */
  function draw(view, seat, moving, hole = faceDown) {
    cards.lay(() => arrange(view, seat, hole), moving);
    supply.draw(view.shoe);
    invitation.hidden = view.round > 0;
    const staked = seat.hands.reduce((sum, hand) => sum + hand.bet, 0);
    if (staked > 0) stake.draw(staked, seat.insurance_net || seat.insurance);
  }

  /** Shows a passing remark in the middle; "" clears it. @param {string} text */
  function remark(text) {
    delete banner.dataset.fortune;
    fill(banner, text && h("span", null, text));
  }

  /**
   * @param {View} view
   * @param {Seat} seat
   */
  function showResult(view, seat) {
    const { headline, net, insurance } = resultText(view, seat);
    banner.dataset.fortune = fortune(seat.net);
    fill(banner, h("strong", null, headline), net && h("b", null, net), insurance && h("small", null, insurance));
    motion.animate(banner, [{ scale: "0.8", opacity: 0 }, { scale: "1.04" }, { scale: "1" }], 350);
  }

  /** The dealer pays a win into the circle, or takes a loss from it. @param {number} net */
  async function pay(net) {
    if (first.house || net === 0) return;
    if (net < 0) stake.draw(0);
    await stake.slide(net, dealer.box);
  }

  function peek() {
    remark(t("felt.peeked"));
    const hole = dealer.box.lastElementChild;
    if (hole) motion.animate(hole, [{}, { transform: "perspective(400px) rotateX(32deg) translateY(-6px)" }, {}], 700);
  }

  function shuffle() {
    remark(t("felt.shuffled"));
    motion.animate(
      supply.box,
      [0, -5, 5, -5, 5, 0].map((x) => ({ translate: `${x}px 0` })),
      700,
    );
  }

  return { element, draw, remark, showResult, pay, peek, shuffle, sweep: () => cards.sweep(), showWager: stake.draw };
}
