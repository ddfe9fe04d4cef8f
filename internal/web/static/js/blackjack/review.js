import { h } from "../dom.js";
import { reviewPage } from "../review/page.js";
import { situation } from "../table/coaching.js";
import { tableMotion } from "../table/motion.js";
import { number, t } from "../words.js";
import { adviceView, verdictView } from "./advice.js";
import { cardRow } from "./card-row.js";
import { felt } from "./felt.js";
import { gameName, loadRuleBook, readRules, rulesSummary } from "./rule-book.js";
import { dealerName, offerText, rankText, resultText, totalText } from "./wording.js";

/** @import { BlackjackAdvice, BlackjackHeader, BlackjackMoment, BlackjackReplay, PastGame } from "../protocol.js" */

/** The frame shows no game whose header could not be read. @param {PastGame} game */
const headerOf = (game) => /** @type {BlackjackHeader} */ (game.blackjack);

/**
 * The history of blackjack games, and the review of each.
 * @param {HTMLElement} root
 * @param {import("../routes.js").Context} context
 */
export async function render(root, context) {
  const book = await loadRuleBook();
  context.signal.throwIfAborted();
  return reviewPage(root, context, {
    kind: "blackjack",
    exact: true,
    tallCost: 0.6,
    describe(game) {
      const { preset, rules, seats } = headerOf(game);
      const title = gameName(preset, readRules(book, new URLSearchParams({ ...rules, rules: preset })));
      return {
        title,
        detail: [rulesSummary(rules), seats > 1 && t("replay.seats", { n: seats })].filter(Boolean).join(" · "),
      };
    },
    // A cost of a few thousandths would otherwise read as nothing.
    amount: (x, sign) =>
      t("replay.bets", { amount: number(x, `${sign ?? ""}${x !== 0 && Math.abs(x) < 0.01 ? ".3" : ".2"}`) }),
    roundName: (round) => ({ full: t("replay.round", { number: round }), short: String(round) }),
    stage,
  });
}

/**
 * @param {PastGame} game
 * @param {BlackjackReplay} first
 * @returns {import("../review/reviewer.js").Stage<BlackjackReplay>}
 */
function stage(game, first) {
  const header = headerOf(game);
  const { preset, house } = first.steps[0].view;
  const cloth = felt(first.steps[0].view, tableMotion(false), h("div", { hidden: true }));
  const element = h("div", { class: "blackjack-still", "data-preset": preset, "data-house": house }, cloth.element);

  return {
    element,
    draw({ steps, hole }, step, { revealed, moving }) {
      const { view, played } = steps[step];
      const seat = view.seats[header.seat];
      cloth.draw(view, seat, moving, revealed ? hole : undefined);
      element.toggleAttribute("data-peeking", revealed && view.dealer.hidden > 0);
      if (view.phase === "settled") cloth.showResult(view, seat);
      else cloth.remark(played && view.phase !== "playing" ? offerText(view, seat) : "");
    },
    explain({ steps }, step) {
      const { view, played, advice } = steps[step];
      const others = otherSeats(steps[step], header);
      if (advice) return [situation(t("replay.your_move"), matchup(advice)), adviceView(advice, played), others];
      const result = view.phase === "settled" && resultText(view, view.seats[header.seat]);
      const moves = steps.flatMap(recap);
      return [
        result
          ? situation(t("replay.result"), `${result.headline} ${result.net}`)
          : situation(dealerName(view), t("replay.turns_up")),
        h(
          "div",
          { class: "review-recap" },
          moves.length > 0 ? moves : h("p", { class: "muted" }, t("replay.no_decision")),
        ),
        others,
      ];
    },
    retry: ({ steps }, step, position) =>
      steps[step].advice
        ? { href: `/blackjack/play?${new URLSearchParams({ retry: position })}` }
        : { blocked: t("replay.retry_blocked") },
  };
}

/** @param {BlackjackAdvice} advice */
const matchup = (advice) => t("felt.against", { hand: totalText(advice), up: rankText(advice.up) });

/** A move and its grade in brief; nothing for a step without a move. @param {BlackjackMoment} moment */
function recap({ advice, played }) {
  const option = advice?.options.find(({ action }) => action === played);
  return advice && option ? [h("div", null, h("h3", null, matchup(advice)), verdictView(option))] : [];
}

/** The hands of the others at a shared table. @param {BlackjackMoment} moment @param {BlackjackHeader} header */
function otherSeats({ view }, { seat, names }) {
  const rows = view.seats.flatMap(({ hands }, i) => {
    if (i === seat || hands.length === 0) return [];
    const held = hands.map((hand) => h("span", null, cardRow(hand.cards.join(" ")), totalText(hand)));
    return h("li", null, h("bdi", null, names?.[i] || t("replay.seat", { number: i + 1 })), held);
  });
  return rows.length > 0 && h("ul", { class: "review-others" }, rows);
}
