/** @import { RiichiHidden, RiichiReplay } from "../../protocol.js" */
/** @import { View } from "../table/snapshot.js" */

/**
 * The table after a step. The server sends only what each step changed.
 * @param {RiichiReplay} hand
 * @param {number} step
 * @param {boolean} revealed the other seats' tiles lie face up, where they are known
 * @returns {View}
 */
export function viewAt({ steps }, step, revealed) {
  const past = steps.slice(0, step + 1);
  /** @type {Map<number, RiichiHidden>} */
  const hidden = new Map(revealed ? past.flatMap((each) => each.hidden).map((hand) => [hand.seat, hand]) : []);
  const players = steps[0].players.map((_, seat) => {
    const player = Object.assign({}, ...past.map((each) => each.players[seat]));
    const held = hidden.get(seat);
    return held && player.shown.length === 0 ? { ...player, shown: held.hand, drawn_tile: held.drawn } : player;
  });
  return Object.assign({}, ...past.map((each) => each.view), { players });
}
