import { fill, h } from "../../dom.js";
import { t } from "../../words.js";
import { callButtons } from "./calls.js";
import { myHand } from "./my-hand.js";
import { handStatus, withRiichi } from "./status.js";
import { obstacle, question, whyNoCall, whyNoDiscard } from "./wording.js";

/** @import { Action, View } from "./snapshot.js" */

/**
 * My side of the table: the hand, the call buttons, how the hand stands, and a sentence on what is asked or barred.
 * @param {View} view the first
 * @param {import("./pieces.js").Pieces} pieces
 * @param {object} table
 * @param {(action: Action) => void} table.act
 * @param {(action: Action | null) => void} table.point
 * @param {() => void} table.ponder a choice among calls has opened
 * @param {(seat: number) => string} table.seatName
 * @param {AbortSignal} table.signal
 */
export function myDecision(view, pieces, { act, point, ponder, seatName, signal }) {
  /** @type {Action[]} */
  let actions = [];
  /** Those of a choice that is open. @type {Action[]} */
  let choices = [];
  /** @type {Action | null} */
  let pointed = null;
  let lifted = false;
  const words = { remark: "", aside: "", meanwhile: "" };

  const notice = h("p", { class: "board-notice" });
  const status = handStatus();
  const calls = callButtons({ act, point: attend, onchoice });
  const hand = myHand(pieces, { act, point: attend, pass, signal });

  function pass() {
    const action = actions.find(({ kind }) => kind === "pass");
    if (action) act(action);
  }

  /** @param {Action | null} action @param {boolean} [isLifted] */
  function attend(action, isLifted = false) {
    lifted = isLifted && action !== null;
    if (action !== pointed) point(action);
    pointed = action;
    describe();
  }

  function describe() {
    status.draw(view, pointed);
    const choosing = choices[0] && t(choices[0].kind === "riichi" ? "board.ask.riichi" : "board.ask.meld");
    const mayWin = actions.some(({ kind }) => kind === "ron" || kind === "tsumo");
    const barred = choosing || mayWin || view.result ? "" : obstacle(view);
    const urgent = words.remark || (view.obstacles.some(({ kind }) => kind !== "riichi") ? barred : "");
    const prompt = lifted ? t("board.ask.again") : choosing || barred || question(actions, view, seatName);
    const waiting = view.result ? "" : words.meanwhile;
    fill(notice, urgent || (!lifted && words.aside) || prompt || waiting || null);
    notice.toggleAttribute("data-urgent", urgent !== "");
  }

  /** @param {Action[]} among */
  function onchoice(among) {
    if (among.length > 0 && choices.length === 0) ponder();
    choices = among;
    const discards = among[0]?.kind === "riichi" ? among : actions.filter(({ kind }) => kind === "discard");
    hand.enable(discards, (tile) => whyNoDiscard(tile, view));
    attend(pointed && discards.includes(pointed) ? pointed : null, lifted);
  }

  /** @param {Action[]} offered */
  function offer(offered) {
    actions = offered;
    hand.clear();
    calls.offer(
      offered,
      (name) => whyNoCall(name, view),
      ({ tile = "" }) => view.outlooks[tile] && withRiichi(view.outlooks[tile]),
    );
  }

  /** Call it once the view's tiles are laid out. @param {View} next */
  function draw(next) {
    view = next;
    onchoice(choices);
  }

  /** @param {keyof typeof words} which @returns {(text: string) => void} "" takes it away */
  const setter = (which) => (text) => {
    words[which] = text;
    describe();
  };

  return {
    elements: [notice, status.element, calls.element, hand.element],
    hand,
    calls,
    draw,
    offer,
    /** Stands out, in place of the usual sentence. */
    say: setter("remark"),
    /** Takes its place quietly. */
    aside: setter("aside"),
    /** Shows while there is nothing else to say. */
    meanwhile: setter("meanwhile"),
  };
}
