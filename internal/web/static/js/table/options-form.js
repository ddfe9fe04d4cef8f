import { h } from "../dom.js";
import { segmented } from "../segmented.js";
import { t } from "../words.js";

/** @typedef {Pick<import("../protocol.js").Options, "clock" | "coach" | "call_window">} Choices */

/** The values on offer; times are in seconds. */
const offered = { clock: [15, 30, 60, 120, 0], call_window: [2, 3, 5, 8, 0], coach: [true, false] };

/** @param {string} game @returns {(keyof Choices)[]} */
const namesFor = (game) => (game === "riichi" ? ["clock", "call_window", "coach"] : ["clock", "coach"]);

/** @param {number | boolean} value */
function valueLabel(value) {
  if (typeof value === "boolean") return t(value ? "friends.allowed" : "friends.not_allowed");
  return value === 0 ? t("friends.none") : t("friends.seconds", { n: value });
}

/**
 * One row of a form: a name, a sentence about it, and its control.
 * @param {string} name
 * @param {HTMLElement[]} controls
 */
export function optionRow(name, ...controls) {
  const about = h("small", { class: "muted" }, t(`friends.about.${name}`));
  const title = h("span", null, h("strong", null, t(`friends.option.${name}`)), about);
  return h("div", { class: "table-option", "data-option": name }, title, controls);
}

/**
 * The host's choices about a table. Anyone else only reads them.
 * @param {string} game
 * @param {(change: Partial<Choices>) => void} onchange
 */
export function optionsForm(game, onchange) {
  const rows = namesFor(game).map((name) => {
    const values = offered[name].map((value) => ({ value: String(value), label: valueLabel(value) }));
    const control = segmented(t(`friends.option.${name}`), values, (value) => onchange({ [name]: JSON.parse(value) }));
    const text = h("span", { class: "room-option-value" });
    return { name, control, text, element: optionRow(name, text, control.element) };
  });

  /** @param {Choices} choices @param {boolean} editable */
  function draw(choices, editable) {
    for (const { name, control, text } of rows) {
      control.select(String(choices[name]));
      control.element.hidden = !editable;
      text.textContent = valueLabel(choices[name]);
      text.hidden = editable && offered[name].some((value) => value === choices[name]);
    }
  }

  return { element: h("div", { class: "table-options" }, ...rows.map(({ element }) => element)), draw };
}
