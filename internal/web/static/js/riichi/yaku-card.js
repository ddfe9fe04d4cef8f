import { get } from "../api.js";
import { h } from "../dom.js";
import { t } from "../words.js";
import { scoreAddress } from "./score-position.js";
import { reading } from "./score-sheet.js";
import { tileRow } from "./tile-row.js";

/** @import { YakuEntry, YakuList } from "../protocol.js" */

/** @param {AbortSignal} signal @returns {Promise<YakuList>} */
export function loadYaku(signal) {
  return get("/api/v1/riichi/yaku", { signal });
}

/** What a yaku is worth in a closed hand, in words. @param {YakuEntry} entry */
export function closedWorth({ yakuman, han }) {
  return yakuman ? t("score.limit.yakuman") : t("calculator.han_count", { n: han });
}

/** @param {YakuEntry[]} entries */
export function yakuCards(entries) {
  return h("ul", { class: "yaku-cards" }, entries.map(yakuCard));
}

/** A yaku, its worth closed and open, and an example that opens in the calculator. @param {YakuEntry} entry */
function yakuCard(entry) {
  const { id, sheet } = entry;
  const name = t(`yaku.name.${id}`);
  const indicators = id === "ura-dora" ? sheet.ura : sheet.dora;
  return h(
    "li",
    { class: "yaku-card", "data-yaku": id, "data-closed-only": entry.closed_only },
    h("header", null, h("h3", null, name), openWorth(entry), h("b", null, closedWorth(entry))),
    h(
      "p",
      { class: "muted" },
      h("span", null, t(`yaku.about.${id}`), entry.may_double && ` ${t("riichi-learn.may_double")}`),
      indicators.length > 0 && [h("small", null, t("riichi-learn.indicator")), tileRow(indicators)],
    ),
    h(
      "a",
      { class: "baize", href: scoreAddress(entry.example) },
      h("span", { class: "visually-hidden" }, t("riichi-learn.open_example", { yaku: name })),
      reading(sheet),
    ),
  );
}

/** @param {YakuEntry} entry */
function openWorth({ closed_only, han, open_han }) {
  if (closed_only) return h("small", { class: "closed-only" }, t("riichi-learn.closed_only"));
  return h("small", null, open_han < han ? t("riichi-learn.open_han", { n: open_han }) : t("riichi-learn.open_same"));
}
