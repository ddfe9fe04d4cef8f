// A row of tiles or melds, with a dialog in which more are typed or picked. The server reads whatever is typed.

import { ApiError, post } from "../api.js";
import { fill, h, setAttributes } from "../dom.js";
import { latestOnly } from "../latest.js";
import { term } from "../term.js";
import { t } from "../words.js";
import { arrowKeys } from "./arrow-keys.js";
import { tilePalette } from "./tile-palette.js";

/**
 * What a page says about a field.
 * @typedef {object} FieldOptions
 * @property {string} name the field's data-field
 * @property {string} label
 * @property {string} help
 * @property {import("./tile-box.js").TileBox} box
 * @property {() => void} onChange called after a person's edit, never after show or read
 */

/**
 * What a field holds.
 * @template Item
 * @typedef {object} Contents
 * @property {number} most
 * @property {string} example
 * @property {(item: Item) => Element} draw
 * @property {(item: Item) => string} describe
 * @property {(item: Item) => string[]} tiles
 * @property {(items: Item[]) => string} write
 * @property {(tile: string) => Item | null} pick what pressing a tile adds
 * @property {"tiles" | "melds"} holds
 * @property {HTMLElement} [controls] shown above the palette
 */

/**
 * @template Item
 * @param {FieldOptions} options
 * @param {Contents<Item>} contents
 */
export function pickerField({ name, label, help, box, onChange }, contents) {
  /** @type {Item[]} */
  let items = [];
  /** Text that was given to read and refused. It stands for the field until the next edit. */
  let unread = "";
  const reading = latestOnly();

  const add = h("button", { type: "button", class: "picker-add", "aria-label": t("tiles.edit", { field: label }) });
  const tray = h("div", { class: "picker-tray", role: "toolbar", "aria-label": label });
  const chosen = h("div", { class: "picker-tray chosen", role: "toolbar", "aria-label": label });
  const note = h("p", { class: "hand-note", role: "status" });
  const input = h("input", {
    class: "field",
    placeholder: contents.example,
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    "aria-label": t("tiles.type", { field: label }),
  });
  const palette = tilePalette(pick, (reason) => fill(note, reason));
  const clear = h("button", { type: "button", class: "button", onclick: () => edit([]) }, t("tiles.clear"));
  const done = h("button", { class: "button primary", autofocus: true }, t("tiles.done"));
  const body = [h("h2", null, label), chosen, input, note, contents.controls, palette.element];
  const form = h("form", { onsubmit }, body, h("div", { class: "hand-actions" }, clear, done));
  const dialog = h("dialog", { class: "picker-dialog", "aria-label": label }, form);

  /** @param {HTMLElement} place @param {HTMLButtonElement[]} after */
  function draw(place, after) {
    const buttons = items.map((item, i) => {
      const onclick = () => {
        edit(items.toSpliced(i, 1));
        (place.querySelectorAll("button")[i] ?? done).focus();
      };
      const remove = t("tiles.remove", { tile: contents.describe(item) });
      return h("button", { type: "button", class: "picker-item", "aria-label": remove, onclick }, contents.draw(item));
    });
    if (buttons.length > 0) arrowKeys([buttons]);
    fill(place, buttons, after);
  }

  /** @param {Item[]} next */
  function show(next) {
    items = next;
    unread = "";
    draw(tray, [add]);
    draw(chosen, []);
    complain(null);
    box.changed();
  }

  /** @param {string | null} reason */
  function complain(reason) {
    fill(note, reason ?? help);
    for (const element of [input, add]) setAttributes(element, { "aria-invalid": reason !== null && "true" });
  }

  const text = () => unread || contents.write(items);

  /** @param {Item[]} next */
  function edit(next) {
    reading.abort();
    show(next);
    input.value = text();
    onChange();
  }

  /** @param {string} tile */
  function pick(tile) {
    const item = contents.pick(tile);
    if (item) edit([...items, item]);
  }

  function refresh() {
    if (!dialog.open) return;
    palette.restrict((tile) => {
      if (items.length >= contents.most) return t("tiles.field_full", { most: contents.most });
      const item = contents.pick(tile);
      return item ? box.lacks(contents.tiles(item)) : t("tiles.no_run");
    });
  }

  /** Resolves to whether the text was read; a newer edit makes that false. @param {string} typed */
  async function read(typed, signal = reading.next()) {
    try {
      const { holds } = contents;
      show(typed.trim() ? (await post("/api/v1/riichi/read", { [holds]: typed }, { signal }))[holds] : []);
      return true;
    } catch (error) {
      if (error instanceof ApiError) complain(error.message);
      else if (!signal.aborted) throw error;
      return false;
    }
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const before = text();
    if (!(await read(input.value))) return input.focus();
    dialog.close();
    if (text() !== before) onChange();
  }

  input.addEventListener("input", async () => (await read(input.value)) && onChange());
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  add.addEventListener("click", () => {
    input.value = text();
    if (!unread) complain(null);
    dialog.showModal();
    refresh();
  });
  box.share({
    tiles: () => items.flatMap(contents.tiles),
    melds: () => (contents.holds === "melds" ? items.length : 0),
    refresh,
  });
  show([]);

  return {
    element: h("div", { class: "picker-field", "data-field": name }, term(label, help), tray, dialog),
    items: () => items,
    /** The field in notation, for a query or an address. */
    text,
    /** Sets the field from a server's answer. */
    show,
    /** Sets the field from notation. Text that cannot be read is kept, so that a query will say why. @param {string} typed */
    async read(typed) {
      const signal = reading.next();
      if (!(await read(typed, signal)) && !signal.aborted) unread = typed;
    },
  };
}
