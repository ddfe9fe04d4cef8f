import { h } from "../../dom.js";
import { t } from "../../words.js";
import { meldTiles, spoken } from "../table/calls.js";
import { tileRow } from "../tile-row.js";

/** @import { Action } from "../table/snapshot.js" */

/**
 * Whether two actions are one move: a tile just drawn and its twin in the hand count alike.
 * @param {Action} a
 * @param {Action} b
 */
export const sameMove = (a, b) => a.kind === b.kind && a.tile === b.tile && a.meld === b.meld;

/**
 * A move as a word and its tiles.
 * @param {Action} action
 * @param {boolean} [brief] a plain discard is its tile alone, and every kind of kan is "kan"
 */
export function movePicture(action, brief = false) {
  const { kind, tile, meld } = action;
  const called = kind === "pass" || (brief && spoken(kind) === "kan");
  const word = called ? t(`board.call.${spoken(kind)}`) : t(`mahjong.action.${kind}`);
  const tiles = meld ? meldTiles(action) : tile && [tile];
  const unsaid = brief && kind === "discard";
  return h("span", { class: "move" }, h("span", { class: unsaid && "visually-hidden" }, word), tiles && tileRow(tiles));
}
