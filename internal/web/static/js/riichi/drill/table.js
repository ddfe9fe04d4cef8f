import { fill, h } from "../../dom.js";
import { number, say, t } from "../../words.js";
import { adviceView, optionOf } from "../coach/advice.js";
import { markAdvice, riskLabel } from "../coach/gauges.js";
import { meter } from "../meter.js";
import { stillTable } from "../table/still.js";
import { tileFace } from "../tile-art.js";
import { markSign, ringTiles } from "./marks.js";

/** @import { RiichiRisk as Risk, Verdict } from "../../protocol.js" */
/** @import { Action, View } from "../table/snapshot.js" */
/** @import { Page, Picture } from "./drill.js" */

const narrow = matchMedia("(max-width: 900px)");

/**
 * A decision at the table. How the hand stands is part of the answer, so it shows only afterwards.
 * @param {View} view
 * @param {Action[]} discards
 * @param {Page} page
 * @returns {Picture}
 */
export function tableScene(view, discards, { answer, signal }) {
  const table = stillTable(view, { signal, act: ({ tile = "" }) => answer(tile), point });
  const element = h("div", { "data-asking": true }, h("div", { class: "riichi-drill-table" }, table.element));
  table.offer(discards);

  function point() {
    fill(table.notice, element.querySelector('.lifted[aria-disabled="false"]') && t("board.ask.again"));
  }

  return {
    element,
    explain({ advice, played, risks }, verdict) {
      element.removeAttribute("data-asking");
      table.offer([]);
      if (advice) markAdvice(table, advice);
      ringTiles(table.tiles(), verdict);
      // On a narrow screen the verdict lies over the foot of the table.
      if (narrow.matches) requestAnimationFrame(() => table.status.scrollIntoView({ block: "center" }));
      if (advice) {
        const working = adviceView(advice, optionOf(advice, played ?? null)).element;
        return h("section", { class: "panel riichi-drill-working" }, working);
      }
      if (!risks) return;
      for (const { tile, element, above, below } of table.tiles()) {
        fill(above, element.dataset.mark && markSign(element.dataset.mark === "right"));
        fill(below, riskLabel(risks.find((risk) => risk.tile === tile)?.chance ?? 0));
      }
      return riskList(risks, verdict);
    },
  };
}

/** @param {Risk[]} risks the safest first @param {Verdict} verdict */
function riskList(risks, { given }) {
  const most = Math.max(...risks.map(({ chance }) => chance));
  const rows = risks.map(({ tile, chance, safety, right }) => {
    const gauge = meter();
    gauge.show(number(chance, "%1"), chance / most);
    const sign = (right || tile === given) && markSign(right);
    return h("li", null, tileFace(tile), h("span", null, say(safety), " ", sign), gauge.parts);
  });
  return h(
    "section",
    { class: "panel riichi-drill-working" },
    h("h3", null, t("riichi-drill.risks")),
    h("ul", { class: "riichi-drill-risks" }, rows),
    h("p", { class: "muted" }, t("riichi-drill.risks_note")),
  );
}
