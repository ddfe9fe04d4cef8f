import { fill, h } from "../dom.js";
import { icon } from "../icon.js";
import { latestOnly, pauseForTyping } from "../latest.js";
import { setUrl } from "../router.js";
import { t } from "../words.js";
import { answerPanel } from "./analyse-answer.js";
import { board, PLACES } from "./analyse-board.js";
import { cardRow } from "./card-row.js";
import { gameName, loadRuleBook, readRules, rulesSummary } from "./rule-book.js";
import { rulesForm } from "./rules-form.js";

/** @type {Record<string, Record<string, string>>} */
const EXAMPLES = {
  sixteen: { cards: "Ks 6h", up: "Td" },
  soft: { cards: "Ah 7c", up: "9s" },
  nines: { cards: "9d 9c", up: "7h" },
  composition: { cards: "4c 5d 7s", up: "Qh" },
  european: { cards: "8s 8h", up: "Kc", rules: "european" },
  insurance: { cards: "5s 6d", up: "Ac", removed: "2 3 4 4 5 6", rules: "single-deck" },
};

/**
 * Any hand under any rules. The address holds the whole position.
 * @param {HTMLElement} root
 * @param {import("../routes.js").Context} context
 */
export async function render(root, { url, signal }) {
  const book = await loadRuleBook();
  signal.throwIfAborted();
  const [cards, up, removed] = PLACES.map((place) => url.searchParams.get(place) ?? "");
  let position = { cards, up, removed };
  let rules = readRules(book, url.searchParams);
  let typing = false;
  const edits = latestOnly(signal);
  const answer = answerPanel(signal);
  const summary = h("summary");

  function show() {
    const preset = book.presets.find(({ name }) => name === rules.rules);
    fill(
      summary,
      icon("sliders"),
      h("strong", null, t("hand-lab.rules", { name: preset ? gameName(preset.name, rules) : rules.rules })),
      h("span", { class: "muted" }, preset && describe({ ...preset.settings, ...rules }, book)),
    );
    felt.showPreset(rules.rules);
    return answer.show(position, rules);
  }

  /** A click is one step of the history, and so is a whole run of typing. @param {boolean} typed */
  async function changed(typed) {
    const fields = Object.entries({ ...position, ...rules }).filter(([, value]) => value !== "");
    setUrl(`?${new URLSearchParams(fields)}`, { replace: typed && typing });
    typing = typed;
    const current = edits.next();
    if (typed) await pauseForTyping();
    if (!current.aborted) show();
  }

  const felt = board(position, (next, typed) => {
    position = next;
    changed(typed);
  });
  const form = rulesForm(book, rules, (next) => {
    rules = next;
    changed(false);
  });
  root.append(
    h(
      "div",
      { class: "page lab" },
      h("h1", null, t("hand-lab.title")),
      felt.element,
      answer.element,
      h(
        "div",
        { class: "lab-more" },
        h("details", { class: "lab-rules" }, summary, form.presets, form.switches),
        h("h2", null, t("hand-lab.examples")),
        h("div", { class: "lab-examples" }, Object.entries(EXAMPLES).map(example)),
      ),
    ),
  );
  await show();
}

/**
 * The main rules in a line, or nothing when the address has a value that the rule book does not list.
 * @param {Record<string, string>} settings
 * @param {import("./rule-book.js").RuleBook} book
 */
function describe(settings, book) {
  const main = book.switches.filter(({ key }) => ["decks", "soft17", "surrender"].includes(key));
  return main.every(({ key, values }) => values.includes(settings[key])) && rulesSummary(settings);
}

/** @param {[string, Record<string, string>]} entry */
function example([name, query]) {
  return h(
    "a",
    { href: `/blackjack/analyse?${new URLSearchParams(query)}`, "data-example": name },
    h("span", { class: "lab-example-cards" }, cardRow(query.cards), cardRow(query.up)),
    t(`hand-lab.example_${name}`),
  );
}
