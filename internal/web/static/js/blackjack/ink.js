// The colours and strokes that every card drawing shares. A card is 200 by 280, with the origin at its centre.
import { svg } from "../dom.js";

export const IVORY = "#fdf8ea";
export const INK = "#1d2130";
export const RED = "#c1202f";
export const BLUE = "#24487f";
export const GOLD = "#e3b23c";

/** @typedef {Record<string, string | number>} Attributes */

/** A filled outline. @param {string} d @param {string} fill @param {Attributes} [more] */
export const shape = (d, fill, more) => svg("path", { d, fill, ...more });

/** An open stroke. @param {string} d @param {string} stroke @param {number} width @param {Attributes} [more] */
export const line = (d, stroke, width, more) => shape(d, "none", { stroke, "stroke-width": width, ...more });

/** @param {number} cx @param {number} cy @param {number} r @param {string} fill @param {Attributes} [more] */
export const disc = (cx, cy, r, fill, more) => svg("circle", { cx, cy, r, fill, ...more });

/** A row of beads along a path. @param {string} d @param {string} colour @param {number} size @param {number} step */
export const beads = (d, colour, size, step) =>
  line(d, colour, size, { "stroke-dasharray": `0 ${step}`, "stroke-linecap": "round" });

/** The parts, and a copy of them under each transform. @param {string[]} transforms @param {Node[]} parts */
function repeated(transforms, parts) {
  const copies = transforms.map((transform) =>
    svg(
      "g",
      { transform },
      parts.map((part) => part.cloneNode(true)),
    ),
  );
  return svg("g", {}, parts, copies);
}

/** The parts and their mirror image, left to right. @param {Node[]} parts */
export const mirrored = (...parts) => repeated(["scale(-1 1)"], parts);

/** The parts, n times around the origin. @param {number} n @param {Node[]} parts */
export const around = (n, ...parts) =>
  repeated(
    Array.from({ length: n - 1 }, (_, i) => `rotate(${((i + 1) * 360) / n})`),
    parts,
  );

/** The parts, moved and scaled. @param {number} x @param {number} y @param {number} scale @param {Node[]} parts */
export const placed = (x, y, scale, ...parts) => svg("g", { transform: `translate(${x} ${y}) scale(${scale})` }, parts);

/** A gold flower of radius 14 about the origin. @param {string} heart */
export const rosette = (heart) =>
  svg(
    "g",
    { stroke: INK, "stroke-width": 0.8 },
    around(8, shape("M0-3Q-6.5-9 0-14Q6.5-9 0-3Z", GOLD)),
    disc(0, 0, 4.5, heart),
  );
