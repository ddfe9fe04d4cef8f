// The jack, queen and king. Each is drawn from the waist up, with the waist at y = 0, then turned for the other end.
import { svg } from "../dom.js";
import { around, BLUE, beads, disc, GOLD, INK, IVORY, line, mirrored, placed, RED, rosette, shape } from "./ink.js";
import { pip } from "./pip-art.js";

const SKIN = "#fbe3c4";
const BLUSH = "#f3b6a0";
const STEEL = "#dfe6ec";
const GREEN = "#2c7156";
const FLAT = { stroke: "none" };

/** @typedef {{suit: string, robe: string, vest: string, hair: string}} Livery */

/** @type {Record<string, Omit<Livery, "suit">>} */
const LIVERIES = {
  s: { robe: BLUE, vest: RED, hair: "#4a4552" },
  h: { robe: RED, vest: BLUE, hair: "#e9c46a" },
  d: { robe: "#cf4a26", vest: GREEN, hair: "#9a5530" },
  c: { robe: GREEN, vest: "#8f2740", hair: "#6e4428" },
};

/** Shoulders and sleeves, striped with braid. @param {Livery} livery */
const mantle = ({ robe, vest }) =>
  mirrored(
    shape("M0-50H14C30-44 56-44 66-31Q77-18 78 0H0Z", robe),
    shape("M50-40Q61-37 66-31Q77-18 78 0H60Q60-24 50-40Z", vest),
    line("M50-39Q60-24 60-1", GOLD, 3),
    beads("M62-28Q69-16 69-3", IVORY, 2.6, 6),
    beads("M41-34Q51-20 51-3", GOLD, 3, 7),
  );

/** @param {number} y the height of the pupils */
const eyes = (y) =>
  placed(
    0,
    y,
    1,
    mirrored(
      shape("M3.5 .5Q8-4 13 0Q8 3 3.5 .5Z", "#fff", { "stroke-width": 0.9 }),
      line("M3.5-5Q9-8.5 14-4.5", INK, 1.2),
    ),
    disc(-7, -0.4, 1.9, INK, FLAT),
    disc(9.3, -0.4, 1.9, INK, FLAT),
  );

/** A fist closed round a staff. @param {number} x @param {number} y */
const hand = (x, y) =>
  placed(x, y, 1, shape("M-7-7H5Q9-7 9-3V5Q9 8 5 8H-7Q-11 0-7-7Z", SKIN), line("M1-3H8M1 .5H8M1 4H8", INK, 0.7));

/** @param {Livery} livery */
function king(livery) {
  const { suit, robe, vest } = livery;
  const grey = suit === "s" || suit === "d" ? "#eceae4" : livery.hair;
  const tail = "M0-3L1.8 3L0 2L-1.8 3Z";
  return [
    mantle(livery),
    shape("M-22-46H22L16 0H-16Z", vest),
    mirrored(
      shape("M14-53Q30-52 41-42Q30-24 29 0H13Q13-28 14-53Z", "#fff"),
      ...[
        [30, -41],
        [22, -31],
        [23, -20],
        [19, -11],
      ].map(([x, y]) => placed(x, y, 1, shape(tail, INK, FLAT))),
      shape("M16-94Q29-88 27-70C36-62 31-49 21-51L12-60Z", grey),
      line("M22-86Q24-76 22-68C30-63 27-55 22-57", INK, 0.7),
    ),
    shape("M-18-94H18V-68Q16-52 0-50Q-16-52-18-68Z", SKIN),
    shape("M-18-73Q-14-62 0-63Q14-62 18-73C23-52 12-36 0-27C-12-36-23-52-18-73Z", grey),
    mirrored(line("M14-57Q13-46 7-39M8-53Q7-44 3-36", INK, 0.7)),
    shape("M-5-59H5Q0-53-5-59Z", RED, { "stroke-width": 0.6 }),
    mirrored(shape("M0-65C7-68 10-60 18-64C15-55 5-58 0-61Z", grey, { "stroke-width": 0.9 })),
    eyes(-79),
    line("M1-79L4-69Q1-66-3-68", INK, 1),
    shape("M-22-100C-25-124 25-124 22-100Z", robe),
    shape("M-21-97L-29-118L-17-108L-13-120L-6-107L0-124L6-107L13-120L17-108L29-118L21-97Z", GOLD),
    shape("M-22-100Q0-104 22-100L21-91Q0-95-21-91Z", GOLD),
    beads("M-15-96.5Q0-99 16-96.5", RED, 4, 7.5),
    mirrored(disc(29, -119, 2.5, IVORY), disc(13, -121, 2.3, IVORY)),
    disc(0, -125, 3, RED),
    shape("M56-44V-108L61-121L66-108V-44Z", STEEL),
    line("M61-108V-46", INK, 0.7),
    shape("M58-40H64V-17H58Z", GOLD),
    shape("M46-48Q61-42 76-48V-42Q61-36 46-42Z", GOLD),
    disc(61, -15, 4, GOLD),
    hand(61, -29),
  ];
}

