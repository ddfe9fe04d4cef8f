import { ApiError, get } from "../api.js";
import { fill, h } from "../dom.js";
import { navigate, showPage } from "../router.js";
import { t } from "../words.js";
import { plainName } from "./badge.js";
import { doorway } from "./doorway.js";
import { forgetTable, keepTable, myTable } from "./my-tables.js";
import { SharedSeat, spectatorToken, tableLink, tablePath } from "./shared.js";
import { waitingRoom } from "./waiting-room.js";

/** @type {Record<string, () => Promise<import("./shared.js").SharedGame>>} */
const games = {
  blackjack: () => import("../blackjack/shared.js"),
  riichi: () => import("../riichi/table/shared.js"),
};

/** Milliseconds until a server that did not answer is asked again. */
const retryDelay = 2000;

/** The table whose seat was just found gone, until its doorway has said so. */
let unseatedAt = "";

/**
 * The link that people share: the doorway, then the waiting room, then the game.
 * @param {HTMLElement} root
 * @param {import("../routes.js").Context} context
 */
export async function render(root, context) {
  const id = context.url.searchParams.get("id")?.trim() ?? "";
  try {
    if (/^[\w-]+$/.test(id)) await enter(root, id, context);
    else fill(root, noTable(t("friends.bad_link")));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.status === 401 && myTable(id)) return unseat(id);
    if (error.status === 404 || error.status === 410) {
      forgetTable(id);
      return fill(root, noTable(error.message));
    }
    if (error.status !== 0 && error.status !== 409 && error.status < 500) throw error;
    fill(root, h("section", { class: "page notice" }, h("p", { role: "alert" }, t("friends.reconnecting"))));
    setTimeout(() => context.signal.aborted || showPage(), retryDelay);
  }
}

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {import("../routes.js").Context} context
 */
async function enter(root, id, { url, signal }) {
  const mine = myTable(id);
  const token = mine?.token ?? spectatorToken;
  /** @type {import("../protocol.js").SeatState} */
  const state = await get(tablePath(id), { token, signal });
  const { room } = state;
  const game = await games[room.game]();
  const rules = await game.describe(state.view);
  signal.throwIfAborted();
  document.title = `${rules.name} · ${t("friends.nav")} · parlor`;
  if (!mine && !url.searchParams.has("watch")) {
    const notice = unseatedAt === id ? t("friends.unseated") : "";
    unseatedAt = "";
    return fill(root, doorway(id, state, { rules, notice, signal }));
  }

  const names = room.places.flatMap((place, index) => (place.taken ? plainName(room, index) : []));
  if (mine) keepTable({ ...mine, rules: rules.name, names });
  const seat = new SharedSeat(id, token, (why) => {
    if (signal.aborted) return;
    if (!mine) return navigate(tableLink(id), { replace: true });
    if (why && !seat.leaving) return why.status === 401 ? unseat(id) : showPage();
    forgetTable(id);
    return navigate(`/${room.game}/friends`);
  });
  if (state.started) await game.mount(root, { seat, signal });
  else await waitingRoom(root, seat, { rules, started: showPage, signal });
}

/** @param {string} id */
function unseat(id) {
  forgetTable(id);
  unseatedAt = id;
  return navigate(tableLink(id), { replace: true });
}

/** @param {string} why */
function noTable(why) {
  const setUp = Object.keys(games).map((game) =>
    h("a", { class: "button", href: `/${game}/friends` }, t(`page.${game}`)),
  );
  return h(
    "section",
    { class: "page notice no-table" },
    h("img", { src: "/static/icon.svg", alt: "", width: 72, height: 72 }),
    h("h1", null, t("friends.no_table")),
    h("p", { role: "alert" }, why),
    h("p", { class: "muted" }, t("friends.own_table")),
    h("div", null, setUp),
  );
}
