import { h } from "../../dom.js";
import { term } from "../../term.js";
import { number, t } from "../../words.js";
import { downloads } from "./downloads.js";
import { seatsFromMine } from "./hand-result.js";
import { handName, shortHandName } from "./round.js";
import { lineKey, scoreGraph } from "./score-graph.js";

/**
 * How the game ended: the places, the way there, and the record.
 * @param {import("../table/snapshot.js").View} view
 * @param {import("../../protocol.js").RiichiFinal} final
 * @param {import("../table/table.js").Board} board
 * @returns {import("./screen.js").Page}
 */
export function standings(view, { places, scores, results }, board) {
  const seats = seatsFromMine(view).map((seat, line) => ({ seat, line, name: board.seatName(seat) }));
  const rows = seats
    .toSorted((a, b) => places[a.seat] - places[b.seat])
    .map(({ seat, line, name }) =>
      h(
        "tr",
        { class: seat === view.seat && "mine" },
        h("td", null, h("span", { class: "standings-place", "data-place": places[seat] }, places[seat])),
        h("th", { scope: "row" }, lineKey(line), name),
        h("td", null, number(scores[seat])),
        h("td", { "data-sign": Math.sign(results[seat]) }, h("b", null, number(results[seat], "+.1"))),
      ),
    );
  const result = term(t("results.result"), t("results.result_help"));
  const head = [t("results.place"), t("results.player"), t("results.score"), result].map((title) =>
    h("th", { scope: "col" }, title),
  );
  const table = h("table", { class: "standings" }, h("thead", null, h("tr", null, head)), h("tbody", null, rows));
  const steps = view.history.map((hand, i) => ({
    name: i === 0 ? t("results.start") : handName(hand),
    short: i === 0 ? t("results.start") : shortHandName(hand),
    scores: hand.scores,
  }));
  const error = h("p", { class: "error", role: "alert" });
  const practice = h("span", { class: "standings-practice" }, term(t("results.practice"), t("results.practice_help")));
  const seated = view.seat >= 0;
  return {
    kind: "standings",
    title: seated
      ? t(`results.finished_${places[view.seat]}`)
      : t("riichi-company.wins_game", { name: board.seatName(places.indexOf(1)) }),
    note: [view.practice && practice, t(`mahjong.length.${view.length}`)],
    body: [table, error],
    side: scoreGraph(steps, seats),
    extras: seated && downloads(board, error),
  };
}