/** @param {Livery} livery */
function queen(livery) {
  const { suit, robe, vest, hair } = livery;
  return [
    mirrored(
      shape("M0-104Q30-106 33-80Q35-58 46-42H0Z", vest),
      beads("M25-94Q29-86 29.5-77Q31-60 39-47", GOLD, 2.4, 5.5),
    ),
    mantle(livery),
    mirrored(
      shape("M0-101Q25-102 24-76C23-66 31-58 28-47Q25-38 15-42L0-60Z", hair),
      line("M20-72C18-63 26-56 23-46", INK, 0.7),
    ),
    shape("M-7-60V-50Q-10-45-25-43Q-18-24 0-23Q18-24 25-43Q10-45 7-50V-60Z", SKIN),
    shape("M-24-32Q0-14 24-32L14 0H-14Z", vest),
    line("M-12-20L9-9M12-20L-9-9", GOLD, 1.3),
    shape("M-25-44Q-18-27 0-26Q18-27 25-44L32-42Q24-19 0-19Q-24-19-32-42Z", GOLD),
    beads("M-27-40Q-20-23 0-22.5Q20-23 28-41", robe, 2.8, 6),
    beads("M-10-47Q0-34 10.5-47", INK, 4, 3.8),
    beads("M-10-47Q0-34 10.5-47", "#fff", 2.8, 3.8),
    pip(suit, 0, -33, 9),
    shape("M-17-82Q-15-96 0-96T17-82C18-66 9-54 0-54S-18-66-17-82Z", SKIN),
    mirrored(
      disc(10, -68, 3.6, BLUSH, FLAT),
      shape("M0-94Q6-85 18-81Q24-98 0-101Z", hair),
      disc(18, -66, 2.2, GOLD, { "stroke-width": 0.7 }),
    ),
    eyes(-77),
    line("M1-75L2.6-68.5Q1-67-1.5-68", INK, 0.8),
    shape("M-5-62.5Q-2-65.5 0-64Q2-65.5 5-62.5Q0-57.5-5-62.5Z", RED, FLAT),
    shape("M-19-95L-24-113Q-15-104-11-117Q-5-106 0-122Q5-106 11-117Q15-104 24-113L19-95Q0-103-19-95Z", GOLD),
    mirrored(disc(24, -114, 2.3, "#fff"), disc(11, -118, 2.3, "#fff"), disc(12, -103, 1.8, vest, FLAT)),
    disc(0, -123, 2.7, "#fff"),
    disc(0, -106, 3, RED),
    line("M59-16Q57-50 62-80", GREEN, 2.6),
    shape("M59-48Q73-50 75-66Q61-63 59-48ZM59-56Q47-58 45-71Q57-69 59-56Z", GREEN, { "stroke-width": 0.8 }),
    placed(
      62,
      -90,
      1,
      around(5, shape("M0 0C-14-10-6-17 0-13C6-17 14-10 0 0Z", RED, { "stroke-width": 0.8 })),
      placed(0, 0, 0.5, rosette(IVORY)),
    ),
    hand(58, -28),
  ];
}

