import { setUrl } from "../router.js";
import { saveSetting, setting } from "../settings.js";
import { readRules } from "./rule-book.js";

/** @import { RuleBook, RuleChoice } from "./rule-book.js" */

/**
 * The rules that a page's address asks for. A bare address, as in the navigation, means the rules played last;
 * they are written into it, so that Back returns to the same game.
 * @param {RuleBook} book
 * @param {URL} url
 */
export function rulesInAddress(book, url) {
  if ([...url.searchParams.keys()].some((key) => key !== "lang")) return readRules(book, url.searchParams);
  const rules = readRules(book, new URLSearchParams(setting("blackjack-rules", "")));
  setUrl(`?${new URLSearchParams(rules)}`, { replace: true });
  return rules;
}

/** @param {RuleChoice} rules */
export function rememberRules(rules) {
  saveSetting("blackjack-rules", String(new URLSearchParams(rules)));
}
