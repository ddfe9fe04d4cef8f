import { t } from "../words.js";
import { tileRow } from "./tile-row.js";

/** The kinds of game, with the tiles that stand for each. */
const emblems = { east: ["1z"], "east-south": ["1z", "2z"], solo: ["1s"], "solo-silent": ["1s", "9p", "4z"] };

/** Each kind of game, ready to be shown as a card. */
export function lengthCards() {
  return Object.entries(emblems).map(([length, tiles]) => ({
    length,
    emblem: tileRow(tiles),
    name: t(`mahjong.length.${length}`),
    about: t(`riichi-setup.about_${length}`),
  }));
}

/** @param {string} length */
export const isSolo = (length) => length.startsWith("solo");

/** Where a table with these fields is played. @param {Record<string, string>} fields with `length` */
export function tableAddress(fields) {
  return `${isSolo(fields.length) ? "/riichi/solo" : "/riichi/play"}?${new URLSearchParams(fields)}`;
}
