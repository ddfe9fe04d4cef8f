import { TableClient } from "../table/client.js";
import { bindKeys } from "../table/keys.js";
import { tableMotion } from "../table/motion.js";
import { leaveOtherSeats, leaveSeat } from "../table/seat.js";
import { rememberRules, rulesInAddress } from "./address.js";
import { loadRuleBook, rulesOf } from "./rule-book.js";
import { blackjackTable } from "./table.js";

/** @import { Action, TableEvent, View } from "./snapshot.js" */

/**
 * The blackjack table, for the rules, seed, stack and pace in the address, or for its retry of a stored decision.
 * @param {HTMLElement} root
 * @param {import("../routes.js").Context} context
 */
export async function render(root, { url, signal }) {
  const book = await loadRuleBook();
  signal.throwIfAborted();
  const retried = url.searchParams.has("retry");
  const asked = retried ? null : rulesInAddress(book, url);
  const setUp = [...url.searchParams].filter(([name]) => ["seed", "stack", "pace", "retry"].includes(name));
  const request = { game: "blackjack", ...asked, ...Object.fromEntries(setUp) };
  if (retried) leaveSeat(request);
  const motion = tableMotion(url.searchParams.get("pace") === "instant");

  /** Built from the first state, which tells what kind of table this is. @type {ReturnType<typeof blackjackTable>} */
  let table;
  /** @type {TableClient<View, Action, TableEvent>} */
  const client = new TableClient(
    request,
    {
      reset(state) {
        const rules = asked ?? rulesOf(book, state.view);
        table ??= blackjackTable(state, { client, rules, motion, signal });
        if (!table.element.isConnected) root.append(table.element);
        table.reset(state);
      },
      animate(event, view) {
        if (event.event === "settled" && !view.house && !retried) leaveOtherSeats(request);
        return table.animate(event, view);
      },
      offer: (state) => table.offer(state),
      trouble: (message) => table.trouble(message),
    },
    signal,
  );
  await client.open();
  if (asked) rememberRules(asked);
  bindKeys(root, signal);
}
