import { h } from "../../dom.js";
import { t } from "../../words.js";
import { handName } from "../results/round.js";
import { announcement } from "../table/wording.js";

/** @import { RiichiStep } from "../../protocol.js" */
/** @import { View } from "../table/snapshot.js" */

/**
 * What happened at a step, in a sentence or two.
 * @param {RiichiStep} step
 * @param {View} view after it
 * @param {boolean} last no step follows
 * @param {(seat: number) => string} seatName
 */
export function happening({ happened, forced, auto }, view, last, seatName) {
  let words = announcement(happened, view, seatName);
  if (happened.event === "deal") words = t("riichi-review.dealt", { round: handName(view) });
  if (happened.event === "riichi-accepted") words = t("riichi-review.deposit", { who: seatName(happened.seat) });
  if (happened.event === "draw" && !words) words = t("riichi-review.drew", { who: seatName(happened.seat) });
  const move = forced ? t("riichi-review.forced") : auto && t("riichi-company.not_graded");
  const notes = [move, last && !view.result && t("riichi-review.stops")];
  return h("p", { class: "happening" }, [words, ...notes].filter(Boolean).join(" "));
}
