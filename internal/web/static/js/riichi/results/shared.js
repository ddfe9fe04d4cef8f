import { actionButton } from "../../table/action-button.js";
import { reviewLink } from "../../table/review-link.js";
import { t } from "../../words.js";
import { handResult } from "./hand-result.js";
import { stillReading } from "./readers.js";
import { resultScreen } from "./screen.js";
import { standings } from "./standings.js";

/**
 * The results among people: each stays up until everyone has left it, and the standings lead to a rematch.
 * @param {import("../table/table.js").Board} board
 * @param {import("../../table/company.js").Company} company
 * @returns {import("../table/table.js").Attachment}
 */
export function attach(board, company) {
  const seated = board.seat >= 0;
  const screen = resultScreen(board);
  const readers = stillReading(board.client, company);
  const rematch = company.rematch();
  const review = reviewLink("riichi");
  // Leaving the page would leave the others waiting.
  review.element.target = "_blank";
  const next = actionButton({ action: "next", label: "", help: "", key: "Space", kind: "button primary" }, () =>
    board.act({ kind: "next" }),
  );
  let shown = false;

  function hide() {
    screen.hide();
    shown = false;
  }

  return {
    reset: hide,
    event: hide,
    offer(state) {
      if (!state) return next.block(t("riichi-company.ready_help"));
      const { view } = state;
      const words = view.result?.last ? "to_standings" : "next";
      const ready = state.actions.length === 0;
      const label = t(ready ? "riichi-company.ready" : `results.${words}`);
      next.recast({ action: "next", label, help: t(`results.${words}_help`) });
      next.block(ready ? t("riichi-company.ready_help") : "");
      review.follow(state);
      const over = view.final && standings(view, view.final, board);
      const page = !shown && (over || (view.result && handResult(view, view.result, board.seatName)));
      if (!page) return;
      shown = true;
      const note = [page.note, seated && review.element];
      if (over) screen.show({ ...page, note, extras: [page.extras, rematch.note] }, rematch.button);
      else screen.show({ ...page, note, extras: readers }, seated ? next.element : undefined);
    },
  };
}
