import { fill, h } from "../dom.js";
import { say, t } from "../words.js";
import { tileRow } from "./tile-row.js";

/** @typedef {import("../protocol.js").DiscardAnswer} DiscardAnswer */

/** @param {DiscardAnswer} answer */
function bestTiles({ shanten, discards }) {
  return shanten < 0 ? [] : discards.flatMap((discard) => (discard.best && discard.tile ? discard.tile : []));
}

/**
 * The best discard by useful tiles, and room for the best by points.
 * @param {DiscardAnswer} answer
 * @param {{odds: boolean, scoreLink: string | null}} options
 */
export function verdictView(answer, { odds, scoreLink }) {
  const best = bestTiles(answer);
  const plain = best.length > 1 ? "hand-study.verdict_tied" : "hand-study.verdict";
  const title = best.length > 0 && h("h3", null, t(odds ? "hand-study.verdict_speed" : plain));
  const speed = h(
    "div",
    { class: "verdict-row verdict-speed" },
    best.length > 0 && tileRow(best),
    h("div", null, title, h("p", null, say(answer.reason))),
    scoreLink && h("a", { class: "button primary", href: scoreLink }, t("hand-study.score")),
  );
  const tiles = h("span", { class: "verdict-place" });
  const reason = h("p", { class: "muted", role: "status" }, t("hand-study.working"));
  const value = h(
    "div",
    { class: "verdict-row verdict-points" },
    answer.drawn && tiles,
    h("div", null, h("h3", null, t(answer.drawn ? "hand-study.verdict_points" : "hand-study.verdict_odds")), reason),
  );
  return {
    element: h("section", { class: "panel hand-verdict" }, speed, odds && answer.shanten >= 0 && value),
    /** @param {DiscardAnswer} withOdds */
    showOdds(withOdds) {
      fill(tiles, tileRow(bestTiles(withOdds)));
      reason.className = "";
      fill(reason, say(withOdds.reason));
    },
    /** @param {string} text */
    refuse: (text) => fill(reason, text),
  };
}
