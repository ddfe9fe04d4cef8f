import { fill, h } from "../../dom.js";
import { icon } from "../../icon.js";
import { actionButton } from "../../table/action-button.js";
import { t } from "../../words.js";
import { tileFace, tileName } from "../tile-art.js";
import { tileRow } from "../tile-row.js";
import { waitList } from "./status.js";

/** @import { Action } from "./snapshot.js" */
/** @import { CallButton } from "./table.js" */

/** The six places, left to right: what each is called when idle, its key, and the kinds of action that it takes. */
const places = [
  { name: "chi", key: "C", kinds: ["chi", "nine-terminals"] },
  { name: "pon", key: "P", kinds: ["pon"] },
  { name: "kan", key: "K", kinds: ["open-kan", "added-kan", "concealed-kan"] },
  { name: "riichi", key: "R", kinds: ["riichi"] },
  { name: "win", key: "W", kinds: ["ron", "tsumo"] },
  { name: "pass", key: "Space", kinds: ["pass"] },
];

/** What is said aloud for a kind of action: every kan is "kan". @param {string} kind */
export const spoken = (kind) => (kind.endsWith("kan") ? "kan" : kind);

/** The tiles of the meld that an action makes. @param {Action} action */
export function meldTiles({ meld = "" }) {
  return [...meld.matchAll(/\d/g)].map(([rank]) => rank + meld.at(-1));
}

/**
 * The call buttons, each always in its own place, and the choice that opens over them.
 * @param {object} table
 * @param {(action: Action) => void} table.act
 * @param {(action: Action | null) => void} table.point
 * @param {(actions: Action[]) => void} table.onchoice a choice among these has opened, or among none has closed
 */
export function callButtons({ act, point, onchoice }) {
  const tray = h("div", { class: "choices", role: "group", hidden: true });
  const back = { action: "cancel", label: t("board.cancel"), help: t("board.cancel_help"), key: "Escape" };
  const cancel = actionButton({ ...back, picture: icon("clear") }, () => choose(null)).element;
  // A double click on a call button must not also take the choice that opens under the pointer.
  tray.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);

  /** @param {HTMLButtonElement} element @param {Action[]} actions @returns {CallButton} */
  function callButton(element, actions) {
    const call = { element, actions, slot: h("span", { class: "call-slot" }) };
    element.append(call.slot);
    for (const type of ["pointerenter", "focus"]) element.addEventListener(type, () => point(call.actions[0] ?? null));
    for (const type of ["pointerleave", "blur"]) element.addEventListener(type, () => point(null));
    return call;
  }

  const buttons = places.map((place) => {
    const button = actionButton({ action: place.name, label: "", help: "", key: place.key }, () => {
      if (own.choices.length > 0) choose(own);
      else act(own.call.actions[0]);
    });
    const preview = h("span", { class: "call-preview" });
    button.element.append(preview);
    const choices = /** @type {CallButton[]} */ ([]);
    const own = { ...place, button, preview, choices, call: callButton(button.element, []) };
    return own;
  });

  /** @param {{call: CallButton, choices: CallButton[]} | null} place */
  function choose(place) {
    const focused = element.contains(document.activeElement) && document.activeElement?.matches(":focus-visible");
    fill(tray, place && [place.choices.map((choice) => choice.element), cancel]);
    tray.hidden = !place;
    if (focused) place?.choices[0].element.focus();
    onchoice(place?.call.actions ?? []);
  }

  /** @param {Action} action @param {number} index @param {Outlook} outlook */
  function choice(action, index, outlook) {
    const name = spoken(action.kind);
    const [tile, tiles] = [action.tile ?? "", meldTiles(action)];
    const left = name === "riichi" ? outlook(action) : undefined;
    const label = left
      ? t("board.riichi_choice", { tile: tileName(tile), waits: left.waits.map((wait) => tileName(wait.tile)) })
      : t("board.choice", { call: t(`board.call.${name}`), tiles: tiles.map(tileName) });
    const picture = document.createDocumentFragment();
    picture.append(...(left ? [tileFace(tile), "→", ...waitList(left)] : [tileRow(tiles)]));
    const key = String((index + 1) % 10);
    return callButton(actionButton({ action: "choice", label, help: label, key, picture }, () => act(action)).element, [
      action,
    ]);
  }

  /** @typedef {(action: Action) => import("./snapshot.js").Waiting | undefined} Outlook what a riichi discard leaves */

  /**
   * @param {Action[]} actions
   * @param {(name: string) => string} whyNot the reason that a place is idle
   * @param {Outlook} outlook
   */
  function offer(actions, whyNot, outlook) {
    choose(null);
    for (const place of buttons) {
      const own = actions.filter(({ kind }) => place.kinds.includes(kind));
      const name = own[0] ? spoken(own[0].kind) : place.name;
      // A tile that was just drawn and its twin in the hand are one choice.
      const distinct = own.filter((a) => a === own.findLast((b) => a.tile === b.tile && a.meld === b.meld));
      const asks = distinct.length > 1 || name === "riichi";
      place.choices = asks ? distinct.map((action, i) => choice(action, i, outlook)) : [];
      place.call.actions = own;
      place.call.element.classList.remove("recommended");
      fill(place.call.slot);
      place.button.recast({
        action: name,
        label: t(`board.call.${name}`),
        help: own[0] ? t(`board.help.${name}`) : "",
      });
      place.button.block(own[0] ? "" : whyNot(name));
      fill(place.preview, own[0] && preview(distinct));
    }
  }

  const element = h("div", { class: "calls" }, ...buttons.map(({ call }) => call.element), tray);
  const enabled = () => buttons.flatMap(({ call, choices }) => (call.actions.length > 0 ? [call, ...choices] : []));
  return { element, offer, enabled };
}

/** The meld that a button would make, or the tile that it would win on, and how many more it offers. @param {Action[]} actions */
function preview([first, ...others]) {
  if (first.meld) return [tileRow(meldTiles(first)), others.length > 0 && h("small", null, `+${others.length}`)];
  return first.tile && first.kind !== "riichi" ? tileFace(first.tile) : null;
}
