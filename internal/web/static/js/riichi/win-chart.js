// A line for each leading discard: its chance to win as the turns pass and the hand stays as it is.
import { fill, h, setAttributes, svg } from "../dom.js";
import { number, t } from "../words.js";
import { tileFace, tileName } from "./tile-art.js";

/** @typedef {import("../protocol.js").RiichiDiscard} Discard */

const mostLines = 3;
const gridSteps = [0.0001, 0.0005, 0.001, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25];
const mostGridLines = 5;
/** Lines closer than this share of the chart's height would be drawn over each other. */
const leastGap = 0.02;

/** @param {number} share */
const percent = (share) => `${(share * 100).toFixed(2)}%`;

/** The best discard, the likeliest to win, and the next best; but none whose line another would hide. @param {Discard[]} ranked */
function leading(ranked) {
  const chance = (/** @type {Discard} */ { win = 0 }) => win;
  const likeliest = ranked.reduce((a, b) => (chance(b) > chance(a) ? b : a));
  const gap = leastGap * chance(likeliest);
  const lines = [ranked[0]];
  for (const discard of [likeliest, ...ranked]) {
    if (lines.every((line) => Math.abs(chance(line) - chance(discard)) > gap)) lines.push(discard);
  }
  return lines.slice(0, mostLines);
}

/** @param {number} highest the greatest chance to be drawn */
function grid(highest) {
  const step = gridSteps.find((size) => highest <= size * mostGridLines) ?? 1;
  const lines = Math.max(1, Math.ceil(highest / step));
  const format = `%${Math.max(0, Math.ceil(-Math.log10(step * 100) - 1e-9))}`;
  const marks = Array.from({ length: lines + 1 }, (_, i) => {
    const y = percent(1 - i / lines);
    const label = svg("text", { x: -8, y, dy: "0.35em", "text-anchor": "end" }, number(i * step, format));
    return [svg("line", { class: "chart-grid", x2: "100%", y1: y, y2: y }), label];
  });
  return { top: lines * step, marks };
}

/** @param {number} draws */
function axis(draws) {
  const every = Math.ceil(draws / 12);
  const ticks = Array.from({ length: draws + 1 }, (_, turn) => turn).filter((turn) => turn % every === 0);
  return ticks.map((turn) =>
    svg("text", { x: percent(turn / draws), y: "100%", dy: "1.5em", "text-anchor": "middle" }, draws - turn),
  );
}

/** Lines differ in their dashes as well as their colour. @param {Discard} discard @param {number} i @param {number} top */
function series({ tile, by_draws = [] }, i, top) {
  const className = `chart-line series-${i}`;
  const byTurn = by_draws.toReversed();
  const points = byTurn.map(({ win }, turn) => `${turn / (byTurn.length - 1)},${1 - win / top}`).join(" ");
  const dot = svg("circle", { class: `series-${i}`, r: 4 });
  const figure = h("b");
  const sample = svg("svg", { width: 30, height: 4 }, svg("line", { class: className, x2: 30, y1: 2, y2: 2 }));
  return {
    line: svg("polyline", { class: className, points }),
    dot,
    key: h("li", null, tile && tileFace(tile), sample, figure),
    /** Moves to a turn, 0 being now, and returns the reading in words. @param {number} turn */
    read(turn) {
      const { win } = byTurn[turn];
      setAttributes(dot, { cx: percent(turn / (byTurn.length - 1)), cy: percent(1 - win / top) });
      fill(figure, number(win, "%1"));
      return tile ? `${tileName(tile)} ${figure.textContent}` : figure.textContent;
    },
  };
}

/**
 * The chart is a slider: the pointer or the arrow keys choose the turn that the legend reads out.
 * @param {Discard[]} ranked with their odds, the best first
 * @param {number} draws
 */
export function winChart(ranked, draws) {
  const leaders = leading(ranked);
  const { top, marks } = grid(Math.max(...leaders.map((discard) => discard.win ?? 0)));
  const all = leaders.map((discard, i) => series(discard, i, top));
  const back = all.toReversed();
  const cursor = svg("line", { class: "chart-cursor", y2: "100%" });
  const plot = svg(
    "svg",
    { class: "chart-plot", "aria-hidden": "true" },
    marks,
    axis(draws),
    cursor,
    svg(
      "svg",
      { viewBox: "0 0 1 1", preserveAspectRatio: "none" },
      back.map(({ line }) => line),
    ),
    back.map(({ dot }) => dot),
  );
  const range = { "aria-valuemin": 0, "aria-valuemax": draws, "aria-label": t("hand-study.chart") };
  const slider = h("div", { class: "chart-slider", role: "slider", tabindex: 0, ...range }, plot);
  const when = h("p");
  let shown = 0;

  /** @param {number} n */
  function show(n) {
    shown = Math.min(Math.max(Math.round(n), 0), draws);
    setAttributes(cursor, { x1: percent(shown / draws), x2: percent(shown / draws) });
    fill(when, t(shown ? "hand-study.chart_later" : "hand-study.chart_now", { n: draws - shown }));
    const readings = [when.textContent, ...all.map(({ read }) => read(shown))];
    setAttributes(slider, { "aria-valuenow": shown, "aria-valuetext": readings.join(t("app.list_separator")) });
  }

  /** @param {PointerEvent} event */
  function follow({ clientX }) {
    const { left, width } = plot.getBoundingClientRect();
    show(((clientX - left) / width) * draws);
  }

  setAttributes(slider, { onpointermove: follow, onpointerdown: follow });
  slider.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && show(0));
  slider.addEventListener("keydown", (event) => {
    const next = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: draws }[event.key];
    if (next === undefined || event.altKey) return;
    event.preventDefault();
    show(next);
  });
  show(0);
  return [
    h(
      "div",
      { class: "chart-legend" },
      when,
      h(
        "ul",
        null,
        all.map(({ key }) => key),
      ),
    ),
    slider,
    h("p", { class: "chart-axis" }, t("hand-study.chart_axis")),
  ];
}
