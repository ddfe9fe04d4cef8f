import { fill, h } from "../dom.js";
import { segmented } from "../segmented.js";
import { term } from "../term.js";
import { t } from "../words.js";
import { valueLabel } from "./rule-book.js";
import { wordedFor } from "./wording.js";

/** @import { RuleBook, RuleChoice } from "./rule-book.js" */

/**
 * The editor of a preset and its switches, in two parts so that a page can place them or fold one away.
 * Choosing a preset puts every switch back to that preset's value.
 * @param {RuleBook} book
 * @param {RuleChoice} initial
 * @param {(rules: RuleChoice) => void} onchange
 * @returns {{presets: HTMLElement, switches: HTMLElement}}
 */
export function rulesForm(book, initial, onchange) {
  let choice = initial;
  const preset = () => book.presets.find(({ name }) => name === choice.rules) ?? book.presets[0];

  /** @param {RuleChoice} next */
  function choose(next) {
    choice = next;
    draw();
    onchange(choice);
  }

  const cards = book.presets.map((each) => ({ ...each, button: presetCard(each, () => choose({ rules: each.name })) }));
  const rows = book.switches.map(({ key, values }) => {
    const isOwnNumber = /^[\d.:]+$/.test(initial[key] ?? "") && !values.includes(initial[key]);
    const options = [...values, ...(isOwnNumber ? [initial[key]] : [])];
    const label = t(`blackjack.switch.${key}`);
    const control = segmented(
      label,
      options.map((value) => ({ value, label: value === "infinite" ? "∞" : valueLabel(key, value) })),
      (value) => {
        const { [key]: _, ...others } = choice;
        choose(value === preset().settings[key] ? others : { ...others, [key]: value });
      },
    );
    const name = h("span");
    return { key, name, control, element: h("div", { class: "switch", "data-switch": key }, name, control.element) };
  });

  function draw() {
    for (const { name, button } of cards) button.setAttribute("aria-pressed", String(name === choice.rules));
    for (const { key, name, control, element } of rows) {
      const label = wordedFor(choice.rules, `blackjack.switch.${key}`);
      fill(name, term(label, wordedFor(choice.rules, `blackjack.explain.${key}`)), h("small", null, t("felt.changed")));
      control.element.setAttribute("aria-label", label);
      control.select(choice[key] ?? preset().settings[key]);
      element.classList.toggle("changed", key in choice && choice[key] !== preset().settings[key]);
    }
  }
  draw();

  const groups = [false, true].map((house) => [
    h("h2", null, t(house ? "felt.house_games" : "felt.casino_games")),
    h(
      "div",
      { class: "preset-grid" },
      cards.filter((card) => card.house === house).map(({ button }) => button),
    ),
  ]);
  const switches = rows.map(({ element }) => element);
  return { presets: h("div", { class: "presets" }, groups), switches: h("div", { class: "switches" }, switches) };
}

/**
 * @param {import("../protocol.js").BlackjackPreset} preset
 * @param {() => void} onclick
 */
function presetCard({ name }, onclick) {
  return h(
    "button",
    { type: "button", class: "preset", "data-preset": name, onclick },
    h("strong", null, t(`blackjack.preset.${name}`)),
    h("span", null, t(`blackjack.about.${name}`)),
  );
}
