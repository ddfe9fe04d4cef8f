// The strategy chart as a map of what each cell has cost. A disc's size says what its colour does.
import { placeKey, placeName, rowLabel, upText } from "../blackjack/chart-grid.js";
import { fill, h, setAttributes } from "../dom.js";
import { arrowKeys } from "../riichi/arrow-keys.js";
import { term } from "../term.js";
import { t } from "../words.js";
import { counts, drillAddress, figure, withUnit } from "./amounts.js";

/** @import { HeatCell, HeatMap } from "../protocol.js" */

/** @param {HeatMap} map */
export function heatMap({ ups, rows, insurance }) {
  const reading = h("p", { class: "heat-reading" }, t("progress.heat_pick"));
  /** @type {{button: HTMLElement, cost: number}[]} */
  const made = [];

  /** @param {string} key @param {string} place @param {HeatCell} sums */
  function cell(key, place, sums) {
    const cost = withUnit("blackjack", figure("blackjack", sums.cost));
    const text = sums.decisions
      ? t("progress.heat_reading", { place, cost, ...counts(sums) })
      : `${place}: ${t("progress.heat_unmet")}`;
    const button = h("button", {
      type: "button",
      class: "heat-cell",
      "data-cell": key,
      "data-heat": sums.decisions > 0 && sums.heat,
      "aria-label": text,
      "data-tip": text,
    });
    button.addEventListener("click", () => {
      for (const other of made) setAttributes(other.button, { "aria-current": other.button === button && "true" });
      const href = sums.topic && drillAddress("blackjack", sums.topic);
      fill(reading, h("span", null, text), href ? h("a", { class: "button", href }, t("progress.drill_it")) : null);
    });
    made.push({ button, cost: sums.cost });
    return button;
  }

  /** @param {string} kind */
  function grid(kind) {
    const part = rows.filter((row) => row.kind === kind);
    const buttons = part.map(({ hand, cells }) =>
      ups.map((up, i) => cell(placeKey({ kind, hand, up }), placeName({ kind, hand, up }), cells[i])),
    );
    arrowKeys(buttons);
    const head = ups.map((up) => h("th", { scope: "col" }, upText(up)));
    const lines = part.map((row, y) => {
      const cells = buttons[y].map((button) => h("td", null, button));
      return h("tr", null, h("th", { scope: "row" }, rowLabel(row)), cells);
    });
    const name = term(t(`chart-page.kind.${kind}`), t(`chart-page.kind_help.${kind}`));
    return h(
      "table",
      null,
      h("caption", null, name, h("small", null, t("chart-page.up_card"))),
      h("thead", null, h("tr", null, h("td"), head)),
      h("tbody", null, lines),
    );
  }

  const grids = ["hard", "soft", "pair"].map(grid);
  const insured = t("blackjack.switch.insurance");
  const key = (/** @type {number | false} */ heat) => h("i", { class: "heat-cell", "data-heat": heat });
  const section = h(
    "section",
    { class: "panel" },
    h("h2", null, t("progress.heat")),
    h("div", { class: "heat-grids" }, grids),
    h(
      "div",
      { class: "heat-foot" },
      h("p", null, insured, cell("insurance", insured, insurance)),
      h(
        "ul",
        { class: "plot-legend" },
        h("li", null, key(false), t("progress.heat_unmet")),
        h("li", null, key(0), t("progress.heat_clean")),
        h("li", null, [1, 2, 3, 4].map(key), t("progress.heat_hot")),
      ),
    ),
    reading,
  );
  const worst = made.reduce((a, b) => (b.cost > a.cost ? b : a));
  if (worst.cost > 0) worst.button.click();
  return section;
}
