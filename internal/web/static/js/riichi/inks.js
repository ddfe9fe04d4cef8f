/** The colours that tiles are painted in. Bright is for red fives. */
export const inks = {
  black: "#171c2b",
  blue: "#1b3a78",
  green: "#11693c",
  red: "#bb2124",
  bright: "#d3201f",
  ivory: "#faf4e2",
};

/** @typedef {keyof typeof inks} Ink */
