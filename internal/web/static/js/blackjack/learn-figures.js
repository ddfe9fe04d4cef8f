// The pieces that the blackjack how-to-play is illustrated with.
import { h } from "../dom.js";
import { labelled, proseWith } from "../how-to-play.js";
import { t } from "../words.js";
import { cardRow } from "./card-row.js";
import { chipStack } from "./chip-art.js";

export const prose = proseWith((key) => t(`learn.term_${key}`));

/** @param {string} cards as for cardRow @param {string} caption */
export const hand = (cards, caption) => labelled(cardRow(cards), caption);

/** @param {number} amount @param {string} caption */
export const stake = (amount, caption) => labelled(h("span", { class: "learn-stake" }, chipStack(amount)), caption);

/** A link that opens a position in the analysis. @param {string} cards @param {string} up */
export const oddsLink = (cards, up) =>
  h("a", { href: `/blackjack/analyse?${new URLSearchParams({ cards, up })}` }, t("learn.see_odds"));
