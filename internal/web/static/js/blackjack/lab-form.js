// The settings of a simulation. The server judges their values.
import { h } from "../dom.js";
import { term } from "../term.js";
import { number, t } from "../words.js";
import { shortNumber } from "./lab-drawings.js";

/** The value of `count` for a player who does not count. */
export const basic = "none";

const COUNTERS_ONLY = ["spread", "indices", "sit_out"];

/** @typedef {{name: string, usual: string, options?: string[][]}} Field Options are a value and its label; without any, it is typed. */

/** @param {string[]} names of the systems @param {string} count the usual one @returns {Field[]} */
function fields(names, count) {
  /** @param {number[]} values @param {(value: number) => string} label */
  const numbers = (values, label) => values.map((value) => [String(value), label(value)]);
  const systems = [[basic, t("chart-page.title")], ...names.map((name) => [name, t(`count.system.${name}`)])];
  return [
    { name: "count", usual: count, options: systems },
    { name: "spread", usual: "1-12" },
    {
      name: "indices",
      usual: "true",
      options: ["true", "false"].map((value) => [value, t(`blackjack.value.${value}`)]),
    },
    { name: "sit_out", usual: "" },
    { name: "others", usual: "0", options: numbers([0, 1, 2, 3, 4, 5, 6], number) },
    { name: "bankroll", usual: "1000" },
    {
      name: "risk",
      usual: "0.05",
      options: numbers([0.01, 0.02, 0.05, 0.1, 0.135, 0.25], (risk) => `${number(100 * risk)}%`),
    },
    { name: "trip", usual: "10000", options: numbers([100, 1e3, 1e4, 1e5], number) },
    { name: "seed", usual: "1" },
    { name: "rounds", usual: "100000000", options: numbers([1e6, 1e7, 1e8, 1e9, 2e9], shortNumber) },
  ];
}

/** @param {Field} field @param {string} value one that the options lack is added to them */
function control({ name, options }, value) {
  const common = { name, id: `sim-${name}`, class: "field" };
  if (!options)
    return h("input", { ...common, value, autocomplete: "off", placeholder: name === "sit_out" && t("lab.never") });
  const all = options.some(([known]) => known === value) ? options : [...options, [value, value]];
  return h(
    "select",
    common,
    all.map(([each, label]) => h("option", { value: each, selected: each === value }, label)),
  );
}

/**
 * @param {URLSearchParams} query the values to start from
 * @param {string[]} systems of counting, the usual one first
 * @param {boolean} countable whether to start with a count when the query names none
 */
export function labForm(query, systems, countable) {
  const all = fields(systems, countable ? systems[0] : basic).map((field) => {
    const input = control(field, query.get(field.name) || field.usual);
    const label = h("label", { for: input.id }, term(t(`lab.field.${field.name}`), t(`lab.field_help.${field.name}`)));
    return { input, usual: field.usual, element: h("div", { "data-field": field.name }, label, input) };
  });
  const [system] = all;

  function enable() {
    for (const { input, element } of all.filter(({ input }) => COUNTERS_ONLY.includes(input.name))) {
      input.disabled = system.input.value === basic;
      element.dataset.tip = input.disabled ? t("lab.needs_count") : "";
    }
  }
  system.input.addEventListener("change", enable);
  enable();

  return {
    element: h(
      "div",
      { class: "sim-fields" },
      all.map(({ element }) => element),
    ),
    /** The settings that apply; an emptied field goes back to its usual value. @returns {Record<string, string>} */
    read() {
      for (const { input, usual } of all) input.value ||= usual;
      const given = all.filter(({ input }) => !input.disabled && input.value !== "");
      return Object.fromEntries(given.map(({ input }) => [input.name, input.value]));
    },
  };
}
