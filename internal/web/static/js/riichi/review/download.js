import { getFile } from "../../api.js";
import { h } from "../../dom.js";
import { icon } from "../../icon.js";
import { actionButton } from "../../table/action-button.js";
import { t } from "../../words.js";
import { downloads } from "../results/downloads.js";

/**
 * Opens the choice of formats in which a stored game can be saved.
 * @param {string} path the game's route
 * @param {HTMLElement} parent takes the dialog
 * @param {AbortSignal} signal
 */
export function downloadButton(path, parent, signal) {
  const label = t("riichi-review.download");
  const error = h("p", { class: "error", role: "alert" });
  const client = { readFile: (/** @type {string} */ rest) => getFile(path + rest, { signal }) };
  const close = h(
    "button",
    { type: "button", class: "button square quiet", "aria-label": t("riichi-review.close") },
    icon("clear"),
  );
  const dialog = h(
    "dialog",
    { class: "download-dialog", "aria-label": label },
    h("header", null, h("h2", null, label), close),
    downloads({ client, signal }, error),
    error,
  );
  close.addEventListener("click", () => dialog.close());
  parent.append(dialog);
  const button = { action: "download", label, help: label, key: "D", picture: icon("download"), kind: "button square" };
  return actionButton(button, () => dialog.showModal()).element;
}
