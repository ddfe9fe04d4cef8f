import { get } from "./api.js";
import { cardRow } from "./blackjack/card-row.js";
import { chipStack } from "./blackjack/chip-art.js";
import { loadRuleBook } from "./blackjack/rule-book.js";
import { h } from "./dom.js";
import { gamePages } from "./game-pages.js";
import { lengthCards, tableAddress } from "./riichi/rules-lengths.js";
import { tileBack, tileFace } from "./riichi/tile-art.js";
import { tileRow } from "./riichi/tile-row.js";
import { number, t } from "./words.js";

/** The cards that stand for each preset. @type {Record<string, string>} */
const EMBLEMS = {
  vegas: "As Kh",
  "atlantic-city": "Ad Qc",
  downtown: "8s 8h",
  "single-deck": "red Ac",
  european: "Td Qs",
  endless: "blue blue 8d",
  duel: "Jh Jc",
  pocket: "9c 2h",
  "five-card": "Ah Js",
};

/** @param {HTMLElement} root @param {import("./routes.js").Context} context */
export async function render(root, { signal }) {
  const mahjong = shelf(t("riichi-setup.shelf"), t("riichi-setup.shelf_about"), riichiTables());
  const tables = h("div", { class: "home-tables" }, mahjong);
  root.append(
    h(
      "div",
      { class: "page home" },
      h("header", { class: "home-title" }, h("h1", null, t("home.title")), h("p", null, t("home.lead"))),
      h(
        "div",
        { class: "home-games" },
        game("page.blackjack", t("home.blackjack"), blackjackScene()),
        game("page.riichi", t("home.riichi"), riichiScene()),
      ),
      tables,
      h("p", { class: "home-foot muted" }, t("home.foot")),
    ),
  );
  showDue(root, signal);
  const { presets } = await loadRuleBook();
  const named = (/** @type {boolean} */ house) => presets.filter((p) => p.house === house).map(blackjackTable);
  tables.append(
    shelf(t("home.casino"), t("home.casino_about"), named(false)),
    shelf(t("home.house"), t("home.house_about"), named(true)),
  );
}

/**
 * Puts the count of due cards on each Drill button. The page is whole without it.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
async function showDue(root, signal) {
  /** @type {Partial<import("./protocol.js").DrillsDue>} */
  const due = await get("/api/v1/drills-due", { signal }).catch(() => ({}));
  for (const [kind, n] of Object.entries(due).filter(([, n]) => n > 0)) {
    const badge = h("span", { class: "home-due", role: "img", "aria-label": t("progress.due", { n }) }, number(n));
    root.querySelector(`.home-game [href="/${kind}/drill"]`)?.append(badge);
  }
}

/**
 * One game, with a row of ways to play, a row of ways to improve, and its other pages. The picture leads to the table.
 * @param {string} name the game's message ID
 * @param {string} about
 * @param {Node[]} scene
 */
function game(name, about, scene) {
  const { main, more } = gamePages(name);
  const starts = (/** @type {{name: string}} */ page) => ["play", "friends", "learn"].includes(page.name);
  /** @param {string} kind @param {import("./game-pages.js").GamePage[]} pages */
  const row = (kind, pages) =>
    h(
      "div",
      { class: kind },
      pages.map((page) =>
        h("a", { class: page === main[0] ? "button primary" : "button", href: page.href }, t(page.label)),
      ),
    );
  const rows = [
    row("home-start", [...main, ...more].filter(starts)),
    row(
      "home-improve",
      main.filter((page) => !starts(page)),
    ),
    row(
      "home-more",
      more.filter((page) => !starts(page)),
    ),
  ];
  return h(
    "section",
    { class: "panel home-game" },
    h("a", { class: "home-scene baize", href: main[0].href, tabindex: -1, "aria-hidden": "true" }, scene),
    h("h2", null, t(name)),
    h("p", { class: "muted" }, about),
    h("nav", { "aria-label": t(name) }, rows),
  );
}

function blackjackScene() {
  const stack = (/** @type {number} */ amount) => h("span", { class: "home-stack" }, chipStack(amount));
  return [stack(385), cardRow("red Jc Qh As Kd"), stack(80)];
}

function riichiScene() {
  const row = (/** @type {string} */ tiles) => h("span", { class: "home-hand" }, tiles.split(" ").map(tileFace));
  const wall = Array.from({ length: 9 }, (_, i) => (i === 2 ? tileFace("4p") : tileBack()));
  return [h("span", { class: "home-tiles" }, h("span", { class: "home-wall" }, wall), row("3m 1p 0p 1s 8s 6z 7z"))];
}

/** @typedef {{href: string, emblem: Node, name: string, about: string}} Table */

/** @param {{name: string}} preset @returns {Table} */
function blackjackTable({ name }) {
  return {
    href: `/blackjack/play?rules=${name}`,
    emblem: cardRow(EMBLEMS[name] ?? "red As"),
    name: t(`blackjack.preset.${name}`),
    about: t(`blackjack.about.${name}`),
  };
}

/** @returns {Table[]} */
function riichiTables() {
  const lesson = {
    href: "/riichi/play?lesson=first-hand",
    emblem: tileRow(["1p", "2p", "3p"]),
    name: t("riichi-setup.lesson"),
    about: t("riichi-setup.about_lesson"),
  };
  return [lesson, ...lengthCards().map((card) => ({ ...card, href: tableAddress({ length: card.length }) }))];
}

/** @param {string} title @param {string} about @param {Table[]} tables */
function shelf(title, about, tables) {
  const links = tables.map((table) =>
    h(
      "a",
      { class: "home-table", href: table.href },
      h("span", { class: "home-emblem baize", "aria-hidden": "true" }, table.emblem),
      h("strong", null, table.name),
      h("span", { class: "muted" }, table.about),
    ),
  );
  return h(
    "section",
    { class: "home-shelf" },
    h("header", null, h("h2", null, title), h("p", { class: "muted" }, about)),
    h("div", null, links),
  );
}
