import { ApiError } from "../api.js";
import { h } from "../dom.js";
import { latestOnly } from "../latest.js";
import { setUrl } from "../router.js";
import { t } from "../words.js";
import { rulesInAddress } from "./address.js";
import { fetchEdge, gameName, loadRuleBook } from "./rule-book.js";
import { rulesForm } from "./rules-form.js";

/** @import { RuleChoice } from "./rule-book.js" */

/**
 * The rules screen: the presets, every switch, and the house edge as they change.
 * @param {HTMLElement} root
 * @param {import("../routes.js").Context} context
 */
export async function render(root, { url, signal }) {
  const book = await loadRuleBook();
  signal.throwIfAborted();
  const initial = rulesInAddress(book, url);

  const name = h("h2");
  const label = h("span");
  const size = h("strong");
  const meaning = h("p", { class: "edge-meaning muted" });
  const edge = h("p", { class: "edge-figure", role: "status" }, label, size);
  const error = h("p", { class: "error", role: "alert" });
  const play = h("a", { class: "button primary" }, t("felt.play_these"));
  const asking = latestOnly(signal);

  /** @param {RuleChoice} rules */
  async function price(rules) {
    const current = asking.next();
    const known = book.presets.some((preset) => preset.name === rules.rules);
    name.textContent = known ? gameName(rules.rules, rules) : rules.rules;
    play.href = `/blackjack/play?${new URLSearchParams(rules)}`;
    edge.setAttribute("aria-busy", "true");
    let answer = { label: t("felt.edge.house"), size: "—", meaning: "" };
    try {
      answer = await fetchEdge(rules, current);
      error.textContent = "";
    } catch (failure) {
      if (!(failure instanceof ApiError)) return;
      error.textContent = failure.message;
    }
    label.textContent = answer.label;
    size.textContent = answer.size;
    meaning.textContent = answer.meaning;
    edge.removeAttribute("aria-busy");
  }

  const form = rulesForm(book, initial, (rules) => {
    setUrl(`?${new URLSearchParams(rules)}`, { replace: true });
    price(rules);
  });
  root.append(
    h(
      "div",
      { class: "page rules-page" },
      h(
        "div",
        null,
        h("h1", null, t("felt.rules_title")),
        form.presets,
        h("h2", null, t("felt.switches")),
        form.switches,
      ),
      h("aside", { class: "panel edge-panel" }, name, edge, meaning, error, play),
    ),
  );
  await price(initial);
}
