// The panels of cost and of results over time, and the same figures as a table.
import { plot } from "../blackjack/lab-plot.js";
import { h } from "../dom.js";
import { term } from "../term.js";
import { number, t } from "../words.js";
import { clocks, figure, figureEach } from "./amounts.js";
import { costDrawing, resultsDrawing } from "./drawings.js";

/** @import { Progress } from "../protocol.js" */
/** @import { Kind } from "./amounts.js" */

/** @param {Kind} kind @param {Progress} progress */
export function overTime(kind, progress) {
  const cost = panel(t("progress.cost_title"), costDrawing(kind, progress), {
    cost: t("progress.stretch"),
    worth: t("progress.mean"),
  });
  const results = panel(t("progress.results"), resultsDrawing(kind, progress), {
    mean: t("progress.net"),
    worth: t("progress.worth"),
    best: t("progress.expected"),
    gap: t("progress.cost"),
  });
  return [h("div", { class: "progress-pair" }, cost, results), table(kind, progress)];
}

/** Best play, cost and luck, which add up to the result. @param {Kind} kind @param {Progress} progress */
export function luckApart(kind, { expected, cost, luck, net, exact }) {
  /** @param {string} name @param {string} help @param {number} value @param {boolean} known */
  const part = (name, help, value, known) =>
    h("div", null, h("dt", null, term(name, help)), h("dd", null, known ? "" : "≈ ", figure(kind, value, "+")));
  return h(
    "dl",
    { class: "panel progress-sum" },
    part(t("progress.expected"), t("progress.expected_help"), expected, exact),
    part(t("progress.cost"), t("progress.total_cost_help"), -cost, exact),
    part(t("progress.luck"), t("progress.luck_help"), luck, exact),
    part(t("progress.net"), t("progress.net_help"), net, true),
  );
}

/**
 * @param {string} title
 * @param {import("../blackjack/lab-plot.js").Drawing} drawing
 * @param {Record<string, string>} keys the legend's names, by mark
 */
function panel(title, drawing, keys) {
  const { element, draw } = plot(title);
  draw(drawing);
  const legend = Object.entries(keys).map(([key, name]) => h("li", null, h("i", { "data-key": key }), name));
  return h("section", { class: "panel" }, h("h2", null, title), element, h("ul", { class: "plot-legend" }, legend));
}

/** @param {Kind} kind @param {Progress} progress */
function table(kind, { stretches }) {
  const { full } = clocks(stretches);
  const headings = ["when", `rounds.${kind}`, "decisions", "mistakes", "cost_each", "expected", "cost", "luck", "net"];
  const rows = stretches.map((s) => {
    const sums = [s.expected, -s.cost, s.luck, s.net].map((sum) => figure(kind, sum, "+"));
    const cells = [...[s.rounds, s.decisions, s.mistakes].map((count) => number(count)), figureEach(kind, s), ...sums];
    return h(
      "tr",
      null,
      h("th", { scope: "row" }, full.formatRange(s.from, s.to)),
      cells.map((cell) => h("td", null, cell)),
    );
  });
  const head = headings.map((name) => h("th", { scope: "col" }, t(`progress.${name}`)));
  return h(
    "details",
    { class: "progress-figures" },
    h("summary", null, t("progress.figures")),
    h(
      "div",
      { class: "panel", tabindex: 0, role: "group", "aria-label": t("progress.figures") },
      h("table", { class: "progress-table" }, h("thead", null, h("tr", null, head)), h("tbody", null, rows)),
    ),
  );
}
