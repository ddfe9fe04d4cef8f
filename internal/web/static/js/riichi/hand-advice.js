// The coach's answer on one hand: its blocks, the verdict and every discard.
import { h } from "../dom.js";
import { term } from "../term.js";
import { say, t } from "../words.js";
import { blocksView } from "./blocks.js";
import { discardTable, usefulTerm } from "./discard-table.js";
import { shantenTerm } from "./shanten-term.js";
import { tileRow, unseenTiles } from "./tile-row.js";
import { handSize } from "./tile-set.js";

/** @typedef {import("../protocol.js").DiscardAnswer} DiscardAnswer */

/** @param {DiscardAnswer} answer */
function shape(answer) {
  const name = t(`hand-study.form_${answer.form}`);
  const form = term(
    answer.shanten < 0 ? name : t("hand-study.aim", { form: name }),
    t(`hand-study.form_help_${answer.form}`),
  );
  const leftOut = Math.floor((handSize - answer.tiles.length) / 3) - answer.melds.length;
  return h(
    "section",
    { class: "hand-shape" },
    h("header", null, h("h2", null, shantenTerm(answer.shanten)), form),
    blocksView(answer),
    leftOut > 0 && h("p", null, t("hand-study.short", { n: leftOut })),
  );
}

/** @param {DiscardAnswer} answer */
function verdict({ shanten, discards, reason }) {
  const best = shanten < 0 ? [] : discards.flatMap((discard) => (discard.best && discard.tile ? discard.tile : []));
  const title = best.length > 0 && h("h3", null, t(best.length > 1 ? "hand-study.verdict_tied" : "hand-study.verdict"));
  return h(
    "section",
    { class: "panel hand-verdict" },
    best.length > 0 && tileRow(best),
    h("div", null, title, h("p", null, say(reason))),
  );
}

/** What a hand that has not drawn is hoping for. @param {import("../protocol.js").RiichiDiscard} hand */
function needs({ shanten, effective, count }) {
  return h(
    "section",
    { class: "panel hand-needs" },
    h("header", null, h("h3", null, usefulTerm(shanten)), h("b", null, t("tiles.count", { n: count }))),
    unseenTiles(effective),
  );
}

/** @param {DiscardAnswer} answer */
function choices({ shanten, discards }) {
  const keeping = discards.filter((discard) => discard.shanten === shanten);
  const setbacks = discards.filter((discard) => discard.shanten !== shanten);
  return [
    keeping.length > 0 && h("section", { class: "panel hand-choices" }, discardTable(keeping, { recommend: true })),
    setbacks.length > 0 &&
      h(
        "section",
        { class: "panel hand-setbacks" },
        h("h3", null, t(shanten < 0 ? "hand-study.play_on" : "hand-study.setbacks")),
        shanten >= 0 && h("p", { class: "muted" }, t("hand-study.setbacks_help")),
        discardTable(setbacks, { recommend: false }),
      ),
  ];
}

/** Lights, among the blocks, the tile of the row under the pointer. @param {HTMLElement} view */
function lightDiscards(view) {
  /** @param {string | null | undefined} discard */
  const light = (discard) => {
    for (const tile of view.querySelectorAll(".hand-blocks .tile")) {
      tile.classList.toggle("lit", tile.getAttribute("data-tile") === discard);
    }
  };
  for (const row of view.querySelectorAll("[data-discard]")) {
    row.addEventListener("pointerenter", () => light(row.getAttribute("data-discard")));
    row.addEventListener("pointerleave", () => light(null));
  }
}

/** @param {DiscardAnswer} answer */
export function handAdviceView(answer) {
  const details = answer.drawn ? choices(answer) : needs(answer.discards[0]);
  const view = h("div", { class: "hand-advice", "data-hand": answer.hand }, shape(answer), verdict(answer), details);
  lightDiscards(view);
  return view;
}
