import { svg } from "./dom.js";

const speaker = "M4 9.5h3.5L12 5.5v13l-4.5-4H4z";
const strokes = {
  sound: `${speaker}M15.5 9a4.2 4.2 0 0 1 0 6M18 6.5a7.8 7.8 0 0 1 0 11`,
  muted: `${speaker}M16 9.5l5 5M21 9.5l-5 5`,
  menu: "M4 7h16M4 12h16M4 17h16",
  hint: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  sliders: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  rewind: "M4.5 12a7.5 7.5 0 1 0 2.3-5.4L4 9.3M4 4.8v4.5h4.5M12 8v4.3l2.8 1.7",
  undo: "M8 5L4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H10",
  eye: "M2.5 12c2.3-4.2 5.5-6.3 9.5-6.3s7.2 2.1 9.5 6.3c-2.3 4.2-5.5 6.3-9.5 6.3S4.8 16.2 2.5 12zM12 9.2a2.8 2.8 0 1 0 0 5.6 2.8 2.8 0 0 0 0-5.6z",
  grid: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20.5c.8-3.6 3.6-5.5 7.5-5.5s6.7 1.9 7.5 5.5",
  people:
    "M9 5a3.3 3.3 0 1 0 0 6.6A3.3 3.3 0 0 0 9 5zM2.5 19.5c.7-3.2 3-4.8 6.5-4.8s5.8 1.6 6.5 4.8M15.5 5.3a3.3 3.3 0 0 1 0 6M18 15c1.9.7 3.1 2.2 3.5 4.5",
  download: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19h14",
  previous: "M14.5 6l-6 6 6 6",
  next: "M9.5 6l6 6-6 6",
  list: "M9 7h11M9 12h11M9 17h11M4.5 7h.01M4.5 12h.01M4.5 17h.01",
  timeline: "M3 20h18M6 16.5v-2M10 16.5v-11M14 16.5v-4M18 16.5v-7.5",
  pencil: "M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5",
  bin: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 12.5h9l1-12.5M10.3 11v5M13.7 11v5",
  clear: "M6 6l12 12M18 6L6 18",
};

/**
 * A decorative line icon in the colour of the text.
 * @param {keyof typeof strokes} name
 */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: strokes[name] }));
}
