import { h } from "../../dom.js";
import { icon } from "../../icon.js";
import { actionButton } from "../../table/action-button.js";
import { t } from "../../words.js";

/** The button that undoes my last move. @param {import("../table/table.js").Board} board */
export function takeBackButton(board) {
  const role = {
    action: "take-back",
    label: t("table-coach.take_back"),
    help: t("table-coach.take_back_help"),
    key: "U",
  };
  const button = actionButton(role, () => board.client.send("/take-back"));
  button.element.prepend(icon("undo"));
  return button;
}

/** The mark of a game that does not count, hidden until it applies. */
export function practiceBadge() {
  const attributes = { class: "practice-badge", tabindex: 0, "data-tip": t("table-coach.practice_help"), hidden: true };
  return h("span", attributes, t("table-coach.practice"));
}
