// The calculator's position: the fields of POST /api/v1/riichi/score, which are also the page's address.
import { winds } from "./winds.js";

/** @typedef {Record<string, string>} Position */

/** The rule switches, each with its values in the order shown. @type {Record<string, string[]>} */
export const switches = {
  open_tanyao: ["true", "false"],
  red_fives: ["true", "false"],
  rounded_mangan: ["true", "false"],
  counted_yakuman: ["true", "false"],
  double_yakuman: ["true", "false"],
  double_wind_fu: ["4", "2"],
};

/** Every field, with the value that it has when the address leaves it out. @type {Position} */
export const defaults = {
  hand: "",
  win: "",
  by: "ron",
  melds: "",
  seat: "S",
  round: "E",
  dora: "",
  ura: "",
  flags: "",
  honba: "0",
  sticks: "0",
  open_tanyao: "true",
  red_fives: "true",
  rounded_mangan: "false",
  counted_yakuman: "true",
  double_yakuman: "false",
  double_wind_fu: "4",
};

/** @param {URL} url @returns {Position} */
export function positionAt({ searchParams }) {
  return Object.fromEntries(Object.entries(defaults).map(([name, value]) => [name, searchParams.get(name) || value]));
}

/** The calculator's address for a position, without the fields that have their default. @param {Position} position */
export function scoreAddress(position) {
  const given = Object.entries(position).filter(([name, value]) => value !== defaults[name]);
  return `/riichi/score${given.length > 0 ? "?" : ""}${new URLSearchParams(given)}`;
}

/**
 * The fields that an address may spell in many ways, as the server read them.
 * @param {import("../protocol.js").ScoreAnswer} answer
 * @returns {Position}
 */
export function understood({ win, by, seat, round, flags, honba, sticks, rules }) {
  const wind = (/** @type {string} */ tile) => winds[Number(tile[0]) - 1];
  const counters = { honba: String(honba), sticks: String(sticks) };
  return { win, by, seat: wind(seat), round: wind(round), flags: flags.join(" "), ...counters, ...rules };
}
