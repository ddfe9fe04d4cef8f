// The draws that a hand can be stepped on with.
import { h } from "../dom.js";
import { term } from "../term.js";
import { t } from "../words.js";
import { arrowKeys } from "./arrow-keys.js";
import { usefulTerm } from "./shanten-term.js";
import { tileFace, tileName } from "./tile-art.js";
import { tilePalette } from "./tile-palette.js";
import { unseenTile } from "./tile-row.js";

/** @typedef {import("../protocol.js").RiichiDiscard} Discard */

/**
 * How a position is played on.
 * @typedef {object} Stepper
 * @property {(discard: string | null, draw: string) => void} step
 * @property {(tile: string) => string | null} obstacle why a tile cannot be drawn, in words
 */

/** Whether a hand is furiten, how often it gets a good wait, and how many upgrades it has. @param {Discard} discard */
export function prospects({ furiten, good_wait, upgrades = [] }) {
  const copies = upgrades.reduce((sum, upgrade) => sum + upgrade.unseen, 0);
  return h(
    "span",
    { class: "discard-prospects" },
    furiten && h("span", { class: "hand-badge furiten" }, term(t("board.furiten"), t("board.furiten_help"))),
    good_wait && term(t("hand-study.good_wait", { share: good_wait.share }), t("hand-study.good_wait_help")),
    copies > 0 && term(t("hand-study.upgrade_count", { n: copies }), t("hand-study.upgrades_help")),
  );
}

/** @param {Discard} discard @param {Stepper} stepper */
export function drawPicker({ tile: discard, shanten, effective, upgrades = [] }, { step, obstacle }) {
  /** @param {string} tile @param {Element} picture @param {string} tip */
  function drawButton(tile, picture, tip) {
    const reason = obstacle(tile);
    const onclick = () => reason || step(discard, tile);
    const state = { "data-tip": reason ?? tip, "aria-disabled": reason && "true" };
    return h("button", { type: "button", class: "draw-button", "data-draw": tile, ...state, onclick }, picture);
  }

  /** @param {string} kind @param {HTMLElement} label @param {HTMLButtonElement[]} buttons */
  function group(kind, label, buttons) {
    if (buttons.length === 0) return null;
    arrowKeys([buttons]);
    const tiles = h("div", { class: "unseen-tiles", role: "toolbar", "aria-label": label.textContent }, buttons);
    return h("div", { class: `draw-group draw-${kind}` }, label, tiles);
  }

  const useful = effective.map((e) =>
    drawButton(e.tile, unseenTile(e), t("hand-study.draw", { tile: tileName(e.tile) })),
  );
  const wider = upgrades.map(({ tile, discard: spare, count }) => {
    const tip = t("hand-study.upgrade", { tile: tileName(tile), discard: tileName(spare), count });
    const picture = h("span", { class: "unseen-tile", role: "img", "aria-label": tip }, tileFace(tile), `→${count}`);
    return drawButton(tile, picture, tip);
  });
  const any = h("details", { class: "draw-any" }, h("summary", null, t("hand-study.any_tile")));
  const addPalette = () => {
    const palette = tilePalette(
      (tile) => step(discard, tile),
      () => {},
    );
    palette.restrict(obstacle);
    any.append(palette.element);
  };
  any.addEventListener("toggle", addPalette, { once: true });
  return h(
    "div",
    { class: "draw-picker" },
    group("useful", usefulTerm(shanten), useful),
    group("upgrades", term(t("hand-study.upgrades"), t("hand-study.upgrades_help")), wider),
    any,
  );
}
