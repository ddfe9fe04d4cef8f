// Whole cards. Each function returns a new SVG element with a 5:7 viewBox, which fills its box.
import { svg } from "../dom.js";
import { t } from "../words.js";
import { court } from "./court-art.js";
import { around, BLUE, beads, disc, GOLD, INK, IVORY, line, placed, rosette, shape } from "./ink.js";
import { ace, index, pip, pips, suitColour } from "./pip-art.js";

/** @param {number} inset from the card's edge @param {import("./ink.js").Attributes} paint */
const panel = (inset, paint) =>
  svg("rect", {
    x: inset - 100,
    y: inset - 140,
    width: 200 - 2 * inset,
    height: 280 - 2 * inset,
    rx: Math.max(15 - inset * 0.7, 3),
    ...paint,
  });

/** @param {string} name @param {(Node | Node[])[]} parts */
const stock = (name, ...parts) =>
  svg(
    "svg",
    {
      class: "card-art",
      viewBox: "-100 -140 200 280",
      role: "img",
      "aria-label": name,
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    },
    panel(0.75, { fill: IVORY, stroke: "#b9ae92", "stroke-width": 1.5 }),
    ...parts,
  );

/** A card's name in the page's language. @param {string} card such as "Ks", "Th" or "T" */
export function cardName(card) {
  const [rank, suit] = card;
  const name = /\d/.test(rank) ? rank : t(`cards.rank_${rank.toLowerCase()}`);
  return suit ? t(`cards.of_${suit}`, { rank: name }) : name;
}

/** The middle of a card whose suit does not matter: its rank in a medallion. @param {string} rank */
const medallion = (rank) => [
  around(
    2,
    line("M-38-116H70Q78-116 78-108V40", GOLD, 1.5),
    shape("M0-98Q3-88 10-84Q3-80 0-70Q-3-80-10-84Q-3-88 0-98Z", GOLD),
  ),
  disc(0, 0, 54, BLUE),
  disc(0, 0, 49, "none", { stroke: GOLD, "stroke-width": 1.5 }),
  around(32, disc(0, -60, 1.8, GOLD)),
  placed(0, 0, 1.25, index(rank, IVORY)),
];

/** @param {string} rank @param {string} suit */
function picture(rank, suit) {
  if (rank === "A") return ace(suit);
  if ("JQK".includes(rank)) return court(rank, suit);
  return pips(suit, rank === "T" ? 10 : Number(rank));
}

/** The face of a card. @param {string} card such as "Ks", "Th" or, without a suit, "T" */
export function cardFace(card) {
  const [rank, suit] = card;
  const corner = placed(-73, -104, 1, index(rank, suit ? suitColour(suit) : INK));
  if (!suit) return stock(cardName(card), medallion(rank), around(2, corner));
  return stock(cardName(card), picture(rank, suit), around(2, corner, pip(suit, -73, -58, 33)));
}

/** A face that can be read at a fingertip's size, under half of another card. @param {string} card such as "Ks" */
export function smallFace(card) {
  const [rank, suit] = card;
  return stock(cardName(card), placed(-46, -70, 2.3, index(rank, suitColour(suit))), pip(suit, -46, 44, 84));
}

/** The back of a card. @param {"red" | "blue"} colour */
export function cardBack(colour) {
  const [ground, deep] = colour === "red" ? ["#a81f2d", "#7c1421"] : [BLUE, "#17305a"];
  let lattice = "";
  let stars = "";
  for (let x = -65; x <= 65; x += 26) {
    for (let y = -104; y <= 104; y += 26) {
      lattice += `M${x - 13} ${y}q13 0 13-13q0 13 13 13q-13 0-13 13q0-13-13-13Z`;
      if (x < 65 && y < 104) stars += `M${x + 13} ${y + 9}l4 4l-4 4l-4-4Z`;
    }
  }
  return stock(
    t("cards.face_down"),
    panel(10, { fill: ground }),
    panel(17, { fill: "none", stroke: IVORY, "stroke-width": 1.5 }),
    shape(lattice, deep, { stroke: IVORY, "stroke-opacity": 0.6, "stroke-width": 1 }),
    shape(stars, GOLD),
    shape("M0-78Q18-44 58 0Q18 44 0 78Q-18 44-58 0Q-18-44 0-78Z", deep, { stroke: GOLD, "stroke-width": 2 }),
    disc(0, 0, 42, deep, { stroke: GOLD, "stroke-width": 2 }),
    around(2, beads("M0-50V-63", IVORY, 4, 9)),
    around(16, shape("M0-20Q-6-29 0-37Q6-29 0-20Z", IVORY)),
    placed(0, 0, 1.3, rosette(ground)),
  );
}
