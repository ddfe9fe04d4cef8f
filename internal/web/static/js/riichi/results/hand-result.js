import { fill, h } from "../../dom.js";
import { segmented } from "../../segmented.js";
import { term } from "../../term.js";
import { number, t } from "../../words.js";
import { meldView } from "../meld-art.js";
import { isSolo } from "../rules-lengths.js";
import { scoreSheet } from "../score-sheet.js";
import { nearSeat } from "../table/centre.js";
import { tileBack, tileFace } from "../tile-art.js";
import { tileRow } from "../tile-row.js";
import { handName } from "./round.js";

/** @import { RiichiResult, RiichiWin } from "../../protocol.js" */
/** @import { View } from "../table/snapshot.js" */
/** @typedef {(seat: number) => string} SeatName */

/**
 * How a hand ended: its win, or why nobody won, beside each seat's change of score.
 * @param {View} view
 * @param {RiichiResult} result
 * @param {SeatName} seatName
 * @returns {import("./screen.js").Page}
 */
export function handResult(view, result, seatName) {
  const page = result.wins.length > 0 ? won(view, result.wins, seatName) : drawn(view, result, seatName);
  return { ...page, note: handName(view), side: !isSolo(view.length) && changes(view, result, seatName) };
}

/** @param {View} view @param {RiichiWin[]} wins @param {SeatName} seatName */
function won(view, wins, seatName) {
  const sheets = wins.map(({ liable, sheet }) => {
    // A sheet's payments know nothing of liability, so a sentence and the score changes stand in for them.
    const liability = liable >= 0 && h("p", null, t("results.liable_text", { name: seatName(liable) }));
    return h("div", { class: "result-main" }, scoreSheet(liability ? { ...sheet, payments: [] } : sheet), liability);
  });
  const stack = h("div", { class: "result-sheets" }, sheets);
  const indicators = h("div", { class: "result-indicators" });

  /** @param {RiichiWin} win */
  function show(win) {
    for (const [i, sheet] of sheets.entries()) sheet.inert = wins[i] !== win;
    fill(indicators, turnedUp("dora", win.sheet.dora), turnedUp("ura", win.sheet.ura));
  }

  const first = wins.find(({ seat }) => seat === view.seat) ?? wins[0];
  show(first);
  if (wins.length === 1) {
    const { by } = first.sheet;
    const title =
      first.seat === view.seat ? t(`results.you_${by}`) : t(`results.they_${by}`, { name: seatName(first.seat) });
    return { kind: by, title, body: stack, indicators };
  }
  const options = wins.map((win, i) => ({ value: String(i), label: seatName(win.seat) }));
  const winners = segmented(t("results.winners"), options, (value) => show(wins[Number(value)]));
  winners.select(String(wins.indexOf(first)));
  return { kind: "double-ron", title: t("results.double_ron"), body: [winners.element, stack], indicators };
}

/** @param {"dora" | "ura"} name @param {string[]} tiles */
function turnedUp(name, tiles) {
  return tiles.length > 0 && [term(t(`calculator.${name}`), t(`calculator.${name}_help`)), tileRow(tiles)];
}

/** @param {View} view @param {RiichiResult} result @param {SeatName} seatName */
function drawn(view, { reason, seats }, seatName) {
  let why = reason;
  if (isSolo(view.length)) why = "solo";
  else if (reason === "exhaustive" && seats.every(({ delta }) => delta === 0)) why = "even";
  const hands = seatsFromMine(view).flatMap((seat) => {
    const { waits } = seats[seat];
    // A solo hand is shown however far it got.
    const shown = why === "solo" && seat === view.seat ? view.hand : seats[seat].shown;
    if (shown.length === 0) return [];
    const melds = view.players[seat].melds.map(({ kind, tiles, added }) =>
      meldView({ kind, tiles: added ? [...tiles, added] : tiles }),
    );
    const hand = h("div", { class: "result-hand" }, tileRow(shown), melds);
    // In tile widths: a kan, its sideways tile and its gap are the widest meld.
    hand.style.setProperty("--width", String(shown.length + melds.length * 4.7));
    const waiting = waits.length > 0 && [t("results.waits"), tileRow(waits)];
    return h(
      "li",
      { class: "baize", "data-seat": seat },
      h("header", null, h("b", null, seatName(seat)), waiting),
      hand,
    );
  });
  const text = h("p", null, t(`results.why_${why}`));
  const body =
    hands.length > 0
      ? [text, h("ul", { class: "result-hands" }, hands)]
      : h("div", { class: "result-why baize" }, reason === "four-winds" ? lastDiscards(view) : faceDown(), text);
  return { kind: reason, title: t(`mahjong.draw.${reason}`), body };
}

const faceDown = () => h("span", { class: "tile-row", "aria-hidden": "true" }, Array.from({ length: 4 }, tileBack));

/** @param {View} view */
function lastDiscards(view) {
  return tileRow(seatsFromMine(view).flatMap((seat) => view.players[seat].river.at(-1)?.tile ?? []));
}

/** The seats in the order of play, from mine. @param {View} view */
export function seatsFromMine(view) {
  return view.players.map((_, i) => (nearSeat(view) + i) % view.players.length);
}

/** @param {View} view @param {RiichiResult} result @param {SeatName} seatName */
function changes(view, result, seatName) {
  const rows = seatsFromMine(view).map((seat) => {
    const { before, delta } = result.seats[seat];
    return h(
      "li",
      { class: seat === view.seat && "mine", "data-seat": seat },
      tileFace(view.players[seat].wind),
      h("span", { class: "result-name" }, seatName(seat)),
      h("b", { class: "result-delta", "data-sign": Math.sign(delta) }, delta === 0 ? "±0" : number(delta, "+")),
      h("span", { class: "result-score" }, number(before + delta)),
      h("small", null, role(result, seat)),
    );
  });
  return h("ul", { class: "result-changes", "aria-label": t("results.changes") }, rows);
}

/** A word for a seat's part in the result, or "". @param {RiichiResult} result @param {number} seat */
function role({ wins, reason, seats }, seat) {
  const own = wins.find((win) => win.seat === seat);
  if (own) return t(`calculator.by_${own.sheet.by}`);
  if (wins.some(({ liable }) => liable === seat)) return t("results.liable");
  if (wins.some(({ from }) => from === seat)) return t("results.dealt_in");
  if (seats[seat].nagashi) return t("score.limit.mangan");
  if (reason !== "exhaustive") return "";
  return seats[seat].tenpai ? t("results.tenpai") : t("results.noten");
}
