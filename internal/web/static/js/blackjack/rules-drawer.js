import { fill, h } from "../dom.js";
import { icon } from "../icon.js";
import { t } from "../words.js";
import { gameName, rulesSummary } from "./rule-book.js";
import { rulesForm } from "./rules-form.js";

/** @import { RuleBook, RuleChoice } from "./rule-book.js" */

/**
 * A button that names some rules and opens their editor at the side, so that the page can be watched as they change.
 * @param {RuleBook} book
 * @param {string} title
 * @param {RuleChoice} initial
 * @param {(rules: RuleChoice) => void} onchange
 */
export function rulesDrawer(book, title, initial, onchange) {
  const label = h("span");
  const button = h("button", { type: "button", class: "rules-button" }, icon("sliders"), label);

  /** @param {RuleChoice} rules */
  function name(rules) {
    const preset = book.presets.find(({ name }) => name === rules.rules);
    const settings = { ...preset?.settings, ...rules };
    const listed = (/** @type {string} */ key) =>
      book.switches.some((s) => s.key === key && s.values.includes(settings[key]));
    fill(
      label,
      h("strong", null, t("chart-page.named", { title, name: preset ? gameName(preset.name, rules) : rules.rules })),
      h("small", null, ["decks", "soft17", "surrender"].every(listed) && rulesSummary(settings)),
    );
  }
  name(initial);

  const form = rulesForm(book, initial, (rules) => {
    name(rules);
    onchange(rules);
  });
  const done = h("button", { type: "button", class: "button primary", autofocus: true }, t("chart-page.done"));
  const drawer = h(
    "dialog",
    { class: "rules-drawer", popover: true, "aria-label": title },
    h("header", null, h("h2", null, title), done),
    form.presets,
    form.switches,
  );
  button.popoverTargetElement = drawer;
  done.popoverTargetElement = drawer;
  return { element: h("div", { class: "rules-choice" }, button, drawer), open: () => button.click() };
}
