import { TableClient } from "../../table/client.js";
import { tableCompany } from "../../table/company.js";
import { bindKeys } from "../../table/keys.js";
import { t } from "../../words.js";
import { ruleSwitches } from "../rules-switches.js";
import { defaults } from "../score-position.js";
import { pacedMotion } from "./speed.js";
import { riichiTable } from "./table.js";

/** @import { SharedGame } from "../../table/shared.js" */
/** @import { Action, TableEvent, View } from "./snapshot.js" */

/** The riichi table with other people at it. @type {SharedGame["mount"]} */
export async function mount(root, { seat, signal }) {
  /** @type {ReturnType<typeof riichiTable> | undefined} */
  let table;
  /** @type {TableClient<View, Action, TableEvent>} */
  const client = new TableClient(
    seat,
    {
      reset(state) {
        table ??= riichiTable(root, state, {
          request: { length: state.view.length, pace: state.pace },
          client,
          company: tableCompany(client, seat, signal),
          motion: pacedMotion(state.pace === "instant", () => client.hurried),
          signal,
          playAgain: () => {},
        });
        table.reset(state);
      },
      animate: async (event, view) => table?.animate(event, view),
      offer: (state) => table?.offer(state),
      trouble: (message) => table?.trouble(message),
    },
    signal,
  );
  bindKeys(root, signal);
  return client.open();
}

/** The length, and each switch that is not as usual. @param {View} view */
export function describe({ length, rules }) {
  const details = ruleSwitches()
    .filter(({ name }) => rules[name] !== defaults[name])
    .map(({ name, label, options }) => {
      const value = options.find((option) => option.value === rules[name])?.label ?? rules[name];
      return t("riichi-company.rule", { name: label.textContent, value });
    });
  return {
    name: t(`mahjong.length.${length}`),
    details: details.length > 0 ? details : [t("riichi-company.tenhou_rules")],
  };
}
