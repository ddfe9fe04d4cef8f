import { ApiError, get, post } from "../api.js";
import { showOnce } from "../dialog.js";
import { fill, h } from "../dom.js";
import { icon } from "../icon.js";
import { navigate } from "../router.js";
import { term } from "../term.js";
import { number, t } from "../words.js";
import { followGrading, gradingProgress } from "./backlog.js";
import { dateText, fortuneOf } from "./wording.js";

/** @import { History, PastGame } from "../protocol.js" */

/**
 * A page of past games, the latest first.
 * @param {HTMLElement} root
 * @param {import("../routes.js").Context} context
 * @param {import("./reviewer.js").Reviewer<any>} reviewer
 */
export async function showHistory(root, { url, signal }, reviewer) {
  const { kind } = reviewer;
  const here = `/${kind}/review`;
  const after = url.searchParams.get("after") ?? "";
  /** @type {(wait: boolean) => Promise<History>} */
  const read = (wait) =>
    get(`/api/v1/history/${kind}?${new URLSearchParams({ after, wait: String(wait) })}`, { signal });
  const first = await read(false).catch((error) => {
    if (!(after && error instanceof ApiError && error.status === 404)) throw error;
  });
  // The game that this page came after has been deleted.
  if (!first) return navigate(here, { replace: true });

  const title = h("h1", { tabindex: -1 }, t(`replay.history.${kind}`));
  const body = h("div");
  const warning = h("p", { class: "error", role: "alert" });
  const page = h("section", { class: "page history" }, title, reviewer.intake?.(signal), warning, body);
  /** An unchanged game keeps its row, and so the focus. @type {Map<string, HTMLElement>} */
  let rows = new Map();
  let followed = first;
  const list = h("tbody");
  const pager = h("nav", { class: "history-pages", "aria-label": t("replay.pages") });
  const table = h("table", { class: "history-games" }, h("thead", null, headings(kind)), list);

  /** @param {History} history */
  function draw({ games, older }) {
    const keyed = games.map((game) => ({ game, key: JSON.stringify(game) }));
    rows = new Map(keyed.map(({ game, key }) => [key, rows.get(key) ?? gameRow(game, reviewer, remove)]));
    const wanted = [...rows.values()];
    for (const row of [...list.rows]) if (!wanted.includes(row)) row.remove();
    wanted.forEach((row, i) => {
      if (list.rows[i] !== row) list.insertBefore(row, list.rows[i] ?? null);
    });
    fill(
      pager,
      after && h("a", { class: "button", href: here }, t("replay.latest")),
      older &&
        h(
          "a",
          { class: "button", rel: "next", href: `${here}?${new URLSearchParams({ after: older })}` },
          t("replay.older"),
        ),
    );
    if (games.length === 0 && after) navigate(here, { replace: true });
    else if (games.length === 0) fill(body, nothingYet(kind));
    else if (!table.isConnected) fill(body, table, pager);
  }

  /** Draws a page, and no later answer about the one before it. @param {History} history */
  function follow(history) {
    followed = history;
    draw(history);
    if (history.games.some((game) => game.waiting > 0))
      followGrading(read, (next) => followed === history && draw(next));
  }

  /** @param {PastGame} game @param {string} name */
  async function remove(game, name) {
    if (!(await confirmDeletion(page, name))) return;
    try {
      fill(warning);
      await post(`/api/v1/games/${encodeURIComponent(game.id)}/delete`, {}, { signal });
      follow(await read(false));
      title.focus({ preventScroll: true });
    } catch (error) {
      if (error instanceof ApiError) fill(warning, error.message);
    }
  }

  root.append(page);
  follow(first);
}

/** @param {string} kind */
function headings(kind) {
  const names = [
    t("replay.game"),
    t("replay.result"),
    t(`replay.rounds.${kind}`),
    term(t("replay.mistakes"), t("replay.mistakes_help")),
    term(t("replay.cost"), t("replay.cost_help")),
    h("span", { class: "visually-hidden" }, t("replay.delete")),
  ];
  return h(
    "tr",
    null,
    names.map((name) => h("th", { scope: "col" }, name)),
  );
}

/**
 * @param {PastGame} game
 * @param {import("./reviewer.js").Reviewer<any>} reviewer
 * @param {(game: PastGame, name: string) => void} remove
 */
function gameRow(game, { kind, describe, amount }, remove) {
  const { title, detail, result } = game[kind]
    ? describe(game)
    : { title: t("replay.unreadable"), detail: "", result: undefined };
  const name = `${title}, ${dateText(game)}`;
  const href = `/${kind}/review?${new URLSearchParams({ game: game.id })}`;
  /** @type {(column: string, label: string, value: string, fortune?: string) => HTMLElement} */
  const cell = (column, label, value, fortune) =>
    h("td", { "data-column": column, "data-label": label, "data-fortune": fortune }, value);
  const uncounted = h("span", { class: "history-tag" }, term(t("replay.uncounted"), t("replay.uncounted_help")));
  const erase = {
    "aria-label": `${t("replay.delete")}: ${name}`,
    "data-tip": t("replay.delete"),
    "data-action": "delete",
  };
  return h(
    "tr",
    null,
    h(
      "th",
      { scope: "row" },
      h("a", { href }, title),
      !game.counted && uncounted,
      h("small", null, [dateText(game), detail].filter(Boolean).join(" · ")),
    ),
    cell("result", t("replay.result"), result ?? amount(game.net, "+"), fortuneOf(game.net)),
    cell("rounds", t(`replay.rounds.${kind}`), number(game.rounds)),
    game.waiting > 0
      ? h("td", { colspan: 2 }, gradingProgress(game))
      : [
          cell("mistakes", t("replay.mistakes"), number(game.mistakes)),
          cell("cost", t("replay.cost"), amount(game.cost)),
        ],
    h(
      "td",
      null,
      h(
        "button",
        { type: "button", class: "button quiet square", ...erase, onclick: () => remove(game, name) },
        icon("bin"),
      ),
    ),
  );
}

/** @param {string} kind */
function nothingYet(kind) {
  return h(
    "div",
    { class: "panel history-empty" },
    icon("timeline"),
    h("h2", null, t("replay.empty")),
    h("p", { class: "muted" }, t("replay.empty_help")),
    h("a", { class: "button primary", href: `/${kind}/play` }, t("page.play")),
  );
}

/**
 * Closing the dialog in any other way than by its Delete is a no.
 * @param {HTMLElement} parent
 * @param {string} name the game's
 * @returns {Promise<boolean>}
 */
function confirmDeletion(parent, name) {
  /** @type {(action: string, label: string) => HTMLElement} */
  const button = (action, label) =>
    h("button", { type: "button", class: "button", "data-action": action, onclick: () => dialog.close(action) }, label);
  const dialog = h(
    "dialog",
    { class: "history-dialog", role: "alertdialog", "aria-label": t("replay.delete_question") },
    h("h2", null, t("replay.delete_question")),
    h("p", null, name),
    h("p", { class: "muted" }, t("replay.delete_help")),
    h("footer", null, button("cancel", t("board.cancel")), button("confirm", t("replay.delete"))),
  );
  return showOnce(dialog, parent).then((answer) => answer === "confirm");
}
