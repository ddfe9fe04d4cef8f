import { ApiError, post } from "../api.js";
import { fill, h } from "../dom.js";
import { icon } from "../icon.js";
import { saveSetting, setting } from "../settings.js";
import { actionButton } from "../table/action-button.js";
import { t } from "../words.js";
import { chartGrid } from "./chart-grid.js";

/** @import { View } from "./snapshot.js" */

/**
 * The chart beside the table, with the cell of the hand in turn lit. It is fetched when first opened.
 * @param {import("./rule-book.js").RuleChoice} rules
 * @param {AbortSignal} signal
 */
export function chartPanel(rules, signal) {
  const element = h("aside", { class: "panel chart-panel", "aria-label": t("count.chart"), hidden: true });
  /** @type {ReturnType<typeof chartGrid> | undefined} */
  let grid;
  /** @type {import("./chart-grid.js").Place | undefined} */
  let place;

  const role = { action: "chart", label: t("count.chart"), help: t("count.chart_help"), key: "B" };
  const button = actionButton(role, () => open(Boolean(element.hidden))).element;
  button.prepend(icon("grid"));

  /** @param {boolean} opens */
  async function open(opens) {
    element.hidden = !opens;
    button.ariaPressed = String(opens);
    saveSetting("blackjack-chart", opens);
    if (!opens) return;
    try {
      grid ??= chartGrid(await post("/api/v1/blackjack/chart", rules, { signal }), { compact: true });
      fill(element, grid.element);
      light();
    } catch (error) {
      if (error instanceof ApiError) fill(element, h("p", { class: "error" }, error.message));
      else if (!signal.aborted) throw error;
    }
  }

  /** Brings the cell into the panel's view, and scrolls nothing else. */
  function light() {
    const cell = grid?.light(place);
    if (!cell || element.hidden) return;
    const [box, at] = [element.getBoundingClientRect(), cell.getBoundingClientRect()];
    const margin = 2 * at.height;
    if (at.top < box.top + margin || at.bottom > box.bottom - margin)
      element.scrollTop += at.top - box.top - box.height / 2;
  }

  /** The last cell stays lit until the next deal, to look back at. @param {View} view */
  function draw({ cell, phase }) {
    if (!cell && phase !== "dealing") return;
    place = cell ?? undefined;
    light();
  }

  open(setting("blackjack-chart", /** @type {boolean} */ (false)));
  return { element, button, draw };
}
