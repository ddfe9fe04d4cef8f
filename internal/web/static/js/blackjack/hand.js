import { fill, h, setAttributes } from "../dom.js";
import { term } from "../term.js";
import { number, t } from "../words.js";
import { fortune, rankText, totalText } from "./wording.js";

/** @import { Hand } from "./snapshot.js" */

/**
 * One hand's place on the felt: a box for its cards, and a plate with its name, total, bet and result.
 * @param {{element: HTMLElement, state: HTMLElement}} [owner] a duellist, in place of the name
 */
export function handPlace(owner) {
  const box = h("div", { class: "hand-cards" });
  const plate = h("div", { class: "hand-plate" });
  const element = h("div", { class: "hand", role: "group" }, plate, box);
  let shown = "";

  /**
   * @param {Pick<Hand, "cards" | "total" | "soft" | "natural"> & Partial<Hand>} hand
   * @param {{name: string, split?: boolean, active?: boolean, chips?: boolean, upCardOnly?: boolean}} place
   */
  function draw(
    { cards, total, soft, natural, bet = 0, doubled, outcome, net = 0 },
    { name, split, active, chips, upCardOnly },
  ) {
    setAttributes(element, { "aria-label": name, "aria-current": active && "true", "data-outcome": outcome });
    const text = totalText({ total, soft, natural });
    const explained = !natural && total <= 21;
    const help = soft ? t("felt.soft_help") : t("felt.hard_help");
    const own = explained ? term(text, help) : text;
    const result = chips && net ? number(net, "+") : t(`felt.mark.${fortune(net)}`);
    const parts = [
      !split && (owner?.element ?? h("span", { class: "hand-name" }, name)),
      cards.length > 0 &&
        h(
          "b",
          { class: "hand-total", "data-bust": total > 21, "data-natural": natural },
          upCardOnly ? term(t("felt.shows", { up: rankText(cards[0]) }), t("felt.up_card_help")) : own,
        ),
      split && outcome && h("b", { class: "hand-net", "data-fortune": fortune(net) }, result),
      split && !outcome && chips && h("span", { class: "hand-bet" }, number(bet)),
      doubled && !split && h("span", { class: "hand-bet" }, "×2"),
      owner?.state,
    ];
    // Redrawing an unchanged plate would close its tooltip and drop the focus.
    const summary = parts.map((part) => (part ? part.textContent : "")).join();
    if (summary !== shown) fill(plate, parts);
    shown = summary;
  }

  return { element, box, draw };
}
