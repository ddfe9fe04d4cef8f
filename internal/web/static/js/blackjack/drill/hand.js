import { h } from "../../dom.js";
import { number, say, t } from "../../words.js";
import { dealerOdds, optionBars } from "../advice.js";
import { cardRow } from "../card-row.js";
import { handPlace } from "../hand.js";
import { rulesSummary } from "../rule-book.js";

/** @import { BlackjackHandScene, BlackjackUnseenCards } from "../../protocol.js" */

/**
 * A decision, with the count or the unseen cards if it goes by them. Its verdict shows what each play is worth.
 * @param {BlackjackHandScene} scene
 * @param {Record<string, string>} rules
 * @returns {import("../drill.js").Part}
 */
export function handScene({ cards, total, soft, natural, up, against, notes, count, unseen }, rules) {
  const [theirs, mine] = [handPlace(), handPlace()];
  theirs.draw(
    { cards: [up], total: 0, soft: false, natural: false },
    { name: t(`blackjack.${against}`), upCardOnly: true },
  );
  theirs.box.replaceWith(cardRow(`${up} red`));
  mine.draw({ cards, total, soft, natural }, { name: t("blackjack.you") });
  mine.box.replaceWith(cardRow(cards.join(" ")));
  mine.element.style.setProperty("--cards", String(cards.length));
  const element = h(
    "div",
    { class: "drill-decision" },
    theirs.element,
    h("p", { class: "drill-rules" }, [rulesSummary(rules), ...unusual(rules)].join(" · ")),
    mine.element,
    count && countBadge(say(count.name), count.value, say(count.system)),
    notes.map((note) => h("p", { class: "drill-note" }, say(note))),
    unseen && unseenTable(unseen),
  );
  return {
    element,
    explain({ hand }, { given }) {
      if (!hand) return;
      const { advice } = hand;
      const played = advice.options.find(({ action }) => action === given);
      return h("div", { class: "panel advice drill-values" }, optionBars(advice.options, played), dealerOdds(advice));
    },
  };
}

/** The rules beyond the summary that change plays. @param {Record<string, string>} rules */
function unusual({
  das,
  max_hands: hands,
  double,
  peek,
  natural,
  tens,
  both_bust: bothBust,
  charlie,
  card_limit: limit,
}) {
  /** @param {string} key @param {string} value */
  const named = (key, value) => `${t(`blackjack.switch.${key}`)}: ${value}`;
  return [
    das === "false" && hands !== "1" && double !== "none" && named("das", t("blackjack.value.false")),
    peek === "false" && natural !== "none" && named("peek", t("blackjack.value.false")),
    tens !== "4" && named("tens", tens),
    bothBust === "push" && t("felt.both_bust"),
    charlie !== "0" && t("felt.print_charlie", { cards: charlie }),
    limit !== "0" && t("felt.print_limit", { cards: limit }),
  ].filter(Boolean);
}

/** @param {string} name @param {number} value @param {string} system */
export function countBadge(name, value, system) {
  return h(
    "p",
    { class: "drill-count" },
    h("span", null, name),
    h("b", null, number(value, "+")),
    h("span", null, system),
  );
}

/** @param {BlackjackUnseenCards[]} unseen */
function unseenTable(unseen) {
  const ranks = unseen.map(({ card }) => h("th", { scope: "col" }, card.replace("T", "10")));
  const left = unseen.map(({ left }) => h("td", null, number(left)));
  return h(
    "table",
    { class: "drill-unseen" },
    h("caption", null, t("blackjack-drill.unseen")),
    h("tr", null, ranks),
    h("tr", null, left),
  );
}
