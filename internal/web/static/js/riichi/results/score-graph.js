import { fill, h, svg } from "../../dom.js";
import { number, t } from "../../words.js";

/**
 * @typedef {object} Step
 * @property {string} name such as "East 2, 1 honba"
 * @property {string} short what fits under the axis
 * @property {number[]} scores by seat
 */

/** Each line has a shape as well as a colour, counted in the order of play from my seat. */
const shapes = ["M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0", "M-4-4h8v8h-8z", "M0-5l5 9h-10z", "M0-5l5 5-5 5-5-5z"];
const margin = { top: 10, right: 22, bottom: 22, left: 60 };

/** The key to a seat's line. @param {number} line from 0, which is mine */
export function lineKey(line) {
  const attributes = { class: "graph-key", viewBox: "-6 -6 12 12", "data-line": line, "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: shapes[line] }));
}

/**
 * Every seat's score through the game, drawn to the size that it is given. A screen reader gets it as a table.
 * @param {Step[]} steps at least two
 * @param {{seat: number, name: string}[]} seats in the order of their lines
 */
export function scoreGraph(steps, seats) {
  const plot = h("div", { class: "graph-plot", "aria-hidden": "true" });
  const watcher = new ResizeObserver(([{ contentRect }]) => {
    if (!plot.isConnected) watcher.disconnect();
    else if (contentRect.width > 0) fill(plot, picture(steps, seats, contentRect));
  });
  watcher.observe(plot);
  return h("figure", { class: "score-graph" }, h("figcaption", null, t("results.graph")), plot, table(steps, seats));
}

/** @param {Step[]} steps @param {{seat: number, name: string}[]} seats @param {DOMRectReadOnly} size */
function picture(steps, seats, { width, height }) {
  const tall = height - margin.top - margin.bottom;
  const scores = steps.flatMap((step) => step.scores);
  const ticks = roundScores(Math.min(...scores), Math.max(...scores), Math.max(3, tall / 32));
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  const gap = (width - margin.left - margin.right) / (steps.length - 1);
  const x = (/** @type {number} */ i) => margin.left + i * gap;
  const y = (/** @type {number} */ score) => margin.top + (tall * (high - score)) / (high - low);

  const grid = ticks.map((score) => [
    svg("line", { x1: margin.left, x2: width - margin.right, y1: y(score), y2: y(score) }),
    svg("text", { x: margin.left - 8, y: y(score) + 4, "text-anchor": "end" }, number(score)),
  ]);
  const every = Math.ceil(40 / gap);
  const labels = steps.map(
    ({ short }, i) => i % every === 0 && svg("text", { x: x(i), y: height - 4, "text-anchor": "middle" }, short),
  );
  const lines = seats.map(({ seat }, line) => {
    const points = steps.map((step, i) => `${x(i)},${y(step.scores[seat])}`);
    const marks = points.map((point) => svg("path", { d: shapes[line], transform: `translate(${point})` }));
    return svg("g", { "data-line": line }, svg("polyline", { points: points.join(" ") }), marks);
  });
  const columns = steps.map((step, i) => {
    const figures = seats.map(({ seat, name }) => `${name} ${number(step.scores[seat])}`);
    const tip = [step.name, ...figures].join(" · ");
    return svg("rect", { x: x(i) - gap / 2, y: margin.top, width: gap, height: tall, "data-tip": tip });
  });
  return svg("svg", { width, height }, grid, labels, lines.toReversed(), columns);
}

/** Evenly spaced round scores that span a range in about so many steps. @param {number} min @param {number} max @param {number} most */
function roundScores(min, max, most) {
  const step = [1, 2, 5, 10, 20, 50].map((n) => n * 1000).find((size) => (max - min) / size <= most - 1) ?? 100_000;
  const first = Math.floor(min / step);
  const last = Math.max(Math.ceil(max / step), first + 1);
  return Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step);
}

/** @param {Step[]} steps @param {{seat: number, name: string}[]} seats */
function table(steps, seats) {
  const head = seats.map(({ name }) => h("th", { scope: "col" }, name));
  const rows = steps.map(({ name, scores }) => {
    const cells = seats.map(({ seat }) => h("td", null, number(scores[seat])));
    return h("tr", null, h("th", { scope: "row" }, name), cells);
  });
  return h("div", { class: "visually-hidden" }, h("table", null, h("tr", null, h("td"), head), rows));
}
