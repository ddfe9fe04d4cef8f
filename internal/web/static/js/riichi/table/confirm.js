import { showOnce } from "../../dialog.js";
import { h } from "../../dom.js";
import { actionButton } from "../../table/action-button.js";
import { t } from "../../words.js";

/**
 * Asks whether to go ahead. Closing the dialog in any other way is a no.
 * @param {HTMLElement} parent
 * @param {string} text
 * @param {string} proceed the label of the yes
 * @returns {Promise<boolean>}
 */
export function confirm(parent, text, proceed) {
  const back = { action: "cancel", label: t("board.cancel"), help: t("board.cancel_help"), key: "Escape" };
  const no = actionButton({ ...back, kind: "button primary" }, () => dialog.close());
  const yes = actionButton({ action: "confirm", label: proceed, help: proceed, key: "Y" }, () => dialog.close("yes"));
  const dialog = h(
    "dialog",
    { class: "board-dialog", role: "alertdialog", "aria-label": text },
    h("p", { tabindex: -1, autofocus: true }, text),
    h("footer", null, no.element, yes.element),
  );
  return showOnce(dialog, parent).then((answer) => answer === "yes");
}

/** Answers no to a question that time has overtaken. @param {HTMLElement} parent */
export function withdrawQuestion(parent) {
  for (const dialog of parent.querySelectorAll("dialog")) if (dialog.role === "alertdialog") dialog.close();
}
