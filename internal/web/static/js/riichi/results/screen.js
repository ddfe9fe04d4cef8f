import { fill, h } from "../../dom.js";
import { actionButton } from "../../table/action-button.js";
import { t } from "../../words.js";

/** @typedef {import("../../dom.js").Child} Child */

/**
 * @typedef {object} Page
 * @property {string} kind its `data-result`
 * @property {string} title
 * @property {Child} [note] beside the title
 * @property {Child} body
 * @property {Child} [side] beside the body
 * @property {Child} [indicators] first in the footer
 * @property {Child} [extras] in the footer, before the buttons
 */

/** @typedef {{action: string, label: string, help: string, press: () => void}} Onward */

/**
 * The card that a result is shown on. Put aside to see the table, it leaves its buttons in the side panel.
 * @param {Pick<import("../table/table.js").Board, "side" | "overlay">} board
 */
export function resultScreen(board) {
  const scrim = h("div", { class: "result-scrim" });
  const aside = h("div", { class: "result-aside" });
  /** The way on, which follows the result between the card and the side panel. @type {HTMLElement | undefined} */
  let go;

  function hide() {
    scrim.remove();
    aside.remove();
  }

  /** @param {boolean} peeking */
  function place(peeking) {
    hide();
    if (go) (peeking ? aside : scrim.querySelector(".result > footer"))?.append(go);
    if (peeking) return board.side.prepend(aside);
    board.overlay.append(scrim);
    scrim.querySelector("h2")?.focus({ preventScroll: true });
  }

  /** @param {Page} page @param {Onward | HTMLElement} [onward] */
  function show({ kind, title, note, body, side, indicators, extras }, onward) {
    /** @param {"peek" | "back"} action */
    function toggleButton(action) {
      const words =
        action === "peek" ? [t("results.peek"), t("results.peek_help")] : [t("results.back"), t("results.back_help")];
      const toggle = actionButton({ action, label: words[0], help: words[1], key: "V" }, () =>
        place(action === "peek"),
      );
      return toggle.element;
    }
    go =
      onward && "press" in onward
        ? actionButton({ ...onward, key: "Space", kind: "button primary" }, onward.press).element
        : onward;
    fill(aside, toggleButton("back"));
    fill(
      scrim,
      h(
        "section",
        { class: "result", role: "dialog", "aria-label": title, "data-result": kind },
        h("header", null, h("h2", { tabindex: -1 }, title), h("div", null, note)),
        h("div", { class: "result-body" }, h("div", { class: "result-main" }, body), side),
        h("footer", null, h("div", { class: "result-extras" }, indicators, extras), toggleButton("peek")),
      ),
    );
    place(false);
  }

  return { show, hide };
}
