import { fill, h } from "../dom.js";
import { over } from "../table/motion.js";
import { number, t } from "../words.js";
import { chipStack } from "./chip-art.js";

/**
 * The betting circle and the chips in it.
 * @param {import("../table/motion.js").Motion} motion
 */
export function stakeCircle(motion) {
  const stack = h("div", { class: "stake-chips" });
  const circle = h("div", { class: "stake-circle", "aria-hidden": "true" }, stack);
  const amount = h("b");
  const insured = h("span", { class: "stake-insurance" });
  const element = h(
    "div",
    { class: "stake" },
    insured,
    circle,
    h("span", { class: "stake-amount" }, t("felt.bet"), amount),
  );
  let shown = -1;

  /**
   * @param {number} chips
   * @param {number} [insurance] staked, or won or lost once it is settled
   */
  function draw(chips, insurance = 0) {
    fill(insured, insurance !== 0 && [t("blackjack.switch.insurance"), h("b", null, number(insurance))]);
    if (chips === shown) return;
    if (chips > shown) motion.animate(stack, [{ translate: "0 -10px", scale: "1.12" }, { translate: "0 0" }], 200);
    shown = chips;
    amount.textContent = number(chips);
    fill(stack, chips > 0 && chipStack(chips));
  }

  /**
   * Slides chips between the circle and another place.
   * @param {number} chips positive towards the circle
   * @param {Element} place
   */
  async function slide(chips, place) {
    const moving = h("div", { class: "stake-chips" }, chipStack(Math.abs(chips)));
    circle.append(moving);
    const { translate } = over(moving.getBoundingClientRect(), place.getBoundingClientRect());
    const path = [{ translate, opacity: 0 }, { opacity: 1 }, { translate: "0 0", opacity: 1 }];
    await motion.animate(moving, chips > 0 ? path : path.reverse(), 520);
    moving.remove();
  }

  return { element, draw, slide };
}
