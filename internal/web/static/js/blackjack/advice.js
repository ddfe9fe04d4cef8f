import { h } from "../dom.js";
import { gradeSign, verdictLine } from "../table/grade.js";
import { term } from "../term.js";
import { number, say, t } from "../words.js";

/** @import { BlackjackAdvice as Advice, BlackjackOption as Option } from "../protocol.js" */

/**
 * Draws advice: the reason, a bar for each option, the dealer's odds and the chance to bust.
 * With `chosen` it is a verdict on that move, and starts with its grade and cost.
 * @param {Advice} advice
 * @param {string} [chosen]
 */
export function adviceView(advice, chosen) {
  const played = advice.options.find(({ action }) => action === chosen);
  const reason = played && played.grade !== "best" ? played.reason : advice.reason;
  const bestPlay = t(played ? "felt.better_play" : "felt.best_play", { action: t(`blackjack.action.${advice.best}`) });
  return h(
    "div",
    { class: "advice" },
    played && verdictView(played),
    h("p", { class: "advice-reason" }, played?.grade !== "best" && h("b", null, bestPlay), " ", say(reason)),
    optionBars(advice.options, played),
    dealerOdds(advice),
  );
}

/**
 * A move's grade and what it cost.
 * @param {Option} played
 */
export function verdictView({ action, grade, cost }) {
  const name = t(`blackjack.action.${action}`);
  return verdictLine(grade, grade === "best" ? name : t("coach.cost", { action: name, cost }));
}

/**
 * Bars grow left for a loss and right for a gain, from a zero line placed to use the whole width.
 * @param {Option[]} options
 * @param {Option | undefined} played
 */
export function optionBars(options, played) {
  const values = options.map(({ value }) => value);
  const low = Math.min(-0.1, ...values);
  const span = Math.max(0.1, ...values) - low;
  const rows = options.map((option) => {
    const { action, value, grade } = option;
    const track = h("span", { class: "option-track" }, h("i"));
    track.style.setProperty("--zero", String(-low / span));
    track.style.setProperty("--from", String((Math.min(value, 0) - low) / span));
    track.style.setProperty("--size", String(Math.abs(value) / span));
    return h(
      "li",
      { class: option === played ? "played" : null, "data-option": action, "data-grade": grade },
      h("span", { class: "option-name" }, t(`blackjack.action.${action}`)),
      grade === "best" || option === played ? gradeSign(grade) : h("b"),
      track,
      h("span", { class: "option-value" }, number(value, "+.3")),
    );
  });
  return h(
    "div",
    { class: "advice-options" },
    h("h3", null, term(t("felt.values"), t("felt.values_help"))),
    h("ul", null, rows),
  );
}

/** @param {Advice} advice */
export function dealerOdds({ against, dealer, bust, options }) {
  const title = t(against === "opponent" ? "felt.opponent_odds" : "felt.dealer_odds");
  const possible = dealer.filter(({ chance }) => chance > 0);
  const tallest = Math.max(...possible.map(({ chance }) => chance));
  const columns = possible.map(({ result, chance }) => {
    const bar = h("i");
    bar.style.setProperty("--size", String(chance / tallest));
    const name = /^\d/.test(result) ? result : t(`blackjack.result.${result}`);
    const short = { blackjack: t("felt.blackjack_short"), low: "<17" }[result] ?? name;
    return h(
      "li",
      { "data-result": result, "data-tip": `${name}: ${number(chance, "%1")}` },
      h("span", { class: "odds-name" }, short),
      bar,
      h("span", null, number(chance, "%0")),
    );
  });
  return h(
    "div",
    { class: "advice-odds" },
    h("h3", null, term(title, t("felt.dealer_odds_help"))),
    h("ul", null, columns),
    !options.some(({ action }) => action === "insure") &&
      h("p", { class: "advice-bust" }, h("span", null, t("felt.bust_chance")), h("b", null, number(bust, "%0"))),
  );
}
