// How each game's amounts and times are written.
import { language, number, t } from "../words.js";

/** @typedef {"blackjack" | "riichi"} Kind */

/** A sum, without its unit. @param {Kind} kind @param {number} x @param {"" | "+"} [sign] */
export function figure(kind, x, sign = "") {
  if (kind === "riichi") return number(x, `${sign}.0`);
  return number(x, `${sign}.${x !== 0 && Math.abs(x) < 0.01 ? 4 : 2}`);
}

/** The mean cost of a decision, without its unit. @param {Kind} kind @param {{cost: number, decisions: number}} sums */
export function figureEach(kind, sums) {
  return number(costEach(sums), kind === "blackjack" ? ".4" : ".1");
}

/** @param {{cost: number, decisions: number}} sums */
export function costEach({ cost, decisions }) {
  return cost / Math.max(decisions, 1);
}

/** "1.50 bets". @param {Kind} kind @param {string} amount */
export function withUnit(kind, amount) {
  return t(`progress.amount.${kind}`, { amount });
}

/** "12 decisions" and "1 mistake". @param {{decisions: number, mistakes: number}} sums */
export function counts({ decisions, mistakes }) {
  return {
    decisions: t("progress.n_decisions", { n: decisions }),
    mistakes: t("progress.n_mistakes", { n: mistakes }),
  };
}

/**
 * Formats for the times of some stretches: `tick` is short, and `full` tells them apart.
 * @param {{from: number, to: number}[]} stretches
 */
export function clocks(stretches) {
  const days = (stretches[stretches.length - 1].to - stretches[0].from) / 86_400_000;
  const format = (/** @type {Intl.DateTimeFormatOptions} */ options) => new Intl.DateTimeFormat(language(), options);
  const [time, day] = /** @type {const} */ ([
    { hour: "numeric", minute: "2-digit" },
    { month: "short", day: "numeric" },
  ]);
  return {
    tick: format(days < 1 ? time : days < 300 ? day : { year: "numeric", month: "numeric" }),
    full: format(days < 60 ? { ...day, ...time } : { ...day, year: "numeric" }),
  };
}

/** The address that drills a topic. @param {Kind} kind @param {string} topic */
export function drillAddress(kind, topic) {
  return `/${kind}/drill?${new URLSearchParams({ topic })}`;
}
