import { reviewLink } from "../../table/review-link.js";
import { t } from "../../words.js";
import { coached } from "../coach/ending.js";
import { isSolo } from "../rules-lengths.js";
import { handResult } from "./hand-result.js";
import { resultScreen } from "./screen.js";
import { standings } from "./standings.js";

/**
 * Shows each hand's result, and then the standings, whenever the table stands at one.
 * @param {import("../table/table.js").Board} board
 * @returns {import("../table/table.js").Attachment}
 */
export function attach(board) {
  const screen = resultScreen(board);
  const review = reviewLink("riichi");
  /** @type {typeof screen.show} */
  const show = (page, onward) =>
    screen.show({ ...page, note: [page.note, !board.request.lesson && review.element] }, onward);

  /** @param {string} action @param {string} words @param {() => void} press */
  const onward = (action, words, press) => ({
    action,
    label: t(`results.${words}`),
    help: t(`results.${words}_help`),
    press,
  });
  const again = () => onward("again", "again", board.playAgain);

  return {
    offer(state) {
      screen.hide();
      if (!state) return;
      review.follow(state);
      const { view } = state;
      const { result, final } = view;
      const solo = isSolo(view.length);
      const next = state.actions.find(({ kind }) => kind === "next");
      if (final && view.phase === "over" && !solo) {
        show(standings(view, final, board), again());
      } else if (result && solo) {
        show(...coached(board, view, handResult(view, result, board.seatName), again()));
      } else if (result && next) {
        const go = onward("next", result.last ? "to_standings" : "next", () => board.act(next));
        show(...coached(board, view, handResult(view, result, board.seatName), go));
      }
    },
  };
}
