// A hand that can be typed or picked. The editor reads no notation: its owner asks the server, then calls showTiles.
import { h, setAttributes } from "../dom.js";
import { term } from "../term.js";
import { t } from "../words.js";
import { showTileIndex, tileIndexShown } from "./tile-art.js";
import { tileBox } from "./tile-box.js";
import { tilePalette } from "./tile-palette.js";
import { tileRack } from "./tile-rack.js";
import { handSize, randomHand, sorted, written } from "./tile-set.js";

/**
 * @typedef {object} Handlers
 * @property {(tiles: string[]) => void} onTiles the tiles were changed by a press
 * @property {(text: string, finished: boolean) => void} onText the text was edited; finished after Enter or a paste
 */

function indexSwitch() {
  const box = h("input", { type: "checkbox", role: "switch", checked: tileIndexShown() });
  box.addEventListener("change", () => showTileIndex(box.checked));
  return h("label", { class: "index-switch" }, box, t("tiles.index"));
}

/** @param {HTMLInputElement} field @param {Handlers["onText"]} onText @param {string} submit */
function notationForm(field, onText, submit) {
  field.addEventListener("input", (event) => {
    onText(field.value, event instanceof InputEvent && event.inputType === "insertFromPaste");
  });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    onText(field.value, true);
  };
  return h(
    "form",
    { class: "hand-notation", onsubmit },
    h("label", { for: field.id }, t("tiles.notation")),
    term(t("tiles.notation_term"), t("tiles.notation_help")),
    field,
    h("button", { class: "button primary" }, submit),
  );
}

/**
 * @param {Handlers} handlers
 * @param {object} [options]
 * @param {boolean} [options.folded] starts with the palette put away
 * @param {import("./tile-box.js").TileBox} [options.box] is shared with the page's other fields
 * @param {string} [options.submit] names the button beside the text
 * @param {boolean} [options.actions] offers to deal a hand and to clear it
 */
export function handEditor(
  { onTiles, onText },
  { folded = false, box = tileBox(), submit = t("tiles.submit"), actions = true } = {},
) {
  const field = h("input", {
    id: "hand-text",
    class: "field",
    placeholder: "123m406p789s11z",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "go",
    "aria-describedby": "hand-error",
  });
  const error = h("p", { id: "hand-error", class: "error", role: "alert" });
  const note = h("p", { class: "hand-note", role: "status" });
  const rack = tileRack(t("tiles.hand"), handSize, changed);
  const palette = tilePalette((tile) => choose([...rack.tiles(), tile]), showNote);

  /** @param {string} text */
  function showNote(text) {
    note.textContent = text;
  }

  /** @param {string} text empty for no error */
  function showError(text) {
    error.textContent = text;
    setAttributes(field, { "aria-invalid": text !== "" && "true" });
  }

  /** Each meld takes the place of three tiles. */
  const room = () => handSize - 3 * box.melds();

  function restrict() {
    rack.limit(room());
    const full = rack.tiles().length >= room();
    palette.restrict((tile) => box.lacks([tile]) ?? (full ? t("tiles.hand_full") : null));
    palette.element.classList.toggle("resting", full);
  }

  function deal() {
    rack.show([]);
    choose(randomHand(room(), box.taken()));
  }

  function refresh() {
    const tiles = rack.tiles();
    box.changed();
    showError("");
    showNote(tiles.length ? t("tiles.editing", { n: tiles.length }) : t("tiles.start"));
  }

  function changed() {
    field.value = written(rack.tiles());
    refresh();
    onTiles(rack.tiles());
  }

  /** @param {string[]} tiles */
  function choose(tiles) {
    rack.show(sorted(tiles));
    changed();
  }

  /** @param {string[]} tiles */
  function showTiles(tiles) {
    rack.show(tiles);
    refresh();
  }

  box.share({ tiles: rack.tiles, refresh: restrict });
  refresh();
  const element = h(
    "div",
    { class: "hand-editor" },
    notationForm(field, onText, submit),
    h("div", { class: "hand-tray" }, rack.element, error),
    note,
    actions &&
      h(
        "div",
        { class: "hand-actions" },
        h("button", { type: "button", class: "button hand-deal", onclick: deal }, t("tiles.deal")),
        h("button", { type: "button", class: "button hand-clear", onclick: () => choose([]) }, t("tiles.clear")),
      ),
    h("details", { open: !folded }, h("summary", null, t("tiles.palette")), palette.element, indexSwitch()),
  );

  return {
    element,
    /** Sets the hand as if its tiles had been pressed. */
    choose,
    /** The tiles in the rack. */
    tiles: rack.tiles,
    /** What is typed. */
    text: () => field.value,
    /** Shows what the text was read as, leaving the text alone. */
    showTiles,
    /** Replaces the quiet line under the hand. */
    showNote,
    /** @param {string} text */
    showText(text) {
      field.value = text;
    },
    /** Says why the text is no hand, in place of its tiles. @param {string} reason */
    refuse(reason) {
      showTiles([]);
      showError(reason);
    },
  };
}
