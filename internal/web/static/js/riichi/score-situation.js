// The controls for everything about a win that its tiles do not show. None knows which go together: the server says.
import { fill, h, setAttributes } from "../dom.js";
import { segmented } from "../segmented.js";
import { term } from "../term.js";
import { t } from "../words.js";
import { arrowKeys } from "./arrow-keys.js";
import { ruleSwitches } from "./rules-switches.js";
import { defaults, switches } from "./score-position.js";
import { tileFace, tileName } from "./tile-art.js";
import { handSize } from "./tile-set.js";
import { windName, winds, windWords } from "./winds.js";

/** @import { Position } from "./score-position.js" */
/** @typedef {(change: Position) => void} OnChange */
/** @typedef {{element: HTMLElement, show: (position: Position, tiles: string[]) => void}} Control */

const flags = ["riichi", "double-riichi", "ippatsu", "haitei", "houtei", "rinshan", "chankan", "tenhou", "chiihou"];
const mostCounters = 99;

/** The winning tile, ron or tsumo, the winds, the counters and the circumstances. @param {OnChange} onChange */
export function situationPanel(onChange) {
  const ways = ["ron", "tsumo"].map((value) => ({
    value,
    label: t(`calculator.by_${value}`),
    tip: t(`calculator.by_${value}_help`),
  }));
  const compass = winds.map((value) => ({
    value,
    label: t(`calculator.wind_${value.toLowerCase()}`),
    tip: windName(value),
  }));
  /** @param {"seat" | "round"} name */
  function wind(name) {
    const { label, help } = windWords(name);
    return choice(name, term(label, help), compass, onChange);
  }
  const controls = [
    winningTile(onChange),
    choice("by", t("calculator.by"), ways, onChange),
    wind("seat"),
    wind("round"),
    counter("honba", onChange),
    counter("sticks", onChange),
    circumstances(onChange),
  ];
  const parts = controls.map(({ element }) => element);
  return together(
    h("section", { class: "panel score-situation", "aria-label": t("calculator.situation") }, parts),
    controls,
  );
}

/** The rule switches, folded away under a line that says whether any is changed. @param {OnChange} onChange */
export function rulesFold(onChange) {
  const controls = ruleSwitches().map(({ name, label, options }) => choice(name, label, options, onChange));
  const state = h("span", { class: "muted" });
  const rows = controls.map(({ element }) => element);
  const element = h("details", { class: "score-rules" }, h("summary", null, t("calculator.rules"), state), rows);
  /** @param {Position} position */
  function show(position) {
    const n = Object.keys(switches).filter((name) => position[name] !== defaults[name]).length;
    fill(state, n > 0 ? t("calculator.rules_changed", { n }) : t("calculator.rules_default"));
  }
  return together(element, [...controls, { element: state, show }]);
}

/** @param {HTMLElement} element @param {Control[]} controls @returns {Control} */
function together(element, controls) {
  return {
    element,
    show(position, tiles) {
      for (const control of controls) control.show(position, tiles);
    },
  };
}

/** @param {string} name */
function explained(name) {
  return term(t(`calculator.${name}`), t(`calculator.${name}_help`));
}

/** @param {string} name @param {HTMLElement | string} label @param {HTMLElement} control */
function labelled(name, label, control) {
  return h("div", { class: "score-control", "data-field": name }, h("span", null, label), control);
}

/**
 * @param {string} name
 * @param {HTMLElement | string} label
 * @param {Parameters<typeof segmented>[1]} options
 * @param {OnChange} onChange
 * @returns {Control}
 */
function choice(name, label, options, onChange) {
  const spoken = typeof label === "string" ? label : (label.textContent ?? "");
  const row = segmented(spoken, options, (value) => onChange({ [name]: value }));
  return { element: labelled(name, label, row.element), show: (position) => row.select(position[name]) };
}

/** The hand again, in places that never move, where a press chooses a tile. @param {OnChange} onChange @returns {Control} */
function winningTile(onChange) {
  /** Of several copies, the one pressed is the one marked. */
  let pressed = -1;
  const places = Array.from({ length: handSize }, (_, i) => {
    const place = h("button", { type: "button", class: "tile-button" });
    place.addEventListener("click", () => {
      if (!place.dataset.win) return;
      pressed = i;
      onChange({ win: place.dataset.win });
    });
    return place;
  });
  arrowKeys([places]);
  const row = h("div", { class: "score-win", role: "toolbar", "aria-label": t("calculator.win") }, places);
  return {
    element: labelled("win", explained("win"), row),
    show({ win }, tiles) {
      const marked = tiles[pressed] === win ? pressed : tiles.lastIndexOf(win);
      for (const [i, place] of places.entries()) {
        const tile = tiles.at(i);
        if (place.dataset.win !== tile) fill(place, tile && tileFace(tile));
        setAttributes(place, {
          "data-win": tile,
          "aria-label": tile ? t("calculator.win_on", { tile: tileName(tile) }) : t("tiles.empty"),
          "aria-pressed": tile && String(i === marked),
          "aria-disabled": !tile && "true",
        });
      }
    },
  };
}

/** @param {string} name @param {OnChange} onChange @returns {Control} */
function counter(name, onChange) {
  const label = t(`calculator.${name}`);
  const count = h("output");
  /** @param {number} by */
  const stepped = (by) => String(Math.min(Math.max((Math.trunc(Number(count.value)) || 0) + by, 0), mostCounters));
  const steps = [-1, 1].map((by) => {
    const spoken = t(by < 0 ? "calculator.fewer" : "calculator.more", { name: label });
    const onclick = () => stepped(by) !== count.value && onChange({ [name]: stepped(by) });
    return {
      by,
      button: h("button", { type: "button", value: by, "aria-label": spoken, onclick }, by < 0 ? "−" : "+"),
    };
  });
  const attributes = { class: "segmented score-counter", role: "group", "aria-label": label };
  return {
    element: labelled(name, explained(name), h("div", attributes, steps[0].button, count, steps[1].button)),
    show(position) {
      count.value = position[name];
      for (const { by, button } of steps)
        setAttributes(button, { "aria-disabled": stepped(by) === count.value && "true" });
    },
  };
}

/** @param {OnChange} onChange @returns {Control} */
function circumstances(onChange) {
  /** @type {string[]} */
  let chosen = [];
  const buttons = flags.map((value) => {
    const onclick = () =>
      onChange({ flags: flags.filter((flag) => chosen.includes(flag) !== (flag === value)).join(" ") });
    return h(
      "button",
      { type: "button", value, "data-tip": t(`yaku.about.${value}`), onclick },
      t(`calculator.flag_${value}`),
    );
  });
  return {
    element: h("div", { class: "score-flags", role: "group", "aria-label": t("calculator.flags") }, buttons),
    show(position) {
      chosen = position.flags.split(/[\s,]+/);
      for (const button of buttons) button.setAttribute("aria-pressed", String(chosen.includes(button.value)));
    },
  };
}
