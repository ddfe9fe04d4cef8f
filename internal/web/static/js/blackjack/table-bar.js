import { ApiError } from "../api.js";
import { fill, h } from "../dom.js";
import { icon } from "../icon.js";
import { reviewLink } from "../table/review-link.js";
import { term } from "../term.js";
import { number, t } from "../words.js";
import { fetchEdge, gameName, rulesSummary } from "./rule-book.js";
import { fortune, isDuel } from "./wording.js";

/** @import { Seat, View } from "./snapshot.js" */

/**
 * The strip above the felt: the rules, their house edge, and the bankroll or the tally.
 * @param {View} first
 * @param {import("./rule-book.js").RuleChoice} rules
 * @param {AbortSignal} signal
 * @param {{button: HTMLElement, watching: boolean}} [shared] its people's button stands where rules would be changed
 */
export function tableBar(first, rules, signal, shared) {
  const edge = h("span", { class: "table-edge" });
  const purse = h("dl", { class: "purse" });
  const link = h(
    "a",
    {
      class: "button square",
      href: `/blackjack/rules?${new URLSearchParams(rules)}`,
      "aria-label": t("felt.change_rules"),
      "data-tip": t("felt.change_rules"),
    },
    icon("sliders"),
  );
  const review = reviewLink("blackjack");
  const summary = h("span", { class: "table-summary" }, rulesSummary(first.rules));
  const about = isDuel(first) ? h("span", null, t("blackjack-company.duel_for_two")) : [summary, edge];
  const title = h(
    "div",
    { class: "table-title" },
    h("h1", null, gameName(first.preset, rules)),
    first.practice ? h("p", { class: "table-practice" }, t("retry.practice")) : h("p", null, about),
  );

  if (!isDuel(first)) {
    fetchEdge(rules, signal).then(
      ({ label, size, meaning }) => fill(edge, term(label, meaning), " ", h("b", null, size)),
      (error) => fill(edge, error instanceof ApiError && error.message),
    );
  }

  /** @type {(name: string, value: string, kind: string, mood?: string) => HTMLElement} */
  const figure = (name, value, kind, mood) =>
    h("div", { "data-figure": kind, "data-fortune": mood }, h("dt", null, name), h("dd", null, value));

  /** @param {Seat} seat */
  function draw({ tally, bankroll, winnings, refills }) {
    if (first.house) {
      const counts = /** @type {const} */ (["wins", "losses", "draws"]);
      fill(
        purse,
        counts.map((kind) => figure(t(`felt.tally.${kind}`), number(tally[kind]), kind)),
      );
      return;
    }
    fill(
      purse,
      refills > 0 && figure(t("felt.refills"), number(refills), "refills"),
      figure(t("felt.winnings"), number(winnings, "+"), "winnings", fortune(winnings)),
      figure(t("felt.bankroll"), number(bankroll), "bankroll"),
    );
  }

  const own = !shared?.watching && [review.element, purse];
  return { element: h("div", { class: "table-bar" }, shared?.button ?? link, title, own), draw, offer: review.follow };
}
