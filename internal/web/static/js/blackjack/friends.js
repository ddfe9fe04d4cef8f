import { fill, h } from "../dom.js";
import { setUrl } from "../router.js";
import { segmented } from "../segmented.js";
import { optionRow } from "../table/options-form.js";
import { moreRules, setUpPage } from "../table/set-up.js";
import { number, t } from "../words.js";
import { rulesInAddress } from "./address.js";
import { gameName, loadRuleBook, rulesSummary } from "./rule-book.js";
import { rulesForm } from "./rules-form.js";

const seatCounts = ["2", "3", "4", "5", "6", "7"];

/**
 * Sets up a blackjack table for friends. The duel has two seats, and no switches.
 * @param {HTMLElement} root
 * @param {import("../routes.js").Context} context
 */
export async function render(root, { url, signal }) {
  const book = await loadRuleBook();
  signal.throwIfAborted();
  let rules = rulesInAddress(book, url);
  let seats = seatCounts.find((count) => count === url.searchParams.get("seats")) ?? "7";
  const isDuel = () => rules.rules === "duel";
  /** @returns {Record<string, string>} */
  const fields = () => (isDuel() ? { rules: "duel", seats: "2" } : { ...rules, seats });

  const form = rulesForm(book, rules, (chosen) => {
    rules = chosen;
    changed();
  });
  const counts = seatCounts.map((value) => ({ value, label: number(Number(value)) }));
  const seatPicker = segmented(t("friends.option.seats"), counts, (chosen) => {
    seats = chosen;
    changed();
  });
  seatPicker.select(seats);
  const seatRow = optionRow("seats", seatPicker.element);
  const switches = moreRules(form.switches);
  const summary = h("div", { class: "friends-summary", role: "status" });

  function changed() {
    setUrl(`?${new URLSearchParams(fields())}`, { replace: true });
    draw();
  }

  function draw() {
    const preset = book.presets.find(({ name }) => name === rules.rules);
    const { seats: count, ...played } = fields();
    seatRow.hidden = switches.hidden = isDuel();
    fill(
      summary,
      h("h2", null, preset ? gameName(preset.name, played) : rules.rules),
      preset && h("p", null, isDuel() ? t("friends.duel") : rulesSummary({ ...preset.settings, ...rules })),
      h("p", null, t("friends.seat_count", { n: Number(count) })),
    );
  }
  draw();
  root.append(setUpPage("blackjack", { choices: form.presets, seating: seatRow, switches, summary, fields }, signal));
}
