import { t } from "../words.js";
import { tileName } from "./tile-art.js";

/** The winds as an address writes them, in the order of their tiles. */
export const winds = ["E", "S", "W", "N"];

/** @param {string} wind one of `winds` */
export const windName = (wind) => tileName(`${winds.indexOf(wind) + 1}z`);

/** The label and the explanation of a control that chooses a wind. @param {"seat" | "round"} name */
export const windWords = (name) => ({ label: t(`tiles.wind_${name}`), help: t(`tiles.wind_help_${name}`) });
