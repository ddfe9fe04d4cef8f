// The two pictures of play over time, for the frame in lab-plot.js.
import { shortNumber } from "../blackjack/lab-drawings.js";
import { roundScale } from "../blackjack/lab-plot.js";
import { svg } from "../dom.js";
import { number, t } from "../words.js";
import { clocks, costEach, counts, figure, figureEach, withUnit } from "./amounts.js";

/** @import { Drawing } from "../blackjack/lab-plot.js" */
/** @import { Progress, Stretch } from "../protocol.js" */
/** @import { Kind } from "./amounts.js" */

const widestBar = 0.08;

/** A bar for each stretch, and a line at the mean. @param {Kind} kind @param {Progress} progress @returns {Drawing} */
export function costDrawing(kind, progress) {
  const { stretches } = progress;
  const costs = stretches.map(costEach);
  const { values, step, y } = roundScale(0, Math.max(...costs) || (kind === "blackjack" ? 0.1 : 100), 5);
  const x = (/** @type {number} */ i) => (i + 0.5) / stretches.length;
  const width = Math.min(0.76 / stretches.length, widestBar);
  const bars = costs.map((cost, i) =>
    svg("rect", { class: "plot-cost", x: x(i) - width / 2, y: y(cost), width, height: 1 - y(cost) }),
  );
  const mean = y(costEach(progress));
  const { full } = clocks(stretches);
  return {
    marks: [...bars, svg("line", { class: "plot-worth", x2: 1, y1: mean, y2: mean })],
    up: values.map((value) => ({ at: y(value), label: tick(value, step) })),
    across: timeTicks(stretches, x),
    points: stretches.map((stretch, i) => ({
      at: x(i),
      reading: t("progress.cost_reading", {
        when: full.formatRange(stretch.from, stretch.to),
        cost: withUnit(kind, figureEach(kind, stretch)),
        ...counts(stretch),
      }),
    })),
    rest: stretches.length - 1,
    axis: t("progress.axis"),
  };
}

/**
 * Three running totals. Cost is the gap from best play to the person's, and luck the gap from there to the result.
 * @param {Kind} kind @param {Progress} progress @returns {Drawing}
 */
export function resultsDrawing(kind, { stretches }) {
  const running = (/** @type {(stretch: Stretch) => number} */ part) =>
    stretches.reduce((sums, stretch, i) => sums.concat(sums[i] + part(stretch)), [0]);
  const [net, expected, worth] = [
    running((s) => s.net),
    running((s) => s.expected),
    running((s) => s.expected - s.cost),
  ];
  const all = [...net, ...expected, ...worth];
  const { values, step, y } = roundScale(Math.min(...all), Math.max(...all), 5);
  const trace = (/** @type {number[]} */ line) => line.map((value, i) => `${i / stretches.length},${y(value)}`);
  const x = (/** @type {number} */ i) => (i + 1) / stretches.length;
  const { full } = clocks(stretches);
  return {
    marks: [
      svg("polygon", { class: "plot-gap", points: [...trace(expected), ...trace(worth).reverse()].join(" ") }),
      svg("line", { class: "plot-zero", x2: 1, y1: y(0), y2: y(0) }),
      svg("polyline", { class: "plot-best", points: trace(expected).join(" ") }),
      svg("polyline", { class: "plot-worth", points: trace(worth).join(" ") }),
      svg("polyline", { class: "plot-mean", points: trace(net).join(" ") }),
    ],
    up: values.map((value) => ({ at: y(value), label: tick(value, step) })),
    across: timeTicks(stretches, (i) => (i + 0.5) / stretches.length),
    points: stretches.map(({ to }, i) => ({
      at: x(i),
      reading: t("progress.results_reading", {
        when: full.format(to),
        net: figure(kind, net[i + 1], "+"),
        worth: figure(kind, worth[i + 1], "+"),
        expected: figure(kind, expected[i + 1], "+"),
      }),
    })),
    rest: stretches.length - 1,
    axis: t("progress.axis"),
  };
}

/** @param {number} value @param {number} step */
function tick(value, step) {
  if (Math.abs(value) >= 10_000) return shortNumber(value).replace("-", "−");
  return number(value, `.${Math.min(Math.max(0, Math.ceil(-Math.log10(step))), 9)}`);
}

/** Three at most, which fit a phone. @param {Stretch[]} stretches @param {(i: number) => number} x */
function timeTicks(stretches, x) {
  const { tick } = clocks(stretches);
  return [1 / 6, 1 / 2, 5 / 6]
    .map((share) => Math.floor(share * stretches.length))
    .map((i) => ({ at: x(i), label: tick.format(stretches[i].from) }))
    .filter(({ label }, i, ticks) => label !== ticks[i - 1]?.label);
}
