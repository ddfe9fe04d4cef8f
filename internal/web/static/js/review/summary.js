import { h } from "../dom.js";
import { verdictLine } from "../table/grade.js";
import { term } from "../term.js";
import { t } from "../words.js";
import { gradingProgress } from "./backlog.js";
import { fortuneOf } from "./wording.js";

/** @import { PastGame, Timeline } from "../protocol.js" */
/** @typedef {import("./reviewer.js").Reviewer<any>} Reviewer */

const mistakesListed = 3;

/**
 * A game's result, split into what was to be expected, what the decisions cost and what luck gave; and its worst mistakes.
 * @param {Timeline} line
 * @param {Reviewer} reviewer
 * @param {(position: import("./cursor.js").Position) => void} go
 */
export function summary({ game, rounds }, reviewer, go) {
  const { kind, amount, roundName } = reviewer;
  if (game.waiting > 0) return h("div", { class: "summary" }, gradingProgress(game));
  const worst = rounds
    .flatMap(({ number, label, marks }) => marks.map((mark) => ({ mark, name: roundName(number, label).full })))
    .filter(({ mark }) => mark.mistake)
    .sort((a, b) => b.mark.cost - a.mark.cost)
    .slice(0, mistakesListed)
    .map(({ mark, name }) =>
      h(
        "button",
        { type: "button", onclick: () => go(mark) },
        verdictLine(mark.grade, name),
        h("b", null, amount(-mark.cost)),
      ),
    );
  const counts = { n: game.decisions, mistakes: game.mistakes };
  return h(
    "div",
    { class: "summary" },
    h("p", { class: "summary-count" }, t(game.mistakes > 0 ? "replay.counts" : "replay.flawless", counts)),
    reckoning(game, reviewer),
    h("p", { class: "summary-note" }, t(reviewer.exact ? "replay.exact" : "replay.estimate")),
    worst.length > 0 && h("div", { class: "summary-worst" }, h("h3", null, t("replay.worst")), worst),
    game.counted &&
      game.mistakes > 0 &&
      h("a", { class: "button primary", href: `/${kind}/drill?drill=mistakes` }, t("replay.drill")),
  );
}

/**
 * Each bar starts where the last one ended, so that the three parts are seen to add up to the result.
 * @param {PastGame} game
 * @param {Reviewer} reviewer
 */
function reckoning({ expected, cost, luck, net }, { kind, amount, exact }) {
  const parts = [
    { name: "expected", from: 0, size: expected, help: t(`replay.expected_help.${kind}`) },
    { name: "decisions", from: expected, size: -cost, help: t("replay.cost_help") },
    { name: "luck", from: expected - cost, size: luck, help: t("replay.luck_help") },
    { name: "result", from: 0, size: net, help: t(`replay.result_help.${kind}`) },
  ];
  const ends = [0, expected, expected - cost, net];
  const low = Math.min(...ends);
  const span = Math.max(...ends) - low || 1;
  const rows = parts.map(({ name, from, size, help }) => {
    const track = h("span", { class: "option-track" }, h("i"));
    track.style.setProperty("--zero", String(-low / span));
    track.style.setProperty("--from", String((Math.min(from, from + size) - low) / span));
    track.style.setProperty("--size", String(Math.abs(size) / span));
    return h(
      "li",
      { "data-part": name, "data-fortune": fortuneOf(size) },
      h("span", null, term(t(`replay.part.${name}`), help)),
      h("b", null, !exact && name !== "result" && "≈ ", amount(size, "+")),
      track,
    );
  });
  return h("ul", { class: "reckoning" }, rows);
}
