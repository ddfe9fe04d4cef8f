// The panels under the chart: its exceptions, what each rule costs, and the effects of removal.
import { ApiError, post } from "../api.js";
import { fill, h, setAttributes } from "../dom.js";
import { t } from "../words.js";
import { signedBars } from "./chart-bars.js";
import { exceptionTable } from "./chart-cell.js";
import { valueLabel } from "./rule-book.js";
import { rankText, wordedFor } from "./wording.js";

/** @import { ChartAnswer, RemovalAnswer, RuleCostsAnswer } from "../protocol.js" */
/** @import { RuleChoice } from "./rule-book.js" */

/** A change of less than this would be written as 0.00%. */
const leastChange = 0.00005;
/** A few rules are worth many times more than the rest, whose bars they would flatten. */
const longestBar = 0.01;

/** @param {string} name */
function study(name) {
  const body = h("div", { class: "study-body" });
  const heading = [
    h("h2", null, t(`chart-page.study.${name}`)),
    h("p", { class: "muted" }, t(`chart-page.study_help.${name}`)),
  ];
  return {
    element: h("section", { class: "panel", "data-study": name }, heading, body),
    /** @param {() => Promise<Node> | Node} draw @param {AbortSignal} signal */
    async show(draw, signal) {
      setAttributes(body, { "aria-busy": "true" });
      try {
        fill(body, await draw());
      } catch (failure) {
        if (signal.aborted) return;
        if (!(failure instanceof ApiError)) throw failure;
        fill(body, h("p", { class: "error" }, failure.message));
      }
      setAttributes(body, { "aria-busy": null });
    },
  };
}

/** @param {RuleCostsAnswer} answer @param {RuleChoice} rules @param {(rules: RuleChoice) => void} compare */
function ruleCosts({ changes }, rules, compare) {
  const felt = changes.filter(({ delta }) => Math.abs(delta) >= leastChange).sort((a, b) => b.delta - a.delta);
  const bars = felt.map(({ rule, to, delta }) => ({
    name: t("chart-page.named", {
      title: wordedFor(rules.rules, `blackjack.switch.${rule}`),
      name: valueLabel(rule, to),
    }),
    value: delta,
    attributes: { type: "button", "data-change": `${rule}=${to}`, onclick: () => compare({ ...rules, [rule]: to }) },
  }));
  return signedBars(bars, "+%2", { reach: longestBar });
}

/** @param {ChartAnswer} chart @param {RuleChoice} rules @param {AbortSignal} signal */
async function removal({ settings }, rules, signal) {
  if (settings.decks === "infinite") return h("p", null, t("chart-page.no_removal"));
  /** @type {RemovalAnswer} */
  const { effects } = await post("/api/v1/blackjack/removal", rules, { signal });
  return signedBars(
    effects.map(({ card, delta }) => ({ name: rankText(card), value: delta })),
    "+%3",
  );
}

/** @param {(rules: RuleChoice) => void} compare called with the rules of the change that was pressed */
export function studies(compare) {
  const [hands, costs, cards] = ["exceptions", "costs", "removal"].map(study);
  return {
    element: h("div", { class: "chart-studies" }, costs.element, hands.element, cards.element),
    /** @param {ChartAnswer} chart @param {RuleChoice} rules @param {AbortSignal} signal */
    show(chart, rules, signal) {
      const priced = { ...rules, strategy: "total" };
      hands.show(() => exceptionTable(chart.exceptions, rules), signal);
      cards.show(() => removal(chart, rules, signal), signal);
      costs.show(
        async () => ruleCosts(await post("/api/v1/blackjack/costs", priced, { signal }), rules, compare),
        signal,
      );
    },
  };
}
