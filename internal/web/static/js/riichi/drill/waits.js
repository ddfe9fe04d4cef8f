import { fill, h } from "../../dom.js";
import { keyButton } from "../../drill/key-button.js";
import { t } from "../../words.js";
import { arrowKeys } from "../arrow-keys.js";
import { tileFace, tileName } from "../tile-art.js";
import { tileRow, unseenTile } from "../tile-row.js";
import { kind, suits, written } from "../tile-set.js";
import { shownHand } from "./hand.js";
import { markSign } from "./marks.js";

/** @import { RiichiReading as Reading } from "../../protocol.js" */
/** @import { Page, Picture } from "./drill.js" */

/**
 * A tenpai hand over a palette of the suits that it has, since no other tile can complete it.
 * @param {string[]} tiles
 * @param {Page} page
 * @returns {Picture}
 */
export function waitsScene(tiles, { answer }) {
  const held = suits.filter((suit) => tiles.some((tile) => suit.includes(tile)));
  const rows = held.map((suit) => suit.filter((tile) => tile === kind(tile)).map(toggle));
  const buttons = rows.flat();
  const picked = () => buttons.filter((each) => each.ariaPressed === "true").map((each) => each.value);
  const label = t("riichi-drill.type_waits");
  const field = h("input", { class: "field", name: "waits", placeholder: label, "aria-label": label, maxlength: 100 });
  Object.assign(field, { autocomplete: "off", autocapitalize: "off", spellcheck: false });
  const notice = h("p", { class: "riichi-drill-notice", role: "status" });
  const check = keyButton(t("riichi-drill.check"), "Space", {
    type: "submit",
    class: "primary",
    "data-action": "answer",
  });
  const form = h("form", { class: "riichi-drill-check", onsubmit }, field, check);
  const palette = h(
    "div",
    { class: "riichi-drill-palette", role: "toolbar", "aria-label": t("tiles.palette"), onkeydown },
    rows.map((row) => h("div", null, row)),
  );
  const felt = h("div", { class: "baize riichi-drill-felt" }, shownHand(tiles), palette, form, notice);
  const element = h("div", null, felt);
  arrowKeys(rows);
  if (matchMedia("(hover: hover)").matches) requestAnimationFrame(() => field.focus({ preventScroll: true }));

  /** @param {string} tile */
  function toggle(tile) {
    const button = h("button", { type: "button", class: "tile-button", value: tile, "aria-label": tileName(tile) });
    button.ariaPressed = "false";
    button.append(tileFace(tile));
    button.addEventListener("click", () => {
      button.ariaPressed = String(button.ariaPressed !== "true");
      field.value = written(picked());
      fill(notice);
    });
    return button;
  }

  // Plain mpsz lights its tiles as it is typed. The server reads every other notation.
  field.addEventListener("input", () => {
    const groups = [...field.value.toLowerCase().matchAll(/(\d+)([mpsz])/g)];
    const typed = groups.flatMap(([, numbers, suit]) => [...numbers].map((number) => kind(number + suit)));
    for (const button of buttons) button.ariaPressed = String(typed.includes(button.value));
    fill(notice);
  });
  field.addEventListener("keydown", (event) => {
    if (event.key !== "?") return;
    event.preventDefault();
    answer("");
  });

  /** Space toggles a tile, and Enter answers. @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key === "Enter" && field.value) onsubmit(event);
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    if (field.value.trim()) answer(field.value);
    else fill(notice, t("riichi-drill.pick_waits"));
  }

  return {
    element,
    explain({ readings = [] }, { given }) {
      form.remove();
      notice.remove();
      for (const button of buttons) {
        const [number, suit] = button.value;
        const named = new RegExp(`${number}\\d*${suit}`).test(given);
        const waits = readings.some(({ tile }) => tile === button.value);
        button.ariaPressed = String(named);
        button.disabled = true;
        if (waits) button.dataset.mark = named ? "right" : "missed";
        else if (named) button.dataset.mark = "wrong";
        if (named) button.append(markSign(waits));
      }
      element.append(
        h(
          "ul",
          { class: "panel riichi-drill-working riichi-drill-readings" },
          readings.map((each) => reading(each, given)),
        ),
      );
    },
  };
}

/** A wait, and the sets that it completes. @param {Reading} reading @param {string} given */
function reading({ tile, unseen, named, blocks }, given) {
  const sets = h(
    "span",
    { class: "riichi-drill-sets" },
    blocks.map(({ tiles }) => tileRow(tiles)),
  );
  sets.querySelector(`[data-tile="${tile}"]`)?.classList.add("winning");
  const note = named ? markSign(true) : given && h("small", null, t("riichi-drill.missed"));
  return h("li", null, unseenTile({ tile, unseen }), sets, note);
}
