import { h } from "../dom.js";
import { setTooltip } from "../tooltip.js";
import { t } from "../words.js";

const arrows = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };

/** @typedef {ReturnType<typeof actionButton>} ActionButton */

/**
 * A button with a label, a key and a tooltip. Disabled, it keeps its place and the focus, and its tooltip says why.
 * @param {object} button
 * @param {string} button.action its `data-action`
 * @param {string} button.label
 * @param {string} button.help
 * @param {string} button.key as keys.js names it
 * @param {Node} [button.picture] shown in place of the label
 * @param {string} [button.kind] classes
 * @param {() => void} onpress
 */
export function actionButton({ action, label, help, key, picture, kind = "button" }, onpress) {
  const keyCap = { Space: t("felt.space_key"), Backspace: "⌫", Escape: "Esc", ...arrows }[key] ?? key;
  const text = h("span", { class: picture ? "visually-hidden" : null }, label);
  const element = h(
    "button",
    { type: "button", class: `${kind} keyed`, "data-action": action, "aria-keyshortcuts": key },
    picture && h("span", { class: "picture", "aria-hidden": "true" }, picture),
    text,
    h("kbd", { "aria-hidden": "true" }, keyCap),
  );
  element.addEventListener("click", () => element.ariaDisabled === "true" || onpress());

  /** @param {string} reason why it cannot be pressed; "" enables it */
  function block(reason) {
    element.ariaDisabled = String(reason !== "");
    setTooltip(element, reason || `${help} [${keyCap}]`);
  }

  /** @param {{action: string, label: string, help: string}} role what the same button does from now on */
  function recast(role) {
    element.dataset.action = role.action;
    text.textContent = role.label;
    help = role.help;
  }

  block("");
  return { element, block, recast };
}
