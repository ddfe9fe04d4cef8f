import { fill, h } from "../dom.js";
import { t } from "../words.js";
import { DealtCards, faceDown } from "./dealt-cards.js";
import { duellist } from "./duellist.js";
import { handPlace } from "./hand.js";
import { neighbours } from "./neighbours.js";
import { printedRules } from "./printed-rules.js";
import { shoeAndTray } from "./shoe.js";
import { stakeCircle } from "./stake.js";
import { dealerName, duelSides, fortune, handName, isDuel, resultText } from "./wording.js";

/** @import { Seat, View } from "./snapshot.js" */

/**
 * The people at a shared table, or in a round that was played at one.
 * @typedef {object} Party
 * @property {number} me the player's seat, or -1 for a spectator
 * @property {boolean} live false in a review, which knows no bankrolls
 * @property {(seat: number) => string} name
 * @property {(seat: number) => HTMLElement} badge a new element that keeps itself up to date
 * @property {(seat: number) => boolean} isTaken
 * @property {(seat: number) => boolean} isPlaying its person makes their own moves
 */

const noHand = { cards: [], total: 0, soft: false, natural: false, hidden: 0 };

/**
 * The seat whose hands lie large at the foot of the felt. A spectator's has none, except in a duel.
 * @param {View} view
 * @param {Party} [party]
 * @returns {Seat}
 */
export function seatInFront(view, party) {
  const seat = view.seats[party && isDuel(view) ? duelSides(party)[0] : (party?.me ?? 0)];
  return seat ?? { ...view.seats[0], hands: [], net: 0, next_bet: 0 };
}

/**
 * The cloth and everything on it. It draws snapshots and decides nothing.
 * @param {View} first the table's rules, which never change
 * @param {import("../table/motion.js").Motion} motion
 * @param {HTMLElement} offer the question that is asked in the middle of the cloth
 * @param {Party} [party] none at a table for one
 */
export function felt(first, motion, offer, party) {
  // Five-card's slots have room for one hand of five; under other rules its cards lie as at any table.
  const limit = Number(first.rules.card_limit);
  const slots = !party && first.preset === "five-card" && first.rules.max_hands === "1" && limit <= 5 ? limit : 0;
  const back = /** @type {"red" | "blue"} */ (slots ? "blue" : "red");
  const me = party?.me ?? 0;
  const supply = shoeAndTray();
  const cards = new DealtCards(motion, supply.mouth, supply.pile);
  const stake = stakeCircle(motion);
  const duellists = party && isDuel(first) ? duelSides(party).map((side) => duellist(side, party)) : [];
  const others = party && !isDuel(first) ? neighbours(party, motion, supply) : null;
  const dealer = handPlace(duellists[1]);
  const places = [handPlace(duellists[0])];
  const inviting = party ? "blackjack-company.invite_bet" : "felt.invite_bet";
  const invitation = h("p", { class: "invitation" }, t(first.house ? "felt.invite_house" : inviting));
  const hands = h("div", { class: "player-hands" }, invitation, places[0].element);
  const banner = h("div", { class: "banner" });
  const element = h(
    "div",
    { class: "felt", "data-slots": slots > 0, "data-watching": me < 0 },
    h(
      "div",
      { class: "cloth" },
      supply.tray,
      supply.shoe,
      h("div", { class: "dealer-hand" }, dealer.element),
      others?.element,
      h("div", { class: "felt-middle" }, printedRules(first), banner, offer),
      hands,
      !first.house && stake.element,
    ),
  );
  /** Between two decisions nobody has the turn, and the marker should not blink. @type {View["turn"]} */
  let turn = null;
  /** The round whose last stake was shown. From then on the circle holds the next bet. */
  let paid = -1;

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
    const split = held.length > 1;
    const marked = (split ? view.phase === "playing" : others) && turn?.seat === me ? turn.hand : -1;
    const [near, far] = party && duellists.length > 0 ? duelSides(party).map(party.name) : [];
    for (const each of duellists) each.draw(view);
    dealer.draw(view.dealer, { name: far ?? dealerName(view), upCardOnly: view.dealer.cards.length === 1 });
    held.forEach((hand, i) => {
      const upCardOnly = hand.hidden > 0 && hand.cards.length === 1;
      places[i].draw(hand, {
        name: me < 0 && near ? near : handName(seat, i),
        split,
        active: i === marked,
        chips: !view.house,
        upCardOnly,
      });
    });
    /** @type {(hand: {cards: string[], hidden: number}, rest: string) => string[]} */
    const lying = (hand, rest) => padded([...hand.cards, ...Array(hand.hidden).fill(rest)]);
    return [
      { box: dealer.box, cards: lying(view.dealer, hole), back: "red" },
      ...held.map((hand, i) => ({ box: places[i].box, cards: lying(hand, faceDown), back })),
    ];
  }

  /**
   * @param {View} view
   * @param {boolean} moving
   * @param {string} [hole] the dealer's face-down card, for a review to show
   */
  function draw(view, moving, hole = faceDown) {
    const seat = seatInFront(view, party);
    turn = ["playing", "insurance", "surrender"].includes(view.phase) ? (view.turn ?? turn) : null;
    others?.draw(view, turn, moving);
    cards.lay(() => arrange(view, seat, hole), moving);
    supply.draw(view.shoe);
    invitation.hidden = view.round > 0 || me < 0 || seat.next_bet > 0;
    drawStake(view, seat);
  }

  /** @param {View} view @param {Seat} seat */
  function drawStake(view, seat) {
    const staked = seat.hands.reduce((sum, hand) => sum + hand.bet, 0);
    if (seat.next_bet > 0) stake.draw(seat.next_bet);
    else if (view.phase === "settled" && paid === view.round) return;
    else if (staked > 0) stake.draw(staked, seat.insurance_net || seat.insurance);
    else if (view.phase !== "betting" && view.dealer.cards.length > 0) stake.draw(0);
    paid = view.phase === "settled" ? view.round : -1;
  }

  /** Shows a passing remark in the middle; "" clears it. @param {string} text */
  function remark(text) {
    delete banner.dataset.fortune;
    fill(banner, text && h("span", null, text));
  }

  /** @param {View} view */
  function showResult(view) {
    const seat = seatInFront(view, party);
    const { headline, net, note } = resultText(view, seat, party);
    banner.dataset.fortune = fortune(me < 0 || (seat.bots_hand && !view.duel) ? 0 : seat.net);
    fill(banner, h("strong", null, headline), net && h("b", null, net), note && h("small", null, note));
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

  const sweep = () => Promise.all([cards.sweep(), others?.sweep()]);
  /** Shows who has come or gone. @param {View} view */
  const reseat = (view) => others?.draw(view, turn, false);

  return { element, draw, reseat, remark, showResult, pay, peek, shuffle, sweep, showWager: stake.draw };
}
