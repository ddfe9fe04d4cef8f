import { term } from "../term.js";
import { t } from "../words.js";

/** How far a hand is from winning, as a term that explains itself. @param {number} shanten 0 is tenpai, -1 complete */
export function shantenTerm(shanten) {
  if (shanten < 0) return term(t("hand-study.complete"), t("hand-study.complete_help"));
  if (shanten === 0) return term(t("hand-study.tenpai"), t("hand-study.tenpai_help"));
  return term(t("hand-study.shanten", { n: shanten }), t("hand-study.shanten_help"));
}

/** The name for a hand's effective tiles, which at tenpai are its waits. @param {number} shanten */
export function usefulTerm(shanten) {
  return shanten === 0
    ? term(t("hand-study.waits"), t("hand-study.waits_help"))
    : term(t("hand-study.useful"), t("hand-study.useful_help"));
}
