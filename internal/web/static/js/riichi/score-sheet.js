// A win, itemised. It draws what the server counted and needs nothing of the calculator, so a table can show it too.
import { h } from "../dom.js";
import { term } from "../term.js";
import { number, say, t } from "../words.js";
import { meldView } from "./meld-art.js";
import { tileFace } from "./tile-art.js";
import { tileRow } from "./tile-row.js";

/** @typedef {Omit<import("../protocol.js").ScoreAnswer, "hand" | "tiles" | "melds" | "flags" | "rules">} Sheet */
/** @typedef {import("../dom.js").Child} Child */

/**
 * The reading, the points, the yaku, the fu and the payments. It fits the width that it is given.
 * @param {Sheet} sheet
 */
export function scoreSheet(sheet) {
  return h(
    "section",
    { class: "score-sheet", "data-points": sheet.points, "data-limit": sheet.limit || null },
    h("header", { class: "baize" }, reading(sheet), scoreHeadline(sheet)),
    sheet.reason
      ? h("p", { class: "score-reason" }, say(sheet.reason))
      : h("div", { class: "score-ledgers" }, yakuLedger(sheet), fuLedger(sheet), paymentLedger(sheet)),
  );
}

/** The han, fu or limit, beside the points. @param {Sheet} sheet */
export function scoreHeadline({ summary, points }) {
  return h(
    "div",
    { class: "score-headline" },
    h("h2", null, say(summary)),
    h("p", { class: "score-points" }, h("b", null, number(points)), " ", t("calculator.points", { n: points })),
  );
}

/** The hand in its sets, with the winning tile marked. @param {Sheet} sheet */
export function reading({ groups, by }) {
  const mark = (/** @type {string} */ tile) =>
    h("span", { class: "score-winner" }, tileFace(tile), h("small", null, t(`calculator.by_${by}`)));
  const drawn = groups.map(({ kind, call, tiles, win }) => {
    const faces = tiles.map((tile, i) => (i === win ? mark(tile) : tileFace(tile)));
    const picture = call ? meldView({ kind: call, tiles }) : h("span", { class: "tile-row" }, faces);
    return h("li", { "data-kind": kind }, picture);
  });
  const list = h("ul", { class: "score-reading", "aria-label": t("tiles.hand") }, drawn);
  // In tile widths, with the gaps and the tiles that lie sideways.
  const width = groups.reduce((sum, { kind, call, tiles }) => {
    return sum + tiles.length + (kind === "orphan" ? 0.05 : 0.3) + (call ? 0.4 : 0);
  }, 0);
  list.style.setProperty("--width", String(width));
  return list;
}

/** @param {Sheet} sheet */
function yakuLedger({ yaku, han, dora, ura }) {
  /** @type {Record<string, string[] | undefined>} */
  const indicators = { dora, "ura-dora": ura };
  const lines = yaku.map((each) => {
    const name = term(t(`yaku.name.${each.id}`), t(`yaku.about.${each.id}`));
    const worth = each.yakuman ? yakumanCount(each.yakuman) : t("calculator.han_count", { n: each.han });
    const shown = indicators[each.id] ?? [];
    const picture = shown.length > 0 && [
      h("small", null, t("calculator.indicator", { n: shown.length })),
      tileRow(shown),
    ];
    return line(name, picture, worth, { "data-yaku": each.id });
  });
  const title = term(t("calculator.yaku"), t("calculator.yaku_help"));
  return ledger("score-yaku", title, han > 0 && t("calculator.han_count", { n: han }), lines);
}

/** @param {number} times */
function yakumanCount(times) {
  return times > 1 ? t("score.summary.double_yakuman") : t("score.limit.yakuman");
}

/** @param {Sheet} sheet */
function fuLedger({ fu_lines, fu }) {
  const lines = fu_lines.map((each, i) =>
    line(say(each.label), tileRow(each.tiles), number(each.fu, i > 0 ? "+" : ""), { class: each.fu === 0 && "muted" }),
  );
  const title = term(t("calculator.fu"), t("calculator.fu_help"));
  return lines.length > 0 && ledger("score-fu", title, t("calculator.fu_count", { n: fu }), lines);
}

/** @param {Sheet} sheet */
function paymentLedger({ payments, honba }) {
  const lines = payments.map(({ from, label, count, points }) => {
    const times = count > 1 && h("span", { class: "muted" }, `${count} × `);
    return line(say(label), null, [times, number(points)], { "data-from": from });
  });
  const note = honba > 0 && h("span", { class: "muted" }, t("calculator.with_honba", { n: honba }));
  return ledger("score-payments", t("calculator.payments"), note, lines);
}

/** @param {string} className @param {Child} title @param {Child} total @param {HTMLElement[]} lines */
function ledger(className, title, total, lines) {
  const heading = h("h3", null, h("span", null, title), h("span", { class: "score-total" }, total));
  return h("section", { class: `score-ledger ${className}` }, heading, h("ul", null, lines));
}

/** @param {Child} label @param {Child} picture @param {Child} worth @param {import("../dom.js").Attributes} attributes */
function line(label, picture, worth, attributes) {
  return h("li", attributes, h("span", null, label), picture, h("b", null, worth));
}
