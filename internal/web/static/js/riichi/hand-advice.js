// The coach's answer on one hand: its blocks, the verdict and every discard. Room is kept for the odds, which come later.
import { fill, h } from "../dom.js";
import { term } from "../term.js";
import { say, t } from "../words.js";
import { blocksView } from "./blocks.js";
import { discardTable } from "./discard-table.js";
import { drawPicker, prospects } from "./draw-picker.js";
import { measures, measureTerm, oddsMeters } from "./meter.js";
import { shantenTerm } from "./shanten-term.js";
import { markDora } from "./tile-row.js";
import { handSize } from "./tile-set.js";
import { verdictView } from "./verdict.js";
import { winChart } from "./win-chart.js";

/** @typedef {import("../protocol.js").DiscardAnswer} DiscardAnswer */
/** @typedef {import("../protocol.js").RiichiDiscard} Discard */
/** @typedef {{odds: boolean, scoreLink: string | null, stepper: import("./draw-picker.js").Stepper}} AdviceOptions */
/** @typedef {{element: HTMLElement, showOdds: (ranked: Discard[]) => void}} Part */

/** The sets that a short hand was read as having called. @param {DiscardAnswer} answer */
export function setsLeftOut({ tiles, melds }) {
  return Math.floor((handSize - tiles.length) / 3) - melds.length;
}

/** @param {DiscardAnswer} answer */
function shape(answer) {
  const name = t(`hand-study.form_${answer.form}`);
  const form = term(
    answer.shanten < 0 ? name : t("hand-study.aim", { form: name }),
    t(`hand-study.form_help_${answer.form}`),
  );
  const leftOut = setsLeftOut(answer);
  const blocks = blocksView(answer);
  markDora(blocks.querySelectorAll(".tile"), answer.dora_tiles);
  return h(
    "section",
    { class: "hand-shape" },
    h("header", null, h("h2", { tabindex: -1 }, shantenTerm(answer.shanten)), form),
    blocks,
    leftOut > 0 && h("p", null, t("hand-study.short", { n: leftOut }), " ", t("hand-study.short_odds")),
  );
}

/** What a hand that has not drawn is hoping for. @param {Discard} hand @param {AdviceOptions} options @returns {Part} */
function needs(hand, { odds, stepper }) {
  const meters = oddsMeters();
  const figures = meters.parts.map((parts, i) => h("div", { class: "discard-odds" }, measureTerm(measures[i]), parts));
  const total = h("b", null, t("hand-study.useful_count", { n: hand.count }));
  return {
    element: h(
      "section",
      { class: "panel hand-needs" },
      odds && h("div", { class: "needs-odds" }, figures),
      h("header", null, h("h3", null, t("hand-study.pick_draw")), h("div", null, prospects(hand), total)),
      drawPicker(hand, stepper),
    ),
    showOdds: ([only]) => meters.show(only, only.points ?? 0),
  };
}

/** @param {Discard[]} discards @param {import("./discard-table.js").TableOptions} options @returns {Part} */
function choices(discards, options) {
  const { element, showOdds } = discardTable(discards, options);
  const hint = h("p", { class: "hand-hint" }, t("hand-study.step_hint"));
  return { element: h("section", { class: "panel hand-choices" }, element, hint), showOdds };
}

/**
 * The discards that raise shanten. Their rows hold hundreds of tiles, so they are drawn only once opened.
 * @param {Discard[]} discards
 * @param {import("./discard-table.js").TableOptions} options
 * @returns {Part}
 */
function setbacks(discards, options) {
  const title = t(options.recommend ? "hand-study.setbacks" : "hand-study.play_on");
  const summary = h("summary", null, h("h3", null, title), h("span", { class: "discard-mark" }, discards.length));
  const element = h("details", { class: "panel hand-setbacks" }, summary);
  /** @type {Discard[]} */
  let ranked = [];
  /** @type {Part | undefined} */
  let table;
  const draw = () => {
    table = discardTable(discards, options);
    table.showOdds(ranked);
    if (options.recommend) element.append(h("p", { class: "muted" }, t("hand-study.setbacks_help")));
    element.append(table.element);
  };
  element.addEventListener("toggle", draw, { once: true });
  return {
    element,
    showOdds(withOdds) {
      ranked = withOdds;
      table?.showOdds(ranked);
      const holdsBest = ranked.some(({ best, shanten }) => best && shanten === discards[0].shanten);
      summary.classList.toggle("holds-best", options.recommend && holdsBest);
    },
  };
}

/** Lights, among the blocks, the tile of the row under the pointer. @param {HTMLElement} view */
function lightDiscards(view) {
  /** @param {PointerEvent} event */
  const light = ({ type, target }) => {
    const row = type === "pointerover" && target instanceof Element ? target.closest("[data-discard]") : null;
    for (const tile of view.querySelectorAll(".hand-blocks .tile-row > .tile")) {
      tile.classList.toggle("lit", tile.getAttribute("data-tile") === row?.getAttribute("data-discard"));
    }
  };
  view.addEventListener("pointerover", light);
  view.addEventListener("pointerleave", light);
}

/** @param {DiscardAnswer} answer @param {AdviceOptions} options */
export function handAdviceView(answer, options) {
  const { shanten, discards } = answer;
  const tableOptions = { ...options, recommend: shanten >= 0, dora: answer.dora_tiles };
  const keeping = discards.filter((discard) => discard.shanten === shanten);
  const rest = discards.filter((discard) => discard.shanten !== shanten);
  const verdict = verdictView(answer, options);
  /** @type {Part[]} */
  const parts = [];
  if (keeping.length > 0) parts.push(answer.drawn ? choices(keeping, tableOptions) : needs(keeping[0], options));
  if (rest.length > 0) parts.push(setbacks(rest, tableOptions));

  const plot = h("div", { class: "win-chart" });
  const notes = h("p", { class: "hand-hint odds-notes" });
  const chart = h("section", { class: "panel hand-chart" }, h("h3", null, t("hand-study.chart")), plot, notes);
  const element = h(
    "div",
    { class: "hand-advice", "data-hand": answer.hand, "data-odds": options.odds && "waiting" },
    shape(answer),
    verdict.element,
    parts.map((part) => part.element),
    options.odds && shanten >= 0 && chart,
  );
  lightDiscards(element);
  return {
    element,
    /** @param {DiscardAnswer} withOdds the answer on the same position, with draws */
    showOdds(withOdds) {
      if (!withOdds.search) return;
      element.dataset.odds = "shown";
      verdict.showOdds(withOdds);
      for (const part of parts) part.showOdds(withOdds.discards);
      fill(plot, winChart(withOdds.discards, withOdds.search.draws));
      fill(notes, withOdds.search.notes.map(say).join(" "));
    },
    /** @param {string} reason why there are no odds */
    refuseOdds(reason) {
      element.dataset.odds = "refused";
      verdict.refuse(reason);
      chart.remove();
    },
  };
}
