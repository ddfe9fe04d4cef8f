import { h } from "../../dom.js";
import { t } from "../../words.js";
import { meldName } from "../meld-art.js";
import { arrange, dress } from "./pieces.js";

/** @import { Piece, Pieces, Spot } from "./pieces.js" */
/** @import { Meld, Player } from "./snapshot.js" */

const riverWidth = 6;
/** The last row runs on, as it does on a real table. */
const riverRows = 3;

/**
 * What the seat needs to know of the others.
 * @typedef {object} Surroundings
 * @property {(seat: number) => Spot | undefined} lastDiscard
 * @property {(seat: number) => string} seatName
 */

/**
 * One seat's river and melds, and the backs of its hand unless it is mine.
 * @param {Pieces} pieces
 * @param {number} place 0 is mine, and the others follow in turn order
 */
export function seatTiles(pieces, place) {
  const turn = place * -90;
  /** @type {{hand: Piece[], river: Piece[], melds: Piece[][]}} */
  const held = { hand: [], river: [], melds: [] };
  const rows = Array.from({ length: riverRows }, () => h("div", { class: "line" }));
  const river = h("div", { class: "river", role: "group" }, rows);
  const hand = h("div", { class: "line", role: "img" });
  const melds = h("div", { class: "melds" });
  const element = h("div", { class: "seat", "data-place": place }, river);
  if (place > 0) element.append(h("div", { class: "seat-edge" }, hand, melds));
  element.style.setProperty("--place", String(place));

  /** @param {Player} seat @param {string[]} shown its tiles, if they have been turned up @param {Spot} wall */
  function drawHand(seat, shown, wall) {
    const tiles = shown.length > 0 ? shown : Array(seat.concealed).fill("");
    // A discard from the hand leaves a gap in its middle, which the drawn tile then closes.
    const fromHand = seat.river.length > held.river.length && !seat.river.at(-1)?.drawn;
    if (fromHand) held.hand.push(...held.hand.splice(held.hand.length >> 1, 1));
    held.hand = pieces.line(held.hand, tiles, turn, () => (shown.length > 0 ? undefined : wall));
    const apart = shown.length > 0 ? shown.length > seat.shown.length : seat.drawn;
    arrange(
      hand,
      held.hand.map((piece, i) => dress(piece, { drawn: apart && i === tiles.length - 1 })),
    );
    hand.role = shown.length > 0 ? "group" : "img";
    hand.ariaLabel = t("board.concealed", { n: tiles.length });
  }

  /** @param {Player} seat @param {Surroundings} around */
  function drawMelds(seat, { lastDiscard, seatName }) {
    for (const gone of held.melds.splice(seat.melds.length)) pieces.line(gone, [], turn);
    const lines = seat.melds.map((meld, m) => {
      const lying = meldLayout(meld);
      const source = (/** @type {number} */ i) => (i === meld.sideways ? lastDiscard(meld.from) : undefined);
      const tiles = lying.map(({ tile }) => tile);
      held.melds[m] = pieces.line(held.melds[m] ?? [], tiles, turn, held.melds[m] ? undefined : source);
      const name = meldName({ kind: meld.kind, tiles: meld.added ? [...meld.tiles, meld.added] : meld.tiles });
      const label = meld.kind === "ankan" ? name : t("board.fed", { meld: name, who: seatName(meld.from) });
      const line = melds.children[m] ?? h("div", { class: "line meld-line", role: "img" });
      line.setAttribute("aria-label", label);
      line.setAttribute("data-tip", label);
      arrange(
        line,
        held.melds[m].map((piece, i) => dress(piece, { sideways: lying[i].sideways, stacked: lying[i].stacked })),
      );
      return line;
    });
    arrange(melds, lines);
  }

  /** @param {Player} seat @param {boolean} latest its last discard is the one on offer @param {string} name */
  function drawRiver(seat, latest, name) {
    const tiles = seat.river.map(({ tile }) => tile);
    held.river = pieces.line(held.river, tiles, turn);
    const laid = seat.river.map(({ drawn, riichi, called }, i) => {
      const marks = { shaded: drawn, sideways: riichi, called, latest: latest && i === tiles.length - 1 };
      const piece = dress(held.river[i], marks);
      const notes = [drawn && "drawn", riichi && "riichi", called && "called"].filter(Boolean);
      if (notes.length > 0) piece.dataset.tip = notes.map((note) => t(`board.mark.${note}`)).join(" ");
      return piece;
    });
    rows.forEach((row, r) => {
      arrange(row, laid.slice(r * riverWidth, r < riverRows - 1 ? (r + 1) * riverWidth : undefined));
    });
    river.ariaLabel = t("board.river", { who: name });
  }

  return { element, melds, drawHand, drawMelds, drawRiver, lastDiscard: () => held.river.at(-1)?.from };
}

/**
 * A meld's tiles from its owner's left. A concealed kan has its ends face down, and shows a red five.
 * @param {Meld} meld
 * @returns {{tile: string, sideways?: boolean, stacked?: boolean}[]}
 */
function meldLayout({ kind, tiles, sideways, added }) {
  if (kind === "ankan") return ["", ...tiles.toSorted().slice(0, 2), ""].map((tile) => ({ tile }));
  const lying = tiles.map((tile, i) => ({ tile, sideways: i === sideways, stacked: false }));
  return added ? lying.toSpliced(sideways + 1, 0, { tile: added, sideways: true, stacked: true }) : lying;
}
