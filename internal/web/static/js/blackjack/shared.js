import { TableClient } from "../table/client.js";
import { tableCompany } from "../table/company.js";
import { bindKeys } from "../table/keys.js";
import { tableMotion } from "../table/motion.js";
import { t } from "../words.js";
import { gameName, loadRuleBook, rulesOf, rulesSummary } from "./rule-book.js";
import { blackjackTable } from "./table.js";
import { isDuel } from "./wording.js";

/** @import { Action, TableEvent, View } from "./snapshot.js" */

/**
 * The table for several people.
 * @param {HTMLElement} root
 * @param {{seat: import("../table/shared.js").SharedSeat, signal: AbortSignal}} table
 */
export async function mount(root, { seat, signal }) {
  const book = await loadRuleBook();
  signal.throwIfAborted();
  /** @type {ReturnType<typeof blackjackTable>} */
  let table;
  /** @type {TableClient<View, Action, TableEvent>} */
  const client = new TableClient(
    seat,
    {
      reset(state) {
        table ??= blackjackTable(state, {
          client,
          signal,
          rules: rulesOf(book, state.view),
          motion: tableMotion(state.pace === "instant", () => client.hurried),
          company: tableCompany(client, seat, signal),
        });
        if (!table.element.isConnected) root.append(table.element);
        table.reset(state);
      },
      animate: (event, view) => table.animate(event, view),
      offer: (state) => table.offer(state),
      room: (room) => table.room(room),
      trouble: (message) => table.trouble(message),
    },
    signal,
  );
  await client.open();
  bindKeys(root, signal);
}

/** @param {View} view @returns {Promise<import("../table/shared.js").Rules>} */
export async function describe(view) {
  const name = gameName(view.preset, rulesOf(await loadRuleBook(), view));
  if (isDuel(view)) return { name, details: [t("blackjack-company.duel_for_two")] };
  const pays = !view.house && view.rules.natural !== "none";
  const details = rulesSummary(view.rules).split(" · ");
  return { name, details: pays ? [...details, t("felt.print_pays", { odds: view.rules.blackjack_pays })] : details };
}
