import { ApiError } from "../../api.js";
import { fill, h } from "../../dom.js";
import { t } from "../../words.js";
import { spoken } from "../table/calls.js";
import { tileFace } from "../tile-art.js";
import { soloBasis } from "./solo.js";

/** @import { RiichiComparison, RiichiLine as Line, RiichiTurn as Turn } from "../../protocol.js" */

/**
 * A finished solo hand, turn by turn, over the coach's play of the same wall. It fills in when the server has played that.
 * @param {import("../table/table.js").Board} board
 */
export function comparison(board) {
  const title = h("h3", null, t("table-coach.comparison"));
  const element = h("section", { class: "comparison" }, title, h("p", { class: "muted" }, t("table-coach.comparing")));
  board.client.read(`/comparison?basis=${soloBasis()}`).then(
    (/** @type {RiichiComparison} */ { mine, coach }) => {
      const parted = mine.turns.findIndex((turn, i) => !sameTurn(turn, coach.turns[i]));
      const summary = parted < 0 ? t("table-coach.same_line") : t("table-coach.parted", { turn: parted + 1 });
      const lines = [line("mine", mine, parted), line("coach", coach, parted)];
      const scroller = { class: "solo-lines", tabindex: 0, role: "group", "aria-label": t("table-coach.comparison") };
      fill(element, title, h("p", { class: "muted" }, summary), h("div", scroller, lines));
    },
    (error) => {
      if (error instanceof ApiError) fill(element, title, h("p", { class: "error" }, error.message));
      else if (!board.signal.aborted) throw error;
    },
  );
  return element;
}

/** @param {Turn} a @param {Turn | undefined} b */
const sameTurn = (a, b) => a.draw === b?.draw && a.call === b.call && a.kind === b.kind && a.discard === b.discard;

/** @param {"mine" | "coach"} whose @param {Line} line @param {number} parted the index of the first turn that differs */
function line(whose, { turns, tenpai, won, points }, parted) {
  const heading = h(
    "header",
    null,
    h("b", null, whose === "mine" ? t("board.place.0") : t("felt.coach")),
    h(
      "strong",
      { "data-won": won > 0 },
      won ? t("table-coach.won", { turn: won, n: points }) : t("table-coach.not_won"),
    ),
    h("span", null, tenpai ? t("table-coach.tenpai", { turn: tenpai }) : t("table-coach.never_tenpai")),
  );
  const legend = h(
    "li",
    { class: "turn-legend", "aria-hidden": "true" },
    ["turn", "drew", "let_go", "shanten"].map((row) => h("span", null, t(`table-coach.row.${row}`))),
  );
  const columns = turns.map((turn, i) => column(turn, i + 1, i === parted));
  return h("div", { class: "solo-line", "data-line": whose }, heading, h("ol", null, legend, columns));
}

/** @param {Turn} turn @param {number} count from 1 @param {boolean} parted */
function column({ draw, call, kind, discard, shanten }, count, parted) {
  const said = kind === "discard" ? call : kind;
  return h(
    "li",
    { class: parted && "parted", "data-shanten": shanten },
    h("span", null, count),
    tileFace(draw),
    discard ? tileFace(discard) : h("span"),
    h("span", { class: "turn-note", "data-said": said !== "" }, said ? t(`board.call.${spoken(said)}`) : shanten),
  );
}