/** @param {Livery} livery */
function jack(livery) {
  const { robe, vest, hair } = livery;
  return [
    mantle(livery),
    shape("M-27-45H27L22 0H-22Z", GOLD),
    line("M-22-34L0-25L22-34M-21-23L0-14L21-23M-20-12L0-3L20-12", vest, 5, { "stroke-linecap": "butt" }),
    mirrored(shape("M24-46L32-44L27 0H21Z", IVORY), beads("M27.5-39L24-4", INK, 2, 6)),
    shape("M-9-64V-46H11V-70Z", SKIN),
    shape("M-13-54Q0-48 14-55L24-45L13-43L9-35L0-41L-9-35L-13-43L-24-45Z", "#fff"),
    shape("M-16-96L-18-83Q-17-80-18-78L-24-69L-18-66.5L-19-63L-17-61Q-20-53-12-53Q4-54 12-66V-96Z", SKIN),
    disc(-6, -68, 4, BLUSH, FLAT),
    shape("M-14-79L-5-78.5Q-9-75.5-13.5-76Z", "#fff", { "stroke-width": 0.9 }),
    disc(-11.5, -77.5, 1.8, INK, FLAT),
    line("M-15-83Q-9-86-3-82", INK, 1.3),
    line("M-18-62.5Q-14-61.5-12-63.5", RED, 1.5),
    shape("M-17-96Q-14-86 1-88Q5-76 2-66C-2-54 14-50 20-55C32-54 32-66 25-70Q28-86 20-96Z", hair),
    line("M8-86Q11-74 8-65C6-58 15-57 15-62M16-87Q20-77 18-68C25-67 26-60 22-60", INK, 0.7),
    shape("M2-105C6-126 28-131 45-121Q38-120 39-115Q32-116 31-110Q24-112 20-103Z", "#fff"),
    line("M8-106Q18-124 39-122", INK, 0.7),
    shape("M-20-96C-38-100-28-116-6-115C16-116 38-104 26-93Z", robe),
    line("M-18-99Q-20-108-14-113M-5-100Q-6-108-3-113M9-99Q11-106 8-112", GOLD, 1.3),
    shape("M-21-99Q2-103 25-96L24-88Q2-95-20-91Z", GOLD),
    beads("M-16-95.5Q2-99 21-93", vest, 3.2, 7),
    shape("M60-104H64.5V-4H60Z", GOLD),
    shape("M62-125Q69-112 64.5-103H60Q55-112 62-125Z", STEEL),
    shape("M60-96Q52-96 48-103Q38-88 48-73Q52-82 60-83ZM64.5-95L76-90L64.5-85Z", STEEL),
    shape("M59-72H66L69-58H56Z", RED),
    hand(62, -29),
  ];
}

/** @type {Record<string, (livery: Livery) => Node[]>} */
const FIGURES = { J: jack, Q: queen, K: king };

/** The framed, double-ended picture of a court card. @param {string} rank J, Q or K @param {string} suit */
export function court(rank, suit) {
  const livery = { suit, ...LIVERIES[suit] };
  return svg(
    "g",
    { stroke: INK, "stroke-width": 1.1 },
    shape("M-47-130H76Q82-130 82-124V36H47V130H-76Q-82 130-82 124V-36H-47Z", "#f6ebcd", { stroke: GOLD }),
    around(2, ...FIGURES[rank](livery)),
    shape("M-82-5H82V5H-82Z", GOLD),
    mirrored(beads("M20 0H80", livery.vest, 4, 8)),
    disc(0, 0, 13, livery.robe),
    placed(0, 0, 0.8, rosette(IVORY)),
  );
}
