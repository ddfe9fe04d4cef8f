import { h } from "../../dom.js";
import { tableMotion } from "../../table/motion.js";
import { t } from "../../words.js";
import { myHand } from "./my-hand.js";
import { tablePieces } from "./pieces.js";
import { tablePond } from "./pond.js";
import { handStatus } from "./status.js";
import { whyNoDiscard } from "./wording.js";

/** @import { Action, View } from "./snapshot.js" */

/**
 * The table as a picture of views, with no seat at a live game. `element` fills a parent that has a height; `controls`
 * is the place of the call buttons, `bar` the strip along the top, and `notice` takes a sentence. `markAdvice` takes it.
 * @param {View} view the first, which is drawn at once
 * @param {object} page
 * @param {AbortSignal} page.signal
 * @param {(action: Action) => void} [page.act] one of the discards given to `offer` was pressed
 * @param {(action: Action | null) => void} [page.point] one of them is under the pointer or the focus
 * @param {(seat: number) => string} [page.seatName] by default, where the seat is
 */
export function stillTable(view, { signal, act = () => {}, point = () => {}, seatName }) {
  const pieces = tablePieces(tableMotion(false));
  const status = handStatus();
  const hand = myHand(pieces, { act, point: attend, pass: () => {}, signal });
  const pond = tablePond(pieces, hand.draw, seatName ?? placeName);
  hand.element.append(pond.myMelds);
  const bar = h("div", { class: "board-bar" }, pond.indicators);
  const notice = h("p", { class: "board-notice" });
  const controls = h("div", { class: "still-controls" });
  const felt = h("div", { class: "mahjong-felt" }, bar, pond.element, notice, status.element, controls, hand.element);
  felt.addEventListener("pointerover", ({ target }) => {
    if (!(target instanceof Element) || target.closest(".hand-tile")) return;
    pieces.light(target.closest("[data-tile]")?.getAttribute("data-tile") ?? "");
  });
  const element = h("div", { class: "mahjong-table still-table" }, felt);

  /** @param {number} seat */
  function placeName(seat) {
    return t(`board.place.${(seat - view.seat + view.players.length) % view.players.length}`);
  }

  /** @param {Action | null} action */
  function attend(action) {
    status.draw(view, action);
    point(action);
  }

  /** Enables the tiles that these actions discard. @param {Action[]} discards */
  function offer(discards) {
    hand.enable(discards, (tile) => whyNoDiscard(tile, view));
  }

  /** @param {View} next @param {boolean} [moving] tiles fly from where the last view had them */
  function draw(next, moving = false) {
    view = next;
    element.dataset.length = view.length;
    pond.draw(view, moving);
    status.draw(view, null);
    hand.clear();
    offer([]);
  }

  draw(view);
  return { element, bar, notice, controls, status: status.element, draw, offer, tiles: hand.tiles, calls: () => [] };
}
