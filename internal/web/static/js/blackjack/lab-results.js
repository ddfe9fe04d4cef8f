// A simulation's figures and plots. Their elements stay in place while the numbers settle.
import { fill, h } from "../dom.js";
import { term } from "../term.js";
import { number, t } from "../words.js";
import { bankrollDrawing, countDrawing } from "./lab-drawings.js";
import { plot } from "./lab-plot.js";

/** @import { SimAnswer } from "../protocol.js" */

const unknown = "—";

/** A figure that exists only for a winning game. @param {number | undefined} x @param {string} format @param {string} note */
function ifWinning(x, format, note) {
  return x ? [number(x, format), note] : [unknown, t("lab.no_edge")];
}

/** Each figure, and the line under it. @type {Record<string, (answer: SimAnswer) => string[]>} */
const FIGURES = {
  return: ({ ev, se }) => [`${number(100 * ev, "+.2")} ± ${number(100 * se, ".2")}`, t("lab.note.return")],
  edge: ({ edge, average_bet }) => [number(edge, "+%2"), t("lab.note.edge", { bet: average_bet })],
  sd: ({ sd }) => [number(sd, ".2"), t("lab.note.sd")],
  n0: ({ n0 }) => ifWinning(n0, ".0", t("lab.note.n0")),
  score: ({ score }) => ifWinning(score, ".1", t("lab.note.score")),
  ruin: ({ risk_of_ruin, bankroll }) => [number(risk_of_ruin, "%1"), t("lab.note.ruin", { bankroll })],
  trip: ({ trip }) => [number(trip.risk, "%1"), t("lab.note.trip", { rounds: trip.rounds })],
  needed: ({ bankroll_needed, risk }) => ifWinning(bankroll_needed, ".0", t("lab.note.needed", { risk })),
};

/** @param {string} name @param {string[]} keys the marks that its legend explains */
function plotPanel(name, keys) {
  const title = t(`lab.plot.${name}`);
  const { element, draw } = plot(title);
  const sample = (/** @type {string} */ key) => h("li", null, h("i", { "data-key": key }), t(`lab.key.${key}`));
  const body = h("div", { class: "plot-body" }, element, h("ul", { class: "plot-legend" }, keys.map(sample)));
  const empty = h("p", { class: "plot-empty muted" });
  const heading = h("h2", null, term(title, t(`lab.plot_help.${name}`)));
  return {
    element: h("section", { class: "panel", "data-plot": name }, heading, body, empty),
    /** @param {import("./lab-plot.js").Drawing | undefined} drawing @param {string} [why] there is none */
    show(drawing, why) {
      body.hidden = !drawing?.points.length;
      empty.hidden = !body.hidden;
      fill(empty, why);
      if (drawing) draw(drawing);
    },
  };
}

export function labResults() {
  const figures = Object.entries(FIGURES).map(([name, read]) => {
    const [value, note] = [h("strong"), h("small")];
    const label = h("dt", null, term(t(`lab.figure.${name}`), t(`lab.figure_help.${name}`)));
    return { read, value, note, element: h("div", { "data-figure": name }, label, h("dd", null, value, note)) };
  });
  const bankroll = plotPanel("bankroll", ["mean", "band", "trip", "ruin"]);
  const counts = plotPanel("counts", ["whisker", "out"]);

  /** Without an answer, everything is blank. @param {SimAnswer} [answer] */
  function show(answer) {
    for (const { read, value, note } of figures) {
      const [figure, line] = answer ? read(answer) : [unknown, ""];
      fill(value, figure);
      fill(note, line);
    }
    bankroll.show(answer && bankrollDrawing(answer));
    counts.show(answer && countDrawing(answer), answer && t("lab.no_count"));
  }
  show();

  const list = h(
    "dl",
    { class: "panel sim-figures" },
    figures.map(({ element }) => element),
  );
  return { element: h("div", { class: "sim-results" }, list, bankroll.element, counts.element), show };
}
