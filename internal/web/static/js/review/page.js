import { showHistory } from "./history.js";
import { showReview } from "./screen.js";

/**
 * The review of the game in the address, or without one, the history.
 * @template {import("./reviewer.js").Round} R
 * @param {HTMLElement} root
 * @param {import("../routes.js").Context} context
 * @param {import("./reviewer.js").Reviewer<R>} reviewer
 */
export function reviewPage(root, context, reviewer) {
  return context.url.searchParams.get("game")
    ? showReview(root, context, reviewer)
    : showHistory(root, context, reviewer);
}
