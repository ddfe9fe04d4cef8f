// A game's progress page.
import { get } from "../api.js";
import { cardRow } from "../blackjack/card-row.js";
import { h } from "../dom.js";
import { tileRow } from "../riichi/tile-row.js";
import { routes } from "../routes.js";
import { term } from "../term.js";
import { number, say, t } from "../words.js";
import { counts, drillAddress, figure, figureEach, withUnit } from "./amounts.js";
import { heatMap } from "./heat-map.js";
import { luckApart, overTime } from "./over-time.js";
import { ratePanels } from "./rates.js";

/** @import { HouseTally, Progress } from "../protocol.js" */
/** @import { Kind } from "./amounts.js" */

/** @param {HTMLElement} root @param {import("../routes.js").Context} context */
export async function render(root, { url, signal }) {
  const kind = url.pathname.startsWith("/blackjack") ? "blackjack" : "riichi";
  /** @type {Progress} */
  const progress = await get(`/api/v1/progress/${kind}`, { signal });
  const { rounds, heat, rates, purse } = progress;
  const title = h("h1", null, t(`progress.title.${kind}`));
  const unit = rounds > 0 && h("p", { class: "muted" }, t(`progress.unit.${kind}`));
  const page = h(
    "div",
    { class: "page progress" },
    h("header", null, h("div", null, title, unit), onward(kind, progress)),
    rounds === 0
      ? empty(kind)
      : [
          headlines(kind, progress),
          leaks(kind, progress),
          luckApart(kind, progress),
          overTime(kind, progress),
          heat && heatMap(heat),
          rates && ratePanels(rates),
          purse && purse.tallies.length > 0 && tallies(purse.tallies),
        ],
  );
  root.append(page);
}

/** The way to the due drills and to the history. @param {Kind} kind @param {Progress} progress */
function onward(kind, { drills_due: due, rounds }) {
  const review = routes[`/${kind}/review`]?.label;
  return h(
    "div",
    { class: "progress-onward" },
    due > 0
      ? h("a", { class: "button primary", href: `/${kind}/drill?drill=mistakes` }, t("progress.due", { n: due }))
      : rounds > 0 && h("span", { class: "muted" }, t("progress.none_due")),
    rounds > 0 && review && h("a", { class: "button", href: `/${kind}/review` }, t(review)),
  );
}

/** @param {Kind} kind */
function empty(kind) {
  const emblem = kind === "blackjack" ? cardRow("As Kh") : tileRow(["1p", "2p", "3p"]);
  return h(
    "section",
    { class: "panel progress-empty" },
    h("div", { class: "home-emblem baize", "aria-hidden": "true" }, emblem),
    h("h2", null, t("progress.empty")),
    h("p", { class: "muted" }, t(`progress.empty_help.${kind}`)),
    h("a", { class: "button primary", href: `/${kind}/play` }, t("page.play")),
  );
}

/** @param {Kind} kind @param {Progress} progress */
function headlines(kind, progress) {
  const { rounds, decisions, mistakes, cost, purse, rates } = progress;
  /** @param {string} key @param {import("../dom.js").Child} name @param {string} value @param {string} detail */
  const headline = (key, name, value, detail) =>
    h("div", { class: "panel", "data-figure": key }, h("dt", null, name), h("dd", null, value), h("dd", null, detail));
  const place = rates?.mean_place;
  const share = t("progress.of_decisions", { share: mistakes / Math.max(decisions, 1) });
  const inAll = t("progress.in_all", { amount: withUnit(kind, figure(kind, cost)) });
  const games = t("progress.n_games", { n: place?.of ?? 0 });
  return h(
    "dl",
    { class: "progress-headlines" },
    headline("rounds", t(`progress.rounds.${kind}`), number(rounds), counts(progress).decisions),
    headline("mistakes", term(t("progress.mistakes"), t("progress.mistakes_help")), number(mistakes), share),
    headline("cost", term(t("progress.cost_each"), t("progress.cost_help")), figureEach(kind, progress), inAll),
    purse
      ? headline("bankroll", t("felt.bankroll"), number(purse.bankroll), t("progress.chips"))
      : headline("place", t("progress.rate.mean_place"), place ? number(place.value, ".2") : "–", games),
  );
}

/** @param {Kind} kind @param {Progress} progress */
function leaks(kind, { leaks }) {
  const items = leaks.map((leak) => {
    const name = say(leak.name);
    const href = drillAddress(kind, leak.topic);
    return h(
      "li",
      null,
      h("h3", null, name),
      h(
        "p",
        null,
        h("strong", null, withUnit(kind, figure(kind, leak.cost))),
        " ",
        t("progress.leak_share", { ...leak }),
      ),
      h("p", null, Object.values(counts(leak)).join(" · ")),
      h("a", { class: "button", href, "aria-label": t("progress.drill_named", { name }) }, t("progress.drill_it")),
    );
  });
  return h(
    "section",
    { class: "panel" },
    h("h2", null, t("progress.leaks")),
    items.length > 0
      ? h("ol", { class: "progress-leaks" }, items)
      : h("p", { class: "progress-note" }, t("progress.no_leaks")),
  );
}

/** @param {HouseTally[]} played */
function tallies(played) {
  const outcomes = /** @type {const} */ (["wins", "losses", "draws"]);
  const head = outcomes.map((outcome) => h("th", { scope: "col" }, t(`felt.tally.${outcome}`)));
  const rows = played.map((tally) => {
    const cells = outcomes.map((outcome) => h("td", null, number(tally[outcome])));
    return h("tr", null, h("th", { scope: "row" }, t(`blackjack.preset.${tally.preset}`)), cells);
  });
  return h(
    "section",
    { class: "panel" },
    h("h2", null, t("progress.tallies")),
    h("table", { class: "progress-table" }, h("thead", null, h("tr", null, h("td"), head)), h("tbody", null, rows)),
  );
}
