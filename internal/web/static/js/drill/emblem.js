import { cardRow } from "../blackjack/card-row.js";
import { h } from "../dom.js";
import { tileRow } from "../riichi/tile-row.js";

/** The cards or tiles that stand for each drill, and a mark beside them. @type {Record<string, [string, string?]>} */
const EMBLEMS = {
  "blackjack/mistakes": ["Ts 6h", "?"],
  "blackjack/basic-strategy": ["As 7h"],
  "blackjack/running-count": ["5d Kc 3h 6s", "+2"],
  "blackjack/true-count": ["blue blue blue", "÷"],
  "blackjack/index-plays": ["Td Qs", "≥"],
  "riichi/mistakes": ["3m 5m 7z", "?"],
  "riichi/discard": ["2p 4p 6p 9s"],
  "riichi/waits": ["3s 4s 5s 6s", "?"],
  "riichi/shanten": ["1m 3m 7p 8p", "#"],
  "riichi/score": ["0p 7z 7z 7z", "="],
  "riichi/safe-tile": ["4m 1m 4z", "!"],
  "riichi/calls": ["6z 6z 6z", "?"],
};

/** A drill's picture, on the felt. @param {string} kind @param {string} drill */
export function emblem(kind, drill) {
  const [pieces, mark] = EMBLEMS[`${kind}/${drill}`] ?? EMBLEMS[`${kind}/mistakes`];
  return h(
    "span",
    { class: "practice-emblem baize", "aria-hidden": "true" },
    kind === "riichi" ? tileRow(pieces.split(" ")) : cardRow(pieces),
    mark && h("b", null, mark),
  );
}
