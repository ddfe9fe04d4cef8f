import { h } from "../../dom.js";
import { isSolo } from "../rules-lengths.js";
import { comparison } from "./comparison.js";
import { farewell, realGame } from "./guide.js";
import { linkButton, newDeal, sameDealButton } from "./solo.js";
import { takeBackButton } from "./take-back.js";

/** @import { Onward, Page } from "../results/screen.js" */

/**
 * A hand's result with what the coach adds to it: after a lesson an invitation to a real game, after a solo hand
 * the comparison and the next deal, and against bots a way to take the last move back.
 * @param {import("../table/table.js").Board} board
 * @param {import("../table/snapshot.js").View} view
 * @param {Page} page
 * @param {Onward} onward
 * @returns {[Page, Onward]}
 */
export function coached(board, view, page, onward) {
  if (board.request.lesson) return [{ ...page, body: [farewell(), page.body] }, realGame()];
  if (isSolo(view.length)) {
    const extras = [sameDealButton(board), linkButton(board)];
    return [
      { ...page, body: h("div", { class: "solo-ending" }, comparison(board), page.body), extras },
      newDeal(board),
    ];
  }
  return [view.take_back ? { ...page, extras: takeBackButton(board).element } : page, onward];
}
