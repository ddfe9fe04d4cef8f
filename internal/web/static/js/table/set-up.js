import { post } from "../api.js";
import { h } from "../dom.js";
import { navigate } from "../router.js";
import { saveSetting, setting } from "../settings.js";
import { language, t } from "../words.js";
import { joinTable, myTables } from "./my-tables.js";
import { nameForm } from "./name-form.js";
import { optionsForm } from "./options-form.js";
import { tableLink } from "./shared.js";

const usual = { clock: 30, call_window: 3, coach: true };
const tablesListed = 6;

/**
 * The page that opens a table for friends, around a game's own rules.
 * @param {string} game
 * @param {object} rules
 * @param {HTMLElement} rules.choices the main ones
 * @param {HTMLElement} rules.switches the rest, which are folded away
 * @param {HTMLElement} rules.seating a row among the options
 * @param {HTMLElement} rules.summary
 * @param {() => Record<string, string>} rules.fields what is chosen now, for POST /api/v1/tables
 * @param {AbortSignal} signal
 */
export function setUpPage(game, { choices, seating, switches, summary, fields }, signal) {
  const pace = new URLSearchParams(location.search).get("pace");
  let chosen = { ...usual, ...setting("table-options", {}) };
  const options = optionsForm(game, (change) => {
    chosen = { ...chosen, ...change };
    saveSetting("table-options", chosen);
    options.draw(chosen, true);
  });
  options.draw(chosen, true);

  /** A table whose name was refused is used for the next try. */
  let opened = { request: "", id: "" };
  const form = nameForm(t("friends.open"), async (name) => {
    // The usual clock is left unsaid, so that it stops for a person who is left alone.
    const changed = Object.entries(chosen).filter(([option, value]) => value !== Object(usual)[option]);
    const request = { game, ...(pace && { pace }), ...fields(), ...Object.fromEntries(changed) };
    const text = JSON.stringify(request);
    if (opened.request !== text) opened = { request: text, id: (await post("/api/v1/tables", request)).id };
    await joinTable(opened.id, game, name);
    if (!signal.aborted) navigate(tableLink(opened.id));
  });

  return h(
    "div",
    { class: "page rules-page friends-page" },
    h(
      "div",
      null,
      h("h1", null, t(`friends.title.${game}`)),
      h("p", { class: "muted" }, t(`friends.lead.${game}`)),
      tablesToReturnTo(game),
      choices,
      h("h2", null, t("friends.options")),
      seating,
      options.element,
      switches,
    ),
    h("aside", { class: "panel edge-panel" }, summary, form),
  );
}

/** Folds a game's rule switches away. @param {import("../dom.js").Child} rows */
export const moreRules = (rows) =>
  h("details", { class: "more-rules" }, h("summary", null, t("friends.more_rules")), rows);

/** @param {string} game */
function tablesToReturnTo(game) {
  const when = new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" });
  const links = myTables()
    .filter((table) => table.game === game)
    .slice(0, tablesListed)
    .map(({ id, rules, names, seen }) =>
      h(
        "a",
        { class: "preset", href: tableLink(id) },
        h("strong", null, rules || t("friends.table")),
        h("span", null, ...names.map((name, i) => [i > 0 && t("app.list_separator"), h("bdi", null, name)])),
        h("span", null, when.format(seen)),
      ),
    );
  return links.length > 0 && [h("h2", null, t("friends.my_tables")), h("div", { class: "my-tables" }, links)];
}
