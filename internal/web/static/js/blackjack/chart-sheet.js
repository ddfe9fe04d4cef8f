// The grids, with the edge and the open cell beside them.
import { fill, h } from "../dom.js";
import { icon } from "../icon.js";
import { term } from "../term.js";
import { number, t } from "../words.js";
import { cellAt, cellExceptions, cellValues } from "./chart-cell.js";
import { chartGrid, placeKey, placeName } from "./chart-grid.js";
import { valueLabel } from "./rule-book.js";
import { wordedFor } from "./wording.js";

/** @import { ChartAnswer } from "../protocol.js" */
/** @import { Place } from "./chart-grid.js" */
/** @typedef {{rules: import("./rule-book.js").RuleChoice, chart: ChartAnswer}} Side */

/** @param {ChartAnswer} chart @param {string | undefined} side */
function edgeFigure({ ev }, side) {
  const label = term(t(`felt.edge.${ev > 0 ? "player" : "house"}`), t("chart-page.edge_help"));
  return h(
    "p",
    { class: "edge-figure" },
    side && h("b", null, side),
    label,
    h("strong", null, number(Math.abs(ev), "%2")),
  );
}

/** Every rule in full, for the printed page; of a second chart, those that differ. @param {Side} side @param {Side} [base] */
function smallPrint({ rules, chart }, base) {
  const listed = Object.entries(chart.settings).filter(([key, value]) => value !== base?.chart.settings[key]);
  const parts = listed.map(([key, value]) =>
    t("chart-page.named", { title: wordedFor(rules.rules, `blackjack.switch.${key}`), name: valueLabel(key, value) }),
  );
  const title = t(base ? "chart-page.second" : "page.rules");
  return h("p", { class: "chart-small-print" }, h("b", null, title), " ", parts.join(" · "));
}

/**
 * @param {Side[]} sides one chart, or two to compare
 * @param {Place | undefined} opened the cell that is open at first
 * @param {(place: Place | undefined) => void} onopen
 */
export function chartSheet(sides, opened, onopen) {
  const [first, second] = sides;
  const charts = sides.map(({ chart }) => chart);
  const names = second ? [t("chart-page.first"), t("chart-page.second")] : [];
  const panel = h("section", { class: "panel chart-cell", "aria-live": "polite" });
  const grid = chartGrid(first.chart, { other: second?.chart, exceptions: !second, onpick: pick });

  /** @param {Place} [place] */
  function pick(place) {
    open(place)?.scrollIntoView({ block: "nearest" });
    onopen(place);
  }

  /** @param {Place} place */
  function close(place) {
    pick();
    /** @type {HTMLElement} */ (grid.element.querySelector(`[data-cell="${placeKey(place)}"]`)).focus();
  }

  /** @param {Place} [asked] */
  function open(asked) {
    const place = asked && cellAt(first.chart, asked) && asked;
    panel.classList.toggle("open", Boolean(place));
    if (place) {
      const shut = {
        type: "button",
        class: "button quiet square",
        "aria-label": t("chart-page.close"),
        onclick: () => close(place),
      };
      fill(
        panel,
        h("header", null, h("h2", null, placeName(place)), h("button", shut, icon("clear"))),
        h("h3", null, term(t("felt.values"), t("chart-page.values_help"))),
        cellValues(charts, place, names),
        !second && cellExceptions(first.chart, place, first.rules),
      );
    } else fill(panel, h("p", { class: "muted" }, t("chart-page.pick")));
    return grid.light(place);
  }
  open(opened);

  const n = grid.element.querySelectorAll(".differs").length;
  const edges = h(
    "section",
    { class: "panel chart-edges" },
    charts.map((chart, i) => edgeFigure(chart, names[i])),
    second && h("p", { class: "chart-differences" }, n ? t("chart-page.differences", { n }) : t("chart-page.same")),
  );
  return [edges, grid.element, panel, smallPrint(first), second && smallPrint(second, first)];
}
