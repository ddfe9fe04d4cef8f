import { h } from "../dom.js";
import { t } from "../words.js";
import { chartPanel } from "./chart-panel.js";
import { coachPanel } from "./coach.js";
import { countPlate } from "./count-plate.js";

/** @import { State, View } from "./snapshot.js" */

/**
 * All that helps a player: the coach, the chart and the count. A shared table's host may take them away.
 * @param {View} first
 * @param {import("./rule-book.js").RuleChoice} rules
 * @param {Omit<Parameters<typeof coachPanel>[0], "count">} table
 * @param {AbortSignal} signal
 */
export function tableAids(first, rules, table, signal) {
  const count = countPlate(first, () => coach.refresh());
  const chart = chartPanel(rules, signal);
  const coach = coachPanel({ count, ...table });
  const buttons = h("div", { class: "table-aids" }, count?.element, chart.button);
  const reason = h("p", { class: "coach-banned" }, t("refusals/table.no_coach"));
  /** @type {boolean | undefined} */
  let allowed;
  /** @type {State | null} */
  let offered = null;

  /**
   * Puts them on the page around the controls, or says there why they are absent.
   * @param {boolean} allows
   * @param {HTMLElement} controls
   */
  function allow(allows, controls) {
    if (allows === allowed) return;
    allowed = allows;
    if (allows) {
      reason.remove();
      controls.before(buttons);
      controls.after(coach.element, chart.element);
    } else {
      for (const part of [buttons, coach.element, chart.element]) part.remove();
      controls.append(reason);
      coach.forget();
    }
    coach.offer(allows ? offered : null);
  }

  return {
    allow,
    forget: coach.forget,
    /** @param {State} state */
    moved: (state) => allowed && coach.moved(state),
    /** @param {State | null} state */
    offer(state) {
      offered = state;
      if (allowed) coach.offer(state);
    },
    /** @param {View} view */
    draw(view) {
      count?.draw(view);
      chart.draw(view);
    },
  };
}
