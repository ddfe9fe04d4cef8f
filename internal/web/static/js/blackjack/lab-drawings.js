// The lab's two pictures: the bankroll over a trip, and the edge at each count.
import { svg } from "../dom.js";
import { language, number, t } from "../words.js";
import { roundScale } from "./lab-plot.js";

/** @import { SimAnswer } from "../protocol.js" */
/** @import { Drawing } from "./lab-plot.js" */

/** Rarer counts are too noisy to draw. */
const leastShare = 0.002;
const mostCountLabels = 9;

/** Such as "100M", or "1億". @param {number} x */
export function shortNumber(x) {
  return x.toLocaleString(language(), { notation: "compact", maximumSignificantDigits: 3 });
}

/** @param {SimAnswer} answer @returns {Drawing} */
export function bankrollDrawing({ bankroll, trip: { rounds, bands = [], paths = [] } }) {
  /** The line so many standard deviations from the mean. @param {number} sds */
  const line = (sds) => bands.map(({ mean, sd }) => Math.max(0, mean + sds * sd));
  const [lows, means, highs] = [-2, 0, 2].map(line);
  const all = [bankroll, ...lows, ...highs, ...paths.flat()];
  const { values, y } = roundScale(Math.min(...all), Math.max(...all), 6);
  const trace = (/** @type {number[]} */ line) => line.map((value, i) => `${bands[i].round / rounds},${y(value)}`);
  const band = (/** @type {number} */ sds) =>
    svg("polygon", { class: "plot-band", points: [...trace(line(sds)), ...trace(line(-sds)).reverse()].join(" ") });
  const trips = paths.map((path) => {
    const ruin = path.findIndex((value) => value <= 0);
    const points = trace(ruin < 0 ? path : path.slice(0, ruin + 1)).join(" ");
    return svg("polyline", { class: ruin < 0 ? "plot-trip" : "plot-ruin", points });
  });
  const ticks = roundScale(0, rounds, 5).values.filter((round) => round <= rounds && Number.isInteger(round));
  return {
    marks: [
      band(2),
      band(1),
      svg("line", { class: "plot-level", x2: 1, y1: y(bankroll), y2: y(bankroll) }),
      ...trips,
      svg("polyline", { class: "plot-mean", points: trace(means).join(" ") }),
    ],
    up: values.map((value) => ({ at: y(value), label: value < 100_000 ? number(value) : shortNumber(value) })),
    across: ticks.map((round) => ({ at: round / rounds, label: shortNumber(round) })),
    points: bands.map(({ round }, i) => ({
      at: round / rounds,
      reading: t("lab.bankroll_reading", { round, mean: means[i], low: lows[i], high: highs[i] }),
    })),
    rest: bands.length - 1,
    axis: t("lab.rounds"),
  };
}

/** Each bar's whisker is two standard errors each way. @param {SimAnswer} answer @returns {Drawing} */
export function countDrawing({ counts = [], rounds, running }) {
  const shown = counts.filter((count) => count.rounds >= leastShare * rounds);
  const ends = shown.flatMap(({ edge, se }) => [edge - 2 * se, edge + 2 * se]);
  const { values, step, y } = roundScale(Math.min(0, ...ends), Math.max(0, ...ends), 7);
  const first = shown[0]?.count ?? 0;
  const width = 1 / ((shown.at(-1)?.count ?? 0) - first + 1);
  const x = (/** @type {number} */ count) => (count - first + 0.5) * width;
  const bars = shown.flatMap(({ count, edge, se, bet }) => [
    svg("rect", {
      class: `plot-${edge < 0 ? "loss" : "gain"}${bet ? "" : " plot-out"}`,
      x: x(count) - 0.36 * width,
      y: y(Math.max(edge, 0)),
      width: 0.72 * width,
      height: Math.abs(y(edge) - y(0)),
    }),
    svg("line", { class: "plot-whisker", x1: x(count), x2: x(count), y1: y(edge - 2 * se), y2: y(edge + 2 * se) }),
  ]);
  const every = Math.ceil(1 / width / mostCountLabels);
  const axis = t(running ? "count.running" : "count.true");
  const winning = shown.findLastIndex(({ edge }) => edge <= 0) + 1;
  return {
    marks: [...bars, svg("line", { class: "plot-zero", x2: 1, y1: y(0), y2: y(0) })],
    up: values.map((value) => ({ at: y(value), label: number(value, step < 0.01 ? "+%1" : "+%0") })),
    across: shown
      .filter(({ count }) => count % every === 0)
      .map(({ count }) => ({ at: x(count), label: number(count, "+") })),
    points: shown.map((each) => {
      const bet = each.bet ? t("lab.betting", { bet: each.bet }) : t("lab.sitting_out");
      const facts = { axis, count: each.count, edge: each.edge, error: each.se, share: each.rounds / rounds, bet };
      return { at: x(each.count), reading: t("lab.count_reading", facts) };
    }),
    rest: Math.min(winning, shown.length - 1),
    axis,
  };
}
