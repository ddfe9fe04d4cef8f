import { fill, h } from "../dom.js";
import { say, t } from "../words.js";
import { betweenRounds } from "./wording.js";

/** @import { Room } from "../protocol.js" */
/** @import { Party } from "./felt.js" */
/** @import { View } from "./snapshot.js" */

/** More people than this are counted, and not named. */
const mostNames = 3;

/**
 * The line under a shared felt: the player's own clock, and what the table is waiting for.
 * @param {Party} party
 */
export function waitingLine(party) {
  const words = h("span", { role: "status" });
  const who = party.me < 0 ? h("b", null, t("blackjack-company.watching")) : party.badge(party.me);
  const element = h("p", { class: "waiting-line" }, who, words);

  /** @param {View} view @param {Room} room */
  function draw(view, room) {
    const text = sentence(view, room, party);
    if (text === null || text === words.textContent) return;
    fill(words, text);
  }

  return { element, draw, text: () => words.textContent ?? "" };
}

/**
 * @param {View} view
 * @param {Room} room
 * @param {Party} party
 * @returns {string | null} null between two decisions, when the last words should stay
 */
function sentence(view, room, party) {
  const { me, name } = party;
  if (betweenRounds(view)) return beforeTheDeal(view, room, party);
  const mine = view.seats[me];
  const joinsNext = me >= 0 && party.isPlaying(me) && !mine.sits_out && mine.hands.length === 0;
  if (joinsNext && view.phase !== "dealing") return t("blackjack-company.from_next_round");
  if (view.phase === "dealing") return t("felt.wait");
  if (view.phase === "dealer") return t(view.duel ? "blackjack-company.showdown" : "blackjack-company.dealer_plays");
  if (view.duel) {
    const { finished, opponent } = view.duel;
    if (me < 0 || finished[me]) {
      const drawing = [...finished.keys()].filter((seat) => !finished[seat]);
      return drawing.length > 0 ? waitingFor(drawing.map(name), false) : null;
    }
    if (!view.turn) return view.blocked?.hit && view.seats[me].hands[0].total >= 21 ? say(view.blocked.hit) : null;
    if (finished[opponent]) return t("blackjack-company.opponent_finished", { name: name(opponent) });
  }
  if (!view.turn) return null;
  const isMine = view.turn.seat === me && party.isPlaying(me) && !view.seats[me].bots_hand;
  return isMine ? t("blackjack-company.your_move") : waitingFor([name(view.turn.seat)], false);
}

/** @param {View} view @param {Room} room @param {Party} party */
function beforeTheDeal({ house, seats }, { places }, { me, name, isPlaying }) {
  if (me >= 0 && isPlaying(me) && seats[me].next_bet === 0) {
    const awaited = places[me].awaited && seats.some((seat) => seat.next_bet > 0);
    if (house) return t(awaited ? "blackjack-company.your_deal_awaited" : "blackjack-company.your_deal");
    return t(awaited ? "blackjack-company.your_bet_awaited" : "blackjack-company.your_bet");
  }
  const late = [...places.keys()].filter((seat) => places[seat].awaited && seats[seat].next_bet === 0);
  return late.length > 0 ? waitingFor(late.map(name), !house) : t("blackjack-company.waiting_round");
}

/** @param {string[]} names @param {boolean} toBet */
function waitingFor(names, toBet) {
  if (names.length > mostNames) return t("blackjack-company.waiting_many", { n: names.length });
  return t(toBet ? "blackjack-company.waiting_bets" : "blackjack-company.waiting_for", { names });
}
