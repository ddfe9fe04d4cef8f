import { TableClient } from "../table/client.js";
import { bindKeys } from "../table/keys.js";
import { tableMotion } from "../table/motion.js";
import { rememberRules, rulesInAddress } from "./address.js";
import { loadRuleBook } from "./rule-book.js";
import { blackjackTable } from "./table.js";

/** @import { Action, TableEvent, View } from "./snapshot.js" */

/**
 * The blackjack table, for the rules, seed, stack and pace in the address.
 * @param {HTMLElement} root
 * @param {import("../routes.js").Context} context
 */
export async function render(root, { url, signal }) {
  const book = await loadRuleBook();
  signal.throwIfAborted();
  const rules = rulesInAddress(book, url);
  const setUp = [...url.searchParams].filter(([name]) => ["seed", "stack", "pace"].includes(name));
  const motion = tableMotion(url.searchParams.get("pace") === "instant");

  /** Built from the first state, which tells what kind of table this is. @type {ReturnType<typeof blackjackTable>} */
  let table;
  /** @type {TableClient<View, Action, TableEvent>} */
  const client = new TableClient(
    { game: "blackjack", ...rules, ...Object.fromEntries(setUp) },
    {
      reset(state) {
        table ??= blackjackTable(state, { client, rules, motion, signal });
        if (!table.element.isConnected) root.append(table.element);
        table.reset(state);
      },
      animate: (event, view) => table.animate(event, view),
      offer: (state) => table.offer(state),
      trouble: (message) => table.trouble(message),
    },
    signal,
  );
  await client.open();
  rememberRules(rules);
  bindKeys(root, signal);
}
