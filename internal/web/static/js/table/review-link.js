import { h } from "../dom.js";
import { icon } from "../icon.js";
import { t } from "../words.js";

/**
 * The way from a table to the review of its game. Until a round has been stored it leads to the history.
 * @param {"blackjack" | "riichi"} kind
 */
export function reviewLink(kind) {
  const label = t("retry.review");
  const element = h(
    "a",
    { class: "button review-link", href: `/${kind}/review`, "aria-label": label, "data-tip": label },
    icon("rewind"),
    h("span", null, label),
  );
  /** @param {{game_id?: string} | null} state */
  function follow(state) {
    if (state?.game_id) element.search = String(new URLSearchParams({ game: state.game_id }));
  }
  return { element, follow };
}
