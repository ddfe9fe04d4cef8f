import { fill, h } from "../../dom.js";
import { term } from "../../term.js";
import { t } from "../../words.js";
import { shantenTerm, usefulTerm } from "../shanten-term.js";
import { tileFace } from "../tile-art.js";
import { unseenTile } from "../tile-row.js";

/** @import { Action, View, Waiting } from "./snapshot.js" */

/**
 * Waits with their live counts, after the badges that say why a ron on them would be refused.
 * @param {Waiting} waiting
 */
export function waitList({ waits, furiten, no_yaku }) {
  /** @param {string} name @param {string} label @param {string} help */
  const badge = (name, label, help) => h("span", { class: "hand-badge", "data-badge": name }, term(label, help));
  const tiles = waits.map((wait) => {
    const element = unseenTile({ tile: wait.tile, unseen: wait.live });
    if (!wait.no_yaku || no_yaku) return element;
    element.ariaLabel += `, ${t("board.no_yaku")}`;
    element.dataset.tip = t("board.no_yaku_help");
    element.append(h("small", { class: "hand-badge" }, t("board.no_yaku")));
    return element;
  });
  const badges = [
    furiten && badge("furiten", t("board.furiten"), t("board.furiten_help")),
    no_yaku && badge("no-yaku", t("board.no_yaku"), t("board.no_yaku_help")),
  ];
  return [h("span", { class: "hand-badges" }, badges), h("span", { class: "unseen-tiles waits" }, tiles)];
}

/** The line that says how far my hand is from a win, and what it waits on. */
export function handStatus() {
  const element = h("div", { class: "hand-status" });
  let shown = "";

  /** @param {View} view @param {Action | null} pointed a discard shows the waits that it would leave */
  function draw(view, pointed) {
    const tile = (pointed?.kind === "discard" || pointed?.kind === "riichi") && pointed.tile;
    const outlook = tile ? view.outlooks[tile] : undefined;
    const { waits, furiten, no_yaku } = outlook && pointed?.kind === "riichi" ? withRiichi(outlook) : (outlook ?? view);
    const waiting = { waits, furiten, no_yaku };
    // Drawing the same line again would close a tooltip that is being read.
    const line = JSON.stringify([outlook && tile, view.shanten, waiting]);
    if (line === shown) return;
    shown = line;
    fill(
      element,
      outlook && tile ? [t("board.after"), tileFace(tile), "→"] : h("b", null, shantenTerm(view.shanten)),
      waits.length > 0 && [!outlook && h("span", { class: "waits-label" }, usefulTerm(0)), waitList(waiting)],
    );
  }

  return { element, draw };
}

/** The waits that a riichi discard leaves: riichi is itself a yaku. @param {Waiting} waiting @returns {Waiting} */
export function withRiichi({ waits, furiten }) {
  return { waits: waits.map((wait) => ({ ...wait, no_yaku: false })), furiten, no_yaku: false };
}
