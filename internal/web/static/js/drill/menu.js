import { fill, h } from "../dom.js";
import { segmented } from "../segmented.js";
import { say, t } from "../words.js";
import { restingDeck } from "./deck.js";
import { emblem } from "./emblem.js";
import { MISTAKES, optionsOf, paceOf, remember } from "./plan.js";

/** @import { Drill, DrillMenu } from "../protocol.js" */

const SECONDS = [0, 3, 5, 10, 20, 60];
const LENGTHS = [10, 20, 50, 0];

/**
 * The due cards and a tile for each drill.
 * @param {HTMLElement} root
 * @param {string} kind
 * @param {() => Promise<DrillMenu>} load
 * @param {AbortSignal} signal
 */
export async function showMenu(root, kind, load, signal) {
  let menu = await load();
  const deck = h("section", { class: "panel practice-deck" }, deckSummary(kind, menu));
  const rules = kind === "blackjack" && h("a", { href: "/blackjack/rules" }, t("drill.your_rules"));
  root.append(
    h(
      "div",
      { class: "page practice-menu" },
      h("h1", null, t("drill.heading")),
      deck,
      h(
        "header",
        null,
        h(
          "div",
          null,
          h("h2", null, t("drill.generated")),
          h("p", { class: "muted" }, t("drill.generated_about"), " ", rules),
        ),
        paceControls(kind),
      ),
      h(
        "div",
        { class: "practice-tiles" },
        menu.drills.map((drill) => drillTile(kind, drill)),
      ),
    ),
  );
  // Each request waits a while for the coach, so this is no busy loop.
  while (menu.grading && !signal.aborted) {
    const before = menu;
    menu = await load();
    if (menu.due !== before.due || !menu.grading) fill(deck, deckSummary(kind, menu));
  }
}

/** @param {string} kind @param {DrillMenu} menu */
function deckSummary(kind, menu) {
  const { title, text } = menu.due
    ? { title: t("drill.due", { n: menu.due }), text: t("drill.mistakes_about") }
    : restingDeck(menu);
  const link = menu.due
    ? h("a", { class: "button primary", href: `?drill=${MISTAKES}`, "data-drill": MISTAKES }, t("drill.start_mistakes"))
    : h("a", { class: "button", href: `/${kind}/play` }, t("page.play"));
  return [
    emblem(kind, MISTAKES),
    h(
      "div",
      { "data-due": menu.due },
      h("p", { class: "practice-kicker" }, t("drill.mistakes")),
      h("h2", null, title),
      h("p", { class: "muted" }, text),
      menu.grading && h("p", { class: "muted", role: "status" }, t("drill.grading")),
    ),
    link,
  ];
}

/** @param {string} kind */
function paceControls(kind) {
  const pace = paceOf(kind);
  /** @param {"timer" | "questions"} name @param {string} label @param {number[]} values @param {(n: number) => string} word */
  const control = (name, label, values, word) => {
    const choices = values.map((n) => ({ value: String(n), label: word(n) }));
    const row = segmented(label, choices, (value) => remember(kind, "pace", name, value));
    row.select(pace[name]);
    return h("div", { "data-option": name }, h("span", { "aria-hidden": "true" }, label), row.element);
  };
  return h(
    "div",
    { class: "practice-pace" },
    control("timer", t("drill.timer"), SECONDS, (n) => (n ? String(n) : t("drill.timer_off"))),
    control("questions", t("drill.questions"), LENGTHS, (n) => (n ? String(n) : t("drill.endless"))),
  );
}

/** @param {string} kind @param {Drill} drill */
function drillTile(kind, drill) {
  const chosen = optionsOf(kind, drill);
  const title = say(drill.title);
  const start = h(
    "a",
    { class: "button", "data-drill": drill.name, "aria-label": `${t("drill.start")}: ${title}` },
    t("drill.start"),
  );
  const picture = h("a", { tabindex: -1, "aria-hidden": "true" }, emblem(kind, drill.name));
  const summary = h("summary");
  const aim = () => {
    const picked = drill.options.map(
      ({ name, choices }) => choices.find(({ value }) => value === chosen[name]) ?? choices[0],
    );
    // A number or a yes says nothing without its option's name.
    const named = picked.filter(({ value }) => !/^(\d+|true|false)$/.test(value));
    fill(summary, t("drill.options", { chosen: named.map(({ label }) => label) }));
    for (const link of [start, picture]) link.href = `?${new URLSearchParams({ drill: drill.name, ...chosen })}`;
  };
  const fields = drill.options.map(({ name, label, choices }) => {
    const menu = h(
      "select",
      { class: "field", name },
      choices.map(({ value, label }) => h("option", { value, selected: value === chosen[name] }, say(label))),
    );
    menu.addEventListener("change", () => {
      chosen[name] = menu.value;
      remember(kind, drill.name, name, menu.value);
      aim();
    });
    return h("label", null, h("span", null, say(label)), menu);
  });
  aim();
  return h(
    "section",
    { class: "panel practice-tile" },
    picture,
    h("h3", null, title),
    h("p", { class: "muted" }, say(drill.about)),
    start,
    fields.length > 0 && h("details", null, summary, fields),
  );
}
