import { language } from "../words.js";

/** @type {Record<string, Intl.DateTimeFormat>} */
const dateFormats = {};

/** When a game began, in the browser's time zone. @param {{began: number}} game */
export function dateText({ began }) {
  dateFormats[language()] ??= new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" });
  return dateFormats[language()].format(began);
}

/** The `data-fortune` of a gain or a loss. @param {number} amount */
export function fortuneOf(amount) {
  return ["lose", "draw", "win"][Math.sign(amount) + 1];
}
