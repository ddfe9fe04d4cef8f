import { fill, h } from "../../dom.js";
import { term } from "../../term.js";
import { t } from "../../words.js";
import { tileName } from "../tile-art.js";
import { nearSeat, tableCentre, windMark } from "./centre.js";
import { arrange, dress } from "./pieces.js";
import { seatTiles } from "./seat.js";

/** @import { Piece, Pieces, Spot } from "./pieces.js" */
/** @import { ExposedPlayer, View } from "./snapshot.js" */

/** The dead wall has room for this many dora indicators. */
const mostIndicators = 5;

/** A hand as others see it. @param {ExposedPlayer} player @returns {string[]} */
const exposed = ({ shown, concealed }) => (shown.length > 0 ? shown : Array(concealed).fill(""));

/**
 * All the tiles of a view, around the centre.
 * @param {Pieces} pieces
 * @param {(tiles: string[], drawn: string, wall: Spot) => void} drawMine lays out my concealed tiles
 * @param {(seat: number) => string} seatName
 * @param {HTMLElement[]} [badges] by seat, to stand for a person's name
 */
export function tablePond(pieces, drawMine, seatName, badges = []) {
  const centre = tableCentre();
  const seats = [0, 1, 2, 3].map((place) => ({
    ...seatTiles(pieces, place),
    plate: h("div", { class: "nameplate", "data-place": place }),
  }));
  const square = h(
    "div",
    { class: "pond-square" },
    seats.slice(1).map(({ plate }) => plate),
    centre.element,
    seats.map(({ element }) => element),
  );
  const doraLabel = term(t("board.indicators"), "");
  const doraLine = h("div", { class: "line" });
  /** @type {Piece[]} */
  let indicators = [];

  /** @param {View} view @param {Spot} wall */
  function layOut(view, wall) {
    const at = (/** @type {number} */ seat) => seats[(seat - nearSeat(view) + seats.length) % seats.length];
    const faces = Array.from({ length: mostIndicators }, (_, i) => view.indicators[i] ?? "");
    indicators = pieces.line(indicators, faces, 360);
    arrange(
      doraLine,
      indicators.map((piece) => dress(piece)),
    );
    // A called tile leaves the river as the river was, so the rivers come last.
    view.players.forEach((/** @type {ExposedPlayer} */ player, seat) => {
      const tsumo = view.result?.wins.find((win) => win.seat === seat && win.from === seat);
      const drawn = tsumo?.sheet.win ?? player.drawn_tile;
      if (seat === view.seat) drawMine(view.hand, view.drawn, wall);
      else if (seat === nearSeat(view)) drawMine(exposed(player), drawn ?? "", wall);
      else at(seat).drawHand(player, drawn ? [...player.shown, drawn] : player.shown, wall);
      at(seat).drawMelds(player, { lastDiscard: (from) => at(from).lastDiscard(), seatName });
    });
    view.players.forEach((player, seat) => {
      const latest = seat === view.turn && view.offered !== "" && player.river.at(-1)?.tile === view.offered;
      const { drawRiver, plate } = at(seat);
      drawRiver(player, latest, seatName(seat));
      const level = view.length !== "solo-silent" && player.level;
      plate.hidden = player.absent;
      fill(
        plate,
        windMark(player),
        player.riichi && h("span", { class: "in-riichi" }, t("board.call.riichi")),
        h("span", null, level ? t(`mahjong.level.${level}`) : (badges[seat] ?? seatName(seat))),
      );
    });
  }

  /** @param {View} view @param {boolean} moving */
  function draw(view, moving) {
    const wall = { box: moving ? square.getBoundingClientRect() : new DOMRect(), angle: 0 };
    centre.draw(view, seatName);
    doraLabel.dataset.tip = t("board.indicators_help", { tiles: view.dora.map(tileName) });
    pieces.draw(() => layOut(view, wall), view.dora, moving);
  }

  /** Clears the tiles away, so that the next drawing deals them. @param {View} view */
  function sweep(view) {
    const players = view.players.map((player) => ({ ...player, concealed: 0 }));
    draw({ ...view, hand: [], drawn: "", indicators: [], players }, false);
  }

  return {
    element: h("div", { class: "pond" }, square),
    indicators: h("div", { class: "indicators" }, doraLabel, doraLine),
    myPlate: seats[0].plate,
    myMelds: seats[0].melds,
    square,
    draw,
    sweep,
  };
}
