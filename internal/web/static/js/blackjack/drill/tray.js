import { h, svg } from "../../dom.js";
import { number, say, t } from "../../words.js";
import { countBadge } from "./hand.js";

/** The tray's inside, in the drawing's units. The whole shoe would just fill it. */
const [LEFT, WIDTH, FLOOR, HEIGHT] = [50, 130, 270, 250];

/**
 * A discard tray from the side. Its verdict measures the pile and the room above it.
 * @param {import("../../protocol.js").BlackjackTrayScene} scene
 * @returns {import("../drill.js").Part}
 */
export function trayScene({ system, running, decks, full, marks, rule }) {
  const top = FLOOR - full * HEIGHT;
  const scale = svg("g", { class: "drill-tray-scale" }, mark(decks, decks));
  const everyDeck = Array.from({ length: Math.ceil(decks) - 1 }, (_, i) => mark(i + 1, decks));
  if (marks) scale.append(...everyDeck);
  const drawing = svg(
    "svg",
    {
      class: "drill-tray-art",
      viewBox: "0 0 320 296",
      role: "img",
      "aria-label": t("blackjack-drill.tray.label", { full }),
    },
    svg("rect", { class: "drill-tray-back", x: LEFT - 7, y: FLOOR - HEIGHT, width: WIDTH + 14, height: HEIGHT }),
    pile(top),
    svg("path", { class: "drill-tray-wall", d: wall(LEFT - 9) + wall(LEFT + WIDTH + 3) }),
    svg("path", { class: "drill-tray-glint", d: `M${LEFT + 12} ${FLOOR - HEIGHT}h16v${HEIGHT}h-16Z` }),
    svg("rect", { class: "drill-tray-base", x: LEFT - 20, y: FLOOR, width: WIDTH + 40, height: 16, rx: 4 }),
    scale,
  );
  const element = h(
    "div",
    { class: "drill-tray" },
    h(
      "figure",
      null,
      drawing,
      h("figcaption", null, t("blackjack-drill.tray.caption", { decks: t("felt.decks", { n: decks }) })),
    ),
    countBadge(t("count.running"), running, say(system)),
    h("p", { class: "drill-rules" }, say(rule)),
  );
  return {
    element,
    explain({ tray }) {
      if (!tray) return;
      scale.append(...everyDeck);
      drawing.append(
        measure("left", FLOOR - HEIGHT, top, t("blackjack-drill.tray.left", { decks: tray.left })),
        measure("gone", top, FLOOR, t("blackjack-drill.tray.gone", { decks: tray.gone })),
      );
    },
  };
}

/** @param {number} x */
const wall = (x) => `M${x} ${FLOOR}v${-HEIGHT}a3 3 0 0 1 6 0v${HEIGHT}Z`;

/** The edges of the cards, a little uneven, under the red back of the top one. @param {number} top */
function pile(top) {
  let edges = "";
  for (let y = FLOOR - 2.4, i = 0; y > top + 1; y -= 2.4, i++) edges += `M${LEFT + ((i * 7) % 4)} ${y}h${WIDTH - 3}`;
  return [
    svg("rect", { class: "drill-tray-cards", x: LEFT, y: top, width: WIDTH, height: FLOOR - top, rx: 1.5 }),
    svg("path", { class: "drill-tray-edges", d: edges }),
    svg("rect", { class: "drill-tray-top", x: LEFT, y: top, width: WIDTH, height: 2, rx: 1 }),
  ];
}

/** @param {number} deck @param {number} decks */
function mark(deck, decks) {
  const y = FLOOR - (deck / decks) * HEIGHT;
  return svg(
    "g",
    null,
    svg("path", { d: `M${LEFT - 18} ${y}h26` }),
    svg("text", { x: LEFT - 23, y }, number(deck, deck % 1 ? ".1" : "")),
  );
}

/** A bracket beside part of the tray. @param {string} part @param {number} from @param {number} to @param {string} text */
function measure(part, from, to, text) {
  const x = LEFT + WIDTH + 18;
  return svg(
    "g",
    { class: "drill-tray-measure", "data-part": part },
    svg("path", { d: `M${x - 5} ${from + 2}h5V${to - 2}h-5` }),
    svg("text", { x: x + 8, y: (from + to) / 2 }, text),
  );
}
