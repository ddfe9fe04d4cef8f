// Everything about a position but the concealed tiles: melds, dora, seen tiles, the river, winds, and how to figure the odds.
import { fill, h } from "../dom.js";
import { segmented } from "../segmented.js";
import { term } from "../term.js";
import { t } from "../words.js";
import { meldField } from "./meld-field.js";
import { tileField } from "./tile-field.js";
import { windName, winds, windWords } from "./winds.js";

const mostDraws = 18;

/** What an address leaves out. No draws means no odds. */
const defaults = { seat: "S", round: "E", draws: "12", model: "full" };

/** @typedef {keyof typeof defaults} Setting */

/** @param {string} draws */
const drawsName = (draws) => (draws === "0" ? t("hand-study.no_odds") : t("hand-study.n_draws", { n: Number(draws) }));

/**
 * @param {URLSearchParams} address
 * @param {import("./tile-box.js").TileBox} box
 * @param {() => void} onChange
 */
export function situationForm(address, box, onChange) {
  const settings = { ...defaults };
  const names = /** @type {Setting[]} */ (Object.keys(defaults));
  for (const name of names) settings[name] = address.get(name) || defaults[name];

  /** @param {string} name */
  const words = (name) =>
    name === "seat" || name === "round"
      ? windWords(name)
      : { label: t(`hand-study.field_${name}`), help: t(`hand-study.field_help_${name}`) };
  const fields = {
    melds: meldField({ box, onChange }),
    dora: tileField({ name: "dora", ...words("dora"), most: 5, box, onChange }),
    seen: tileField({ name: "seen", ...words("seen"), box, onChange }),
    river: tileField({ name: "river", ...words("river"), box, onChange }),
  };
  const digest = h("span", { class: "situation-digest" });
  const summarise = () => fill(digest, drawsName(settings.draws));

  /** @param {Setting} name @param {string} value */
  function choose(name, value) {
    settings[name] = value;
    summarise();
    onChange();
  }

  /** @param {Setting} name @param {HTMLElement} control */
  function labelled(name, control) {
    const { label, help } = words(name);
    return h("div", { class: "situation-setting", "data-setting": name }, term(label, help), control);
  }

  /** A value from the address is offered too, so that the menu never shows another. @param {Setting} name @param {string[]} values @param {(value: string) => string} describe */
  function menu(name, values, describe) {
    const options = [...new Set([...values, settings[name]])].map((value) =>
      h("option", { value, selected: value === settings[name] }, values.includes(value) ? describe(value) : value),
    );
    const select = h("select", { class: "field", "aria-label": words(name).label }, options);
    select.addEventListener("change", () => choose(name, select.value));
    return select;
  }

  const counts = Array.from({ length: mostDraws + 1 }, (_, n) => String(n));
  const draws = menu("draws", counts, drawsName);
  const models = ["full", "strict"].map((value) => ({ value, label: t(`hand-study.model_${value}`) }));
  const model = segmented(words("model").label, models, (value) => choose("model", value));
  model.select(settings.model);
  summarise();

  const element = h(
    "details",
    { class: "situation" },
    h("summary", null, t("hand-study.situation"), digest),
    Object.values(fields).map((field) => field.element),
    h(
      "div",
      { class: "situation-settings" },
      labelled("seat", menu("seat", winds, windName)),
      labelled("round", menu("round", winds, windName)),
      labelled("draws", draws),
      labelled("model", model.element),
    ),
  );

  return {
    element,
    /** Fills the fields of tiles from the address. */
    load: () => Promise.all(Object.entries(fields).map(([name, field]) => field.read(address.get(name) ?? ""))),
    draws: () => settings.draws,
    /** The situation as a query's or an address's fields, without those at their defaults. */
    values() {
      const tiles = Object.entries(fields).map(([name, field]) => [name, field.text()]);
      const changed = names.map((name) => [name, settings[name] === defaults[name] ? "" : settings[name]]);
      return /** @type {Record<string, string>} */ (Object.fromEntries([...tiles, ...changed].filter(([, v]) => v)));
    },
    /** Moves a turn on, without calling back. @param {string | null} discard */
    step(discard) {
      if (discard) fields.river.show([...fields.river.items(), discard]);
      if (Number(settings.draws) > 0) settings.draws = String(Number(settings.draws) - 1);
      if (![...draws.options].some(({ value }) => value === settings.draws)) draws.add(new Option(settings.draws));
      draws.value = settings.draws;
      summarise();
    },
  };
}
