import { fill, h, setAttributes } from "../../dom.js";
import { number, t } from "../../words.js";

/** @import { Player, View } from "./snapshot.js" */

/** Such as "East 1". @param {View} view */
export const roundName = ({ wind, number }) => t(`mahjong.round.${wind}`, { number });

/** The seat at the bottom of the screen: mine, or for a spectator the first. @param {View} view */
export const nearSeat = ({ seat }) => Math.max(seat, 0);

/** A seat's wind; the dealer's is round and red. @param {Player} player */
export function windMark({ wind }) {
  return h("span", { class: wind === "1z" ? "wind dealer" : "wind" }, t(`board.wind.${wind}`));
}

/** A short figure whose meaning is its name and its tooltip. @param {string} meaning */
const explained = (meaning) => ({ role: "img", "aria-label": meaning, "data-tip": meaning });

/** The box in the middle of the table: the round and its sticks, and on each side a seat's wind and score. */
export function tableCentre() {
  const round = h("b", { class: "centre-round" });
  const left = h("span", { class: "centre-left" });
  const sticks = h("span", { class: "centre-sticks" });
  const sides = [0, 1, 2, 3].map((place) => {
    const side = h("div", { class: "seat-score", "data-place": place });
    side.style.setProperty("--place", String(place));
    return side;
  });

  /** @param {View} view @param {(seat: number) => string} seatName */
  function draw(view, seatName) {
    fill(round, roundName(view));
    fill(left, h("span", { class: "term", "data-tip": t("board.left_help") }, t("board.left", { n: view.tiles_left })));
    fill(
      sticks,
      h("span", explained(t("board.sticks", { n: view.sticks })), h("i", { class: "stick" }), view.sticks),
      h("span", explained(t("board.honba", { n: view.honba })), h("i", { class: "stick honba" }), view.honba),
    );
    sides.forEach((side, place) => {
      const seat = (nearSeat(view) + place) % sides.length;
      const player = view.players[seat];
      const meaning = t("board.score", {
        who: seatName(seat),
        wind: t(`mahjong.wind.${player.wind}`),
        n: player.score,
      });
      setAttributes(side, { hidden: player.absent, "aria-current": !view.result && view.turn === seat && "true" });
      fill(
        side,
        h("span", explained(meaning), windMark(player), number(player.score)),
        player.riichi && h("i", { class: "stick" }),
      );
    });
  }

  return { element: h("div", { class: "centre" }, sides, round, left, sticks), draw };
}
