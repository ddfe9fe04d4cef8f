import { fill, h } from "../dom.js";
import { setUrl } from "../router.js";
import { segmented } from "../segmented.js";
import { t } from "../words.js";
import { isSolo, lengthCards, tableAddress } from "./rules-lengths.js";
import { ruleSwitches } from "./rules-switches.js";
import { defaults, switches } from "./score-position.js";
import { speedPicker } from "./table/speed.js";

/** @typedef {Record<string, string>} Choice The length, the switches, and the level of `bot0` to `bot2`. */

const levels = ["beginner", "efficient", "expert"];
const usualLevel = "expert";
/** The bots in the order of play after me. */
const bots = ["bot0", "bot1", "bot2"];

/**
 * The set-up screen. Its address has the same fields as the table's.
 * @param {HTMLElement} root
 * @param {import("../routes.js").Context} context
 */
export function render(root, { url }) {
  const lengths = lengthCards();
  const choice = choiceAt(url, lengths);
  const choose = (/** @type {string} */ name, /** @type {string} */ value) => {
    choice[name] = value;
    setUrl(`?${new URLSearchParams(fieldsOf(choice))}`, { replace: true });
    draw();
  };

  const cards = lengths.map((card) => lengthCard(card, () => choose("length", card.length)));
  const seats = bots.map((name, i) => ({
    name,
    label: h("span", null, t(`riichi-setup.seat_${i}`)),
    options: levelOptions(),
  }));
  const [botRows, ruleRows] = [seats, ruleSwitches()].map((group) =>
    group.map(({ name, label, options }) => switchRow(name, label, options, (value) => choose(name, value))),
  );
  const section = (/** @type {string} */ title, /** @type {{element: HTMLElement}[]} */ rows) =>
    h("div", null, h("h2", null, title), ...rows.map(({ element }) => element));
  const opponents = section(t("riichi-setup.bots"), botRows);
  const summary = h("div", { class: "setup-summary", role: "status" });
  const play = h("a", { class: "button primary" }, t("riichi-setup.play"));

  function draw() {
    for (const card of cards) card.setAttribute("aria-pressed", String(card.value === choice.length));
    for (const { name, select } of [...botRows, ...ruleRows]) select(choice[name]);
    for (const { name, element } of ruleRows) element.classList.toggle("changed", choice[name] !== defaults[name]);
    opponents.inert = isSolo(choice.length);
    fill(summary, summarise(choice));
    play.href = tableAddress(fieldsOf(choice));
  }
  draw();

  root.append(
    h(
      "div",
      { class: "page rules-page setup" },
      h(
        "div",
        null,
        h("h1", null, t("riichi-setup.title")),
        h("div", { class: "preset-grid", role: "group", "aria-label": t("riichi-setup.length") }, cards),
        opponents,
        section(t("calculator.rules"), ruleRows),
        section(t("board.options"), [speedRow()]),
      ),
      h("aside", { class: "panel edge-panel" }, summary, play),
    ),
  );
}

/** @param {ReturnType<typeof lengthCards>[number]} card @param {() => void} onclick */
export function lengthCard({ length, emblem, name, about }, onclick) {
  return h(
    "button",
    { type: "button", class: "preset", value: length, onclick },
    h("span", { "aria-hidden": "true" }, emblem),
    h("strong", null, name),
    h("span", null, about),
  );
}

export const levelOptions = () =>
  levels.map((value) => ({ value, label: t(`mahjong.level.${value}`), tip: t(`riichi-setup.level_${value}`) }));

/**
 * What an address chooses. A value that this screen does not offer gives way to the usual one.
 * @param {URL} url
 * @param {{length: string}[]} lengths
 * @returns {Choice}
 */
export function choiceAt({ searchParams }, lengths) {
  /** @param {string | null | undefined} value @param {string[]} offered @param {string} usual */
  const among = (value, offered, usual) => (value && offered.includes(value) ? value : usual);
  const named = searchParams.get("bots")?.split(/[\s,]+/) ?? [];
  const names = lengths.map(({ length }) => length);
  return Object.fromEntries([
    ["length", among(searchParams.get("length"), names, names[0])],
    ...bots.map((bot, i) => [bot, among(named[i] ?? named[0], levels, usualLevel)]),
    ...Object.entries(switches).map(([name, values]) => [name, among(searchParams.get(name), values, defaults[name])]),
  ]);
}

/** @param {Choice} choice */
export const changedSwitches = (choice) => Object.keys(switches).filter((name) => choice[name] !== defaults[name]);

/** A table's fields, without the switches that are as usual. @param {Choice} choice @returns {Record<string, string>} */
function fieldsOf(choice) {
  return {
    length: choice.length,
    ...(isSolo(choice.length) ? {} : { bots: bots.map((bot) => choice[bot]).join(" ") }),
    ...Object.fromEntries(changedSwitches(choice).map((name) => [name, choice[name]])),
  };
}

/** @param {Choice} choice */
function summarise(choice) {
  const n = changedSwitches(choice).length;
  const names = bots.map((bot) => t(`mahjong.level.${choice[bot]}`));
  const opponents = new Set(names).size === 1 ? `${names[0]} × ${names.length}` : names.join(t("app.list_separator"));
  const line = (/** @type {string} */ name, /** @type {string} */ value) =>
    h("p", null, h("small", { class: "muted" }, name), value);
  return [
    h("strong", null, t(`mahjong.length.${choice.length}`)),
    line(t("riichi-setup.bots"), isSolo(choice.length) ? "—" : opponents),
    line(t("calculator.rules"), n > 0 ? t("calculator.rules_changed", { n }) : t("calculator.rules_default")),
  ];
}

function speedRow() {
  return speedPicker((options, choose) => switchRow("speed", h("span", null, t("board.speed")), options, choose));
}

/**
 * @param {string} name
 * @param {HTMLElement} label
 * @param {Parameters<typeof segmented>[1]} options
 * @param {(value: string) => void} onchange
 */
export function switchRow(name, label, options, onchange) {
  const { element, select } = segmented(label.textContent ?? "", options, onchange);
  const title = h("span", null, label, name in switches && h("small", null, t("felt.changed")));
  return { name, select, element: h("div", { class: "switch", "data-switch": name }, title, element) };
}
