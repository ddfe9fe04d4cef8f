// The frame of the lab's plots: axes, and a cursor that the pointer or the arrow keys move along the points.
import { fill, h, setAttributes, svg } from "../dom.js";

/**
 * @typedef {object} Drawing Places run from 0 to 1, left to right and top to bottom.
 * @property {SVGElement[]} marks drawn in that unit square
 * @property {{at: number, label: string}[]} across the ticks of the horizontal axis
 * @property {{at: number, label: string}[]} up the ticks of the vertical axis
 * @property {{at: number, reading: string}[]} points where the cursor stops, and what it says there
 * @property {number} rest the point that is read when none has been chosen
 * @property {string} axis the name of the horizontal axis
 */

/**
 * Round values that cover a range in about so many steps.
 * @param {number} low
 * @param {number} high
 * @param {number} steps
 */
export function roundScale(low, high, steps) {
  const rough = (high - low || 1) / steps;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((size) => size * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const count = Math.max(1, Math.ceil(high / step) - first);
  return {
    step,
    values: Array.from({ length: count + 1 }, (_, i) => (first + i) * step),
    /** A value's place, from the top down. @param {number} value */
    y: (value) => 1 - (value / step - first) / count,
  };
}

/**
 * It can be drawn again and again without losing the focus or the chosen point.
 * @param {string} name what a screen reader calls it
 */
export function plot(name) {
  const picture = svg("svg", { class: "chart-plot", "aria-hidden": "true" });
  const cursor = svg("line", { class: "chart-cursor", y2: "100%" });
  const slider = h(
    "div",
    { class: "chart-slider", role: "slider", tabindex: 0, "aria-label": name, "aria-valuemin": 0 },
    picture,
  );
  const reading = h("p", { class: "plot-reading" });
  const axis = h("p", { class: "chart-axis" });
  /** @type {Drawing["points"]} */
  let points = [];
  let rest = 0;
  /** @type {number | undefined} */
  let chosen;
  const place = (/** @type {number} */ share) => `${share * 100}%`;

  /** @param {number | undefined} index */
  function choose(index) {
    chosen = index === undefined ? index : Math.min(Math.max(index, 0), points.length - 1);
    const point = points[chosen ?? rest];
    if (!point) return;
    setAttributes(cursor, { x1: place(point.at), x2: place(point.at) });
    setAttributes(slider, {
      "aria-valuemax": points.length - 1,
      "aria-valuenow": chosen ?? rest,
      "aria-valuetext": point.reading,
    });
    fill(reading, point.reading);
  }

  /** @param {PointerEvent} event */
  function point({ clientX }) {
    const box = picture.getBoundingClientRect();
    const distances = points.map(({ at }) => Math.abs(box.left + at * box.width - clientX));
    choose(distances.indexOf(Math.min(...distances)));
  }

  /** @param {KeyboardEvent} event */
  function step(event) {
    const move = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, Home: -Infinity, End: Infinity }[event.key];
    if (!move || event.altKey) return;
    event.preventDefault();
    choose((chosen ?? rest) + move);
  }

  const leave = (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && choose(undefined);
  setAttributes(slider, { onpointermove: point, onpointerdown: point, onpointerleave: leave, onkeydown: step });

  /** @param {Drawing} drawing */
  function draw(drawing) {
    ({ points, rest } = drawing);
    fill(
      picture,
      drawing.up.map(({ at, label }) => [
        svg("line", { class: "chart-grid", x2: "100%", y1: place(at), y2: place(at) }),
        svg("text", { x: -6, y: place(at), dy: 4, "text-anchor": "end" }, label),
      ]),
      drawing.across.map(({ at, label }) =>
        svg("text", { x: place(at), y: "100%", dy: 18, "text-anchor": "middle" }, label),
      ),
      svg("svg", { class: "plot-marks", viewBox: "0 0 1 1", preserveAspectRatio: "none" }, drawing.marks),
      cursor,
    );
    fill(axis, drawing.axis);
    choose(chosen);
  }

  return { element: h("div", { class: "plot" }, reading, slider, axis), draw };
}
