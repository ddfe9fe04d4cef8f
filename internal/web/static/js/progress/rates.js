// Riichi's rates beside strong players', and the places taken. Each says how much it is taken over.
import { h, svg } from "../dom.js";
import { number, t } from "../words.js";

/** @import { Rate, Rates } from "../protocol.js" */

/** @param {Rates} rates */
export function ratePanels(rates) {
  return h("div", { class: "progress-pair rates" }, besideStrong(rates), places(rates));
}

/** @param {Rates} rates */
function besideStrong({ hands, mean_win }) {
  const title = (/** @type {string | false} */ sample) => heading(t("progress.rates"), sample);
  if (hands.length === 0) return h("section", { class: "panel" }, title(false), note(t("progress.no_rates")));
  const most = Math.max(0.5, ...hands.map(({ range = [] }) => range[1]));
  const rows = hands.map((rate) => {
    const [low, high] = rate.range ?? [];
    const detail = `${number(low, "%0")}–${number(high, "%0")} · ${t(`progress.versus.${rate.versus}`)}`;
    return row(rate, "%1", detail, gauge(rate, most));
  });
  if (mean_win) {
    const most = Math.max(10_000, mean_win.value);
    rows.push(row(mean_win, ".0", t("progress.n_wins", { n: mean_win.of }), gauge(mean_win, most)));
  }
  const head = ["you", "strong"].map((name) => h("th", { scope: "col" }, t(`progress.${name}`)));
  const legend = ["you", "range", "strong"].map((key) =>
    h("li", null, h("i", { "data-key": key }), t(`progress.${key}`)),
  );
  return h(
    "section",
    { class: "panel" },
    title(t("progress.n_hands", { n: hands[0].of })),
    h(
      "table",
      { class: "progress-table" },
      h("thead", null, h("tr", null, h("td"), h("td"), head)),
      h("tbody", null, rows),
    ),
    h("ul", { class: "plot-legend" }, legend),
    note(t("progress.strong_source")),
  );
}

/** @param {Rate} rate @param {string} format @param {string} detail @param {SVGElement} picture */
function row({ name, value, strong = 0 }, format, detail, picture) {
  return h(
    "tr",
    { "data-rate": name },
    h("th", { scope: "row" }, t(`progress.rate.${name}`), h("small", null, detail)),
    h("td", { class: "rate-picture" }, picture),
    h("td", null, h("strong", null, number(value, format))),
    h("td", null, number(strong, format)),
  );
}

/** A dot for the rate, in a band for its range, and a tick for strong players'. @param {Rate} rate @param {number} most */
function gauge({ value, range, strong = 0 }, most) {
  const at = (/** @type {number} */ x) => `${(100 * x) / most}%`;
  return svg(
    "svg",
    { class: "rate-gauge", "aria-hidden": "true" },
    svg("line", { class: "rate-track", x2: "100%", y1: 12, y2: 12 }),
    range &&
      svg("rect", { class: "rate-range", x: at(range[0]), width: at(range[1] - range[0]), y: 6, height: 12, rx: 3 }),
    svg("line", { class: "rate-strong", x1: at(strong), x2: at(strong), y2: 24 }),
    svg("circle", { class: "rate-mine", cx: at(value), cy: 12, r: 5 }),
  );
}

/** @param {Rates} rates */
function places({ places, mean_place, solo_win }) {
  const most = Math.max(0.4, ...places.map(({ value }) => value));
  const rows = places.map(({ name, value, of }) => {
    const bar = svg("rect", { class: "rate-mine", width: `${(100 * value) / most}%`, y: 4, height: 16, rx: 3 });
    return h(
      "tr",
      { "data-rate": name },
      h("th", { scope: "row" }, t(`progress.rate.${name}`)),
      h("td", { class: "rate-picture" }, svg("svg", { class: "rate-gauge", "aria-hidden": "true" }, bar)),
      h("td", null, h("strong", null, number(value, "%0"))),
      h("td", null, number(Math.round(value * of))),
    );
  });
  const [low, high] = mean_place?.range ?? [];
  return h(
    "section",
    { class: "panel" },
    heading(t("progress.places"), mean_place ? t("progress.n_games", { n: mean_place.of }) : false),
    mean_place && h("table", { class: "progress-table" }, h("tbody", null, rows)),
    note(mean_place ? t("progress.place_range", { mean: mean_place.value, low, high }) : t("progress.no_places")),
    solo_win && [
      heading(t("progress.rate.solo_win"), t("progress.n_hands", { n: solo_win.of })),
      h("strong", { "data-rate": solo_win.name }, number(solo_win.value, "%1")),
    ],
  );
}

/** @param {string} title @param {string | false} sample */
function heading(title, sample) {
  return h("h2", null, title, sample && [" ", h("span", { class: "progress-sample" }, sample)]);
}

/** @param {string} text */
function note(text) {
  return h("p", { class: "progress-note" }, text);
}
