import { fill, h } from "../dom.js";
import { number, t } from "../words.js";

/**
 * The name on one hand of a duel between two people, with their wins and whether they have finished.
 * @param {number} index their seat
 * @param {import("./felt.js").Party} party
 */
export function duellist(index, party) {
  const wins = h("span", { class: "duellist-wins" });
  const state = h("span", { class: "duellist-state" });
  const name = index === party.me ? h("span", { class: "hand-name" }, t("blackjack.you")) : party.badge(index);

  /** @param {import("./snapshot.js").View} view */
  function draw({ duel, phase, seats }) {
    if (!duel) return;
    const drawing = duel.finished[index] ? "finished" : "drawing";
    const doing = phase === "playing" ? drawing : seats[index].next_bet > 0 && "ready";
    state.dataset.doing = doing || "";
    fill(state, doing && (index !== party.me || doing !== "drawing") && t(`blackjack-company.seat.${doing}`));
    fill(wins, t("felt.tally.wins"), " ", h("b", null, number(seats[index].tally.wins)));
  }

  return { element: h("span", { class: "duellist" }, name, wins), state, draw };
}
