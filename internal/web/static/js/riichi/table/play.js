import { setUrl, showPage } from "../../router.js";
import { saveSetting, setting } from "../../settings.js";
import { TableClient } from "../../table/client.js";
import { bindKeys } from "../../table/keys.js";
import { leaveSeat } from "../../table/seat.js";
import { addressWith, freshSeed } from "../coach/solo.js";
import { isSolo } from "../rules-lengths.js";
import { pacedMotion } from "./speed.js";
import { riichiTable } from "./table.js";

/** @import { Action, TableEvent, View } from "./snapshot.js" */

/**
 * The riichi table, against bots or solo, for the fields in the address.
 * @param {HTMLElement} root
 * @param {import("../../routes.js").Context} context
 */
export async function render(root, { url, signal }) {
  const request = requestAt(url);
  const motion = pacedMotion(request.pace === "instant");
  if (request.retry) leaveSeat(request);

  /** After a retry it is a new game of the same length. @param {string} length */
  function playAgain(length) {
    leaveSeat(request);
    if (request.retry) setUrl(addressWith({ length }));
    if (isSolo(length)) setUrl(addressWith({ seed: freshSeed() }), { replace: Boolean(request.retry) });
    showPage();
  }

  /** Built from the first state, which tells my seat. @type {ReturnType<typeof riichiTable> | undefined} */
  let table;
  /** @type {TableClient<View, Action, TableEvent>} */
  const client = new TableClient(
    request,
    {
      reset(state) {
        const { length } = state.view;
        const opened = request.retry ? { ...request, length } : request;
        const page = { request: opened, client, motion, signal, playAgain: () => playAgain(length) };
        table ??= riichiTable(root, state, page);
        table.reset(state);
      },
      animate: async (event, view) => table?.animate(event, view),
      offer: (state) => table?.offer(state),
      trouble: (message) => table?.trouble(message),
    },
    signal,
  );
  bindKeys(root, signal);
  await client.open();
}

/**
 * The fields of the table at an address. A bare address, as in the navigation, means the kind of game played last.
 * @param {URL} url
 * @returns {Record<string, string>}
 */
function requestAt(url) {
  const solo = url.pathname.startsWith("/riichi/solo");
  const memory = solo ? "riichi-solo" : "riichi-game";
  const asked = [...url.searchParams].filter(([name]) => name !== "lang");
  const fields = Object.fromEntries(asked.length > 0 ? asked : new URLSearchParams(setting(memory, "")));
  if ("retry" in fields) return { ...fields, game: "riichi" };
  const request = { length: solo ? "solo" : "east", ...fields };
  if (asked.length === 0) setUrl(`?${new URLSearchParams(request)}`, { replace: true });
  if (Object.keys(request).every((name) => ["length", "bots"].includes(name))) {
    saveSetting(memory, String(new URLSearchParams(request)));
  }
  if (!isSolo(request.length) || "seed" in request) return { ...request, game: "riichi" };
  // A solo deal is always in the address, so that it can be shared.
  const seed = freshSeed();
  setUrl(addressWith({ seed }), { replace: true });
  return { ...request, seed, game: "riichi" };
}
