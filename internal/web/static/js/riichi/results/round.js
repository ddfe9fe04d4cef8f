import { t } from "../../words.js";

/** @typedef {{round: string, wind: string, number: number, honba: number}} Round */

/** Such as "East 2, 1 honba". @param {Round} round */
export function handName({ wind, number, honba }) {
  const round = t(`mahjong.round.${wind}`, { number });
  return honba > 0 ? t("results.with_honba", { round, n: honba }) : round;
}

/** Such as "E2", or "E2-1" with one honba. @param {Round} round */
export function shortHandName({ round, number, honba }) {
  return `${t(`calculator.wind_${round[0].toLowerCase()}`)}${number}${honba > 0 ? `-${honba}` : ""}`;
}
