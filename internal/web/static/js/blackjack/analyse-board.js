// The felt of the analysis page, where a position is typed or clicked together.
import { fill, h } from "../dom.js";
import { term } from "../term.js";
import { number, t } from "../words.js";
import { cardFace, cardName } from "./card-art.js";
import { wordedFor } from "./wording.js";

/** @typedef {"cards" | "up" | "removed"} Place */
/** @typedef {Record<Place, string>} Position The text of each field, as it was typed. */

/** @type {Place[]} */
export const PLACES = ["cards", "up", "removed"];

const RANKS = [..."A23456789T"];
const SUIT_LETTERS = { "♠": "s", "♤": "s", "♥": "h", "♡": "h", "♦": "d", "♢": "d", "♣": "c", "♧": "c" };
const MOST_DRAWN = 21;

/**
 * The cards that some text names, in order to draw them. Only the server judges a position.
 * @param {string} text
 * @returns {{cards: string[], unread?: string}} `unread` is the first word that is not cards
 */
export function sketch(text) {
  const cards = [];
  let unread;
  for (const word of text.normalize("NFKC").match(/[^\s,;+/、]+/g) ?? []) {
    let plain = word.toLowerCase().replace(/-|\ufe0e|\ufe0f/g, "");
    for (const [sign, letter] of Object.entries({ ...SUIT_LETTERS, 10: "t" })) plain = plain.replaceAll(sign, letter);
    if (/^([shdc][2-9atjqk])+$/.test(plain)) plain = plain.replace(/(.)(.)/g, "$2$1");
    const found = plain.match(/[2-9atjqk][shdc]?/g);
    if (found?.join("") === plain) cards.push(...found.map((card) => card[0].toUpperCase() + card.slice(1)));
    else unread ??= word;
  }
  return { cards, unread };
}

/**
 * A place for cards: its pictures, which come off at a click, and its text field.
 * @param {Place} place
 * @param {string} text
 * @param {{onselect: () => void, onchange: (typed: boolean) => void}} listeners
 */
function spot(place, text, { onselect, onchange }) {
  const input = h("input", {
    id: `lab-${place}`,
    class: "field",
    value: text,
    placeholder: { cards: "A 7", up: "9", removed: "5 5 K" }[place],
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    "aria-labelledby": `lab-${place}-name`,
    onfocus: onselect,
    oninput: () => {
      draw();
      onchange(true);
    },
  });
  const row = h("div", { class: "lab-cards" });
  const slot = h("button", { type: "button", class: "lab-slot" }, "+");
  const heading = h("h2", { id: `lab-${place}-name` });
  const element = h("div", { class: "lab-spot", "data-place": place, onclick: onselect }, heading, row, input);
  const cards = () => sketch(input.value).cards;

  /** @param {string[]} next */
  function set(next) {
    input.value = next.join(" ").replaceAll("T", "10");
    draw();
  }

  /** @param {string} card @param {number} index among the place's cards @param {number} copies */
  function cardButton(card, index, copies) {
    const label = t("hand-lab.take_off", { card: cardName(card) });
    const onclick = () => {
      set(cards().toSpliced(index, 1));
      row.querySelector("button")?.focus({ preventScroll: true });
      onchange(false);
    };
    return h(
      "button",
      { type: "button", class: "lab-card", "aria-label": label, onclick },
      cardFace(card),
      copies > 1 && h("b", null, `×${number(copies)}`),
    );
  }

  function draw() {
    const all = cards();
    const buttons =
      place === "removed"
        ? [...RANKS, ..."JQK"].flatMap((rank) => {
            const copies = all.filter((card) => card[0] === rank).length;
            const last = all.findLastIndex((card) => card[0] === rank);
            return copies > 0 ? cardButton(rank, last, copies) : [];
          })
        : all.slice(0, MOST_DRAWN).map((card, i) => cardButton(card, i, 1));
    fill(row, buttons, (place !== "up" || all.length === 0) && slot);
  }

  /** @param {string} preset */
  function entitle(preset) {
    const name = wordedFor(preset, `hand-lab.place_${place}`);
    fill(heading, place === "removed" ? term(name, t("hand-lab.removed_help")) : name);
    slot.setAttribute("aria-label", t("hand-lab.add_to", { place: name }));
  }

  draw();
  return { element, input, cards, set, entitle };
}

/**
 * The three places and the row of cards that adds to the chosen one.
 * @param {Position} initial
 * @param {(position: Position, typed: boolean) => void} onchange
 */
export function board(initial, onchange) {
  /** @type {Place} */
  let chosen = "cards";
  let preset = "";
  const prompt = h("span", { "aria-live": "polite" });
  const changed = (typed = false) =>
    onchange({ cards: cards.input.value, up: up.input.value, removed: removed.input.value }, typed);
  const [cards, up, removed] = PLACES.map((place) =>
    spot(place, initial[place], { onselect: () => choose(place), onchange: changed }),
  );
  const spots = { cards, up, removed };

  /** @param {Place} place */
  function choose(place) {
    chosen = place;
    prompt.textContent = wordedFor(preset, `hand-lab.pick_${place}`);
    for (const each of PLACES) spots[each].element.classList.toggle("chosen", each === place);
  }

  // Three clicks make a position: two cards, then the up card, and after that the hand again.
  const moveOn = () => choose(cards.cards().length >= 2 && up.cards().length === 0 ? "up" : "cards");

  /** @param {string} rank */
  function add(rank) {
    spots[chosen].set(chosen === "up" ? [rank] : [...spots[chosen].cards(), rank]);
    if (chosen !== "removed") moveOn();
    changed();
  }

  function clear() {
    for (const place of PLACES) spots[place].set([]);
    moveOn();
    changed();
  }

  const keys = RANKS.map((rank) =>
    h("button", { type: "button", class: "lab-card", "data-rank": rank, onclick: () => add(rank) }, cardFace(rank)),
  );
  moveOn();
  const element = h(
    "div",
    { class: "lab-board" },
    h("div", { class: "lab-felt baize" }, cards.element, up.element, removed.element),
    h(
      "div",
      { class: "lab-prompt" },
      prompt,
      h("button", { type: "button", id: "lab-clear", class: "button", onclick: clear }, t("hand-lab.clear")),
    ),
    h("div", { class: "lab-keys", role: "group", "aria-label": t("hand-lab.keys") }, keys),
  );
  return {
    element,
    /** Names the places in the words of a preset's game. @param {string} name */
    showPreset(name) {
      preset = name;
      for (const place of PLACES) spots[place].entitle(preset);
      choose(chosen);
    },
  };
}
