import { h } from "../dom.js";
import { reviewPage } from "../review/page.js";
import { situation } from "../table/coaching.js";
import { tableMotion } from "../table/motion.js";
import { number, t } from "../words.js";
import { adviceView, verdictView } from "./advice.js";
import { felt } from "./felt.js";
import { partyIn } from "./party.js";
import { gameName, loadRuleBook, rulesOf, rulesSummary } from "./rule-book.js";
import { dealerName, isDuel, offerText, rankText, resultText, totalText } from "./wording.js";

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
      const { preset, rules, seat, seats, names } = headerOf(game);
      const title = gameName(preset, rulesOf(book, { preset, rules }));
      if (preset === "duel" && seats > 1) {
        return {
          title,
          detail: t("blackjack-company.against", { name: names?.[1 - seat] || t("blackjack.opponent") }),
        };
      }
      const others = names?.filter((name, at) => name && at !== seat) ?? [];
      const company =
        others.length > 0
          ? t("blackjack-company.with", { names: others })
          : seats > 1 && t("replay.seats", { n: seats });
      return { title, detail: [rulesSummary(rules), company].filter(Boolean).join(" · ") };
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
  const party = header.seats > 1 ? partyIn(header) : undefined;
  const cloth = felt(first.steps[0].view, tableMotion(false), h("div", { hidden: true }), party);
  const element = h("div", { class: "blackjack-still", "data-preset": preset, "data-house": house }, cloth.element);

  return {
    element,
    draw({ steps, hole, names }, step, { revealed, moving }) {
      const { view, played } = steps[step];
      const seat = view.seats[header.seat];
      party?.meet(view, names);
      cloth.draw(view, moving, revealed ? hole : undefined);
      element.toggleAttribute("data-peeking", revealed && view.dealer.hidden > 0);
      if (view.phase === "settled") cloth.showResult(view);
      else cloth.remark(played && view.phase !== "playing" ? offerText(view, seat) : "");
    },
    explain({ steps }, step) {
      const { view, played, advice, auto } = steps[step];
      const opponent = party && isDuel(view) ? party.name(1 - header.seat) : "";
      const assumed =
        opponent && h("p", { class: "review-note" }, t("blackjack-company.duel_graded", { name: opponent }));
      if (advice) return [situation(t("replay.your_move"), matchup(advice)), adviceView(advice, played), assumed];
      if (auto) return [situation(t("blackjack-company.auto_move"), position(view)), notGraded(played)];
      const result = view.phase === "settled" && resultText(view, view.seats[header.seat], party);
      const moves = steps.flatMap(recap);
      return [
        result
          ? situation(t("replay.result"), `${result.headline} ${result.net}`)
          : situation(opponent || dealerName(view), t("replay.turns_up")),
        h(
          "div",
          { class: "review-recap" },
          moves.length > 0 ? moves : h("p", { class: "muted" }, t("replay.no_decision")),
        ),
        assumed,
      ];
    },
    retry: ({ steps }, step, at) =>
      steps[step].played
        ? { href: `/blackjack/play?${new URLSearchParams({ retry: at })}` }
        : { blocked: t("replay.retry_blocked") },
  };
}

/** @param {BlackjackAdvice} advice */
const matchup = (advice) => t("felt.against", { hand: totalText(advice), up: rankText(advice.up) });

/** The hand in turn against the up card. @param {BlackjackMoment["view"]} view */
function position({ seats, turn, dealer }) {
  const hand = turn && seats[turn.seat].hands[turn.hand];
  return hand && t("felt.against", { hand: totalText(hand), up: rankText(dealer.cards[0]) });
}

/** A move that a clock or a bot made. @param {string | undefined} played */
function notGraded(played) {
  const verdict = `${t(`blackjack.action.${played}`)} · ${t("blackjack-company.not_graded")}`;
  return h("p", { class: "review-auto" }, h("b", null, verdict), " ", t("blackjack-company.auto_why"));
}

/** A move and its grade in brief; nothing for a step without a move. @param {BlackjackMoment} moment */
function recap({ view, advice, played, auto }) {
  const option = advice?.options.find(({ action }) => action === played);
  const verdict = auto ? notGraded(played) : option && verdictView(option);
  return verdict ? [h("div", null, h("h3", null, position(view)), verdict)] : [];
}
