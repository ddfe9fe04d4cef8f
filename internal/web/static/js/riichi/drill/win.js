import { h } from "../../dom.js";
import { term } from "../../term.js";
import { t } from "../../words.js";
import { meldView } from "../meld-art.js";
import { scoreSheet } from "../score-sheet.js";
import { tileFace, tileName } from "../tile-art.js";
import { tileRow } from "../tile-row.js";

/** @import { RiichiCircumstances as Circumstances } from "../../protocol.js" */
/** @import { Picture } from "./drill.js" */

/**
 * A win as it lies on the table. The dora are not marked: finding them is part of the count.
 * @param {string[]} tiles concealed
 * @param {string} winner the winning tile
 * @param {Circumstances} win
 * @returns {Picture}
 */
export function winScene(tiles, winner, { melds, by, seat, round, flags, dora, ura, honba }) {
  const hand = h(
    "div",
    { class: "riichi-drill-win", role: "group", "aria-label": t("tiles.hand") },
    tileRow(tiles),
    h("span", { class: "score-winner" }, tileFace(winner), h("small", null, t(`calculator.by_${by}`))),
    melds.map(meldView),
  );
  // In tile widths, with the gaps and the tiles that lie sideways.
  hand.style.setProperty(
    "--width",
    String(melds.reduce((sum, meld) => sum + meld.tiles.length + 0.8, tiles.length + 1.9)),
  );
  /** @param {string} label @param {string[]} shown */
  const fact = (label, shown) =>
    shown.length > 0 && h("div", null, h("dt", null, label), h("dd", null, tileRow(shown)));
  const badges = [
    seat === "1z" ? t("riichi-drill.dealer") : t("riichi-drill.non_dealer"),
    t(`score.by.${by}`, { tile: tileName(winner) }),
    ...flags.map((id) => term(t(`yaku.name.${id}`), t(`yaku.about.${id}`))),
    ...(honba > 0 ? [t("terminal.honba", { n: honba })] : []),
  ];
  const felt = h(
    "div",
    { class: "baize riichi-drill-felt" },
    h(
      "dl",
      { class: "riichi-drill-facts" },
      fact(t("tiles.wind_round"), [round]),
      fact(t("tiles.wind_seat"), [seat]),
      fact(t("riichi.label.dora"), dora),
      fact(t("score.label.ura"), ura),
    ),
    hand,
    h(
      "ul",
      { class: "riichi-drill-badges" },
      badges.map((badge) => h("li", null, badge)),
    ),
  );
  const help = h("p", { class: "muted" }, t("riichi-drill.score.how"));
  return {
    element: h("div", null, felt, help),
    explain({ sheet }) {
      if (sheet) help.replaceWith(scoreSheet(sheet));
    },
  };
}
