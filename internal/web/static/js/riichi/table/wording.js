import { say, t } from "../../words.js";
import { tileName } from "../tile-art.js";
import { spoken } from "./calls.js";
import { roundName } from "./centre.js";

/** @import { Action, TableEvent, View } from "./snapshot.js" */

/** The word that an event calls out, such as "pon", or "". @param {TableEvent} event */
export function cry({ event, kind }) {
  return kind && ["call", "added-kan", "concealed-kan", "riichi", "win"].includes(event) ? spoken(kind) : "";
}

/**
 * What a screen reader is told of an event, or "".
 * @param {TableEvent} event
 * @param {View} view
 * @param {(seat: number) => string} seatName
 */
export function announcement(event, view, seatName) {
  const tile = event.tile && tileName(event.tile);
  if (cry(event)) return t("board.heard_call", { who: seatName(event.seat), call: t(`board.call.${cry(event)}`) });
  if (event.event === "deal" && view.seat < 0) return roundName(view);
  if (event.event === "deal") return t("board.heard_deal", { round: roundName(view), tiles: view.hand.map(tileName) });
  if (event.event === "drawn-hand" && view.result) return t(`mahjong.draw.${view.result.reason}`);
  if (!tile) return "";
  if (event.event === "discard") return t("board.heard_discard", { who: seatName(event.seat), tile });
  if (event.event === "dora") return t("board.heard_dora", { tile });
  return event.event === "draw" ? t("board.heard_draw", { tile }) : "";
}

/**
 * What these actions ask of me, or "".
 * @param {Action[]} actions
 * @param {View} view
 * @param {(seat: number) => string} seatName
 */
export function question(actions, view, seatName) {
  const names = new Set(actions.map(({ kind }) => spoken(kind)));
  const tile = view.drawn || view.offered;
  if (names.has("ron") || names.has("tsumo")) return t("board.ask.win", { tile: tileName(tile) });
  if (names.has("pass")) return t("board.ask.claim", { who: seatName(view.turn), tile: tileName(tile) });
  if (!names.delete("discard")) return "";
  if (names.size === 0) return t("board.ask.discard");
  return t("board.ask.may", { calls: [...names].map((name) => t(`board.call.${name}`)) });
}

/** Why a win that I might expect is barred, else why a riichi is, else "". @param {View} view */
export function obstacle({ obstacles }) {
  const first = obstacles.findLast(({ kind }) => kind !== "riichi") ?? obstacles[0];
  return first ? say(first.text) : "";
}

/** Why a call button is idle. @param {string} name @param {View} view */
export function whyNoCall(name, view) {
  const own = view.obstacles.findLast(({ kind }) => (kind === "riichi" ? kind : "win") === name);
  if (own) return say(own.text);
  const locked = view.players[view.seat]?.riichi && ["chi", "pon", "riichi"].includes(name);
  return locked ? t("board.off.locked") : t(`board.off.${name}`);
}

/** Why a tile may not be the discard now owed. @param {string} tile @param {View} view */
export function whyNoDiscard(tile, view) {
  if (view.barred[tile]) return say(view.barred[tile]);
  return t(view.players[view.seat].riichi ? "board.off.locked" : "board.off.not_tenpai");
}
