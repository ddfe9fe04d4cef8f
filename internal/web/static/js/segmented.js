import { h } from "./dom.js";

/**
 * A row of buttons of which one is chosen. `select` marks a value without calling back.
 * @param {string} name what a screen reader calls the row
 * @param {{value: string, label: string, tip?: string}[]} options
 * @param {(value: string) => void} onchange
 */
export function segmented(name, options, onchange) {
  const buttons = options.map(({ value, label, tip }) => {
    const onclick = () => {
      select(value);
      onchange(value);
    };
    return h("button", { type: "button", value, "data-tip": tip, onclick }, label);
  });

  /** @param {string} value */
  function select(value) {
    for (const button of buttons) button.setAttribute("aria-pressed", String(button.value === value));
  }

  return { element: h("div", { class: "segmented", role: "group", "aria-label": name }, buttons), select };
}
