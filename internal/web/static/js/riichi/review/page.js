import { reviewPage } from "../../review/page.js";
import { number, t } from "../../words.js";
import { handName, shortHandName } from "../results/round.js";
import { isSolo } from "../rules-lengths.js";
import { recordBox } from "./record-box.js";
import { riichiStage } from "./stage.js";

/** @type {import("../../review/reviewer.js").Reviewer<import("../../protocol.js").RiichiReplay>} */
const reviewer = {
  kind: "riichi",
  exact: false,
  tallCost: 1500,
  describe,
  amount: (x, sign) => t("riichi-review.points", { points: number(x, `${sign ?? ""}.0`) }),
  roundName,
  stage: riichiStage,
  intake: recordBox,
};

/**
 * The riichi history, or the review of the game in the address.
 * @param {HTMLElement} root
 * @param {import("../../routes.js").Context} context
 */
export const render = (root, context) => reviewPage(root, context, reviewer);

/** @param {import("../../protocol.js").PastGame} game */
function describe({ riichi }) {
  if (!riichi) return { title: "", detail: "" };
  const { rules, seat, names, levels, record, place, score } = riichi;
  const length = t(`mahjong.length.${rules.length}`);
  if (isSolo(rules.length)) return { title: length, detail: "" };
  const nameOf = (/** @type {number} */ at) =>
    levels[at] ? t(`mahjong.level.${levels[at]}`) : names[at] || t("riichi-review.seat", { seat: at });
  const others = [1, 2, 3].map((after) => nameOf((seat + after) % names.length));
  return {
    title: record ? `${nameOf(seat)} · ${length}` : length,
    detail: t("riichi-review.against", { names: [...new Set(others)] }),
    result: place ? t(`riichi-review.place.${place}`, { score }) : undefined,
  };
}

/** @param {number} count @param {string} label such as "E2-1" */
function roundName(count, label) {
  const [, round, wind, dealer, honba] = /^(([ESWN])(\d))-(\d+)$/.exec(label) ?? [];
  if (!round) return { full: number(count), short: number(count) };
  const hand = { round, wind: `${"ESWN".indexOf(wind) + 1}z`, number: Number(dealer), honba: Number(honba) };
  return { full: handName(hand), short: shortHandName(hand) };
}
