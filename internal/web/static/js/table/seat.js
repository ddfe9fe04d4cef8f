import { ApiError, get, post } from "../api.js";
import { keep, recall } from "../browser-storage.js";
import { profileName } from "../settings.js";
import { t } from "../words.js";

/** @typedef {{path: string, token: string}} Seat A table's route, and the token that proves a place at it. */

/**
 * Returns to this tab's seat at the table opened with `request`, or opens a new table if that one is gone.
 * The token stays in the tab's storage, so a shared address never gives the seat away.
 * @param {Record<string, string>} request the body of POST /api/v1/tables
 * @param {AbortSignal} signal
 * @returns {Promise<{seat: Seat, state: any, notice: string}>} the notice says why a table in play was replaced
 */
export async function takeSeat(request, signal) {
  const key = keyOf(request);
  /** @type {Seat | null} */
  const known = seats.get(key) ?? recall("sessionStorage", key);
  let notice = "";
  if (known) {
    try {
      return { seat: known, state: await get(known.path, { token: known.token, signal }), notice };
    } catch (error) {
      if (!(error instanceof ApiError && [401, 403, 404, 410].includes(error.status))) throw error;
      if (error.status === 410) notice = t("friends.replaced");
    }
  }
  const { id } = await post("/api/v1/tables", request, { signal });
  const path = `/api/v1/tables/${id}`;
  const { token } = await post(`${path}/join`, { name: "" }, { signal });
  const state = await post(`${path}/start`, {}, { token, signal });
  remember(key, { path, token });
  return { seat: { path, token }, state, notice };
}

/**
 * Forgets the seat at the table opened with `request`, so that the next one is a new table.
 * @param {Record<string, string>} request
 */
export function leaveSeat(request) {
  remember(keyOf(request), null);
}

/**
 * Forgets this tab's seats at the other tables of the same game, whose bankrolls a round here has outdated.
 * @param {Record<string, string>} request
 */
export function leaveOtherSeats(request) {
  const keys = [...seats.keys()];
  try {
    keys.push(...Object.keys(sessionStorage));
  } catch {
    // Then there are only those of this visit.
  }
  const isOther = (/** @type {string} */ key) => key.startsWith(keysOf(request.game)) && key !== keyOf(request);
  for (const key of keys.filter(isOther)) remember(key, null);
}

/** A seat's rounds are stored for the profile that took it. @param {string} game */
const keysOf = (game) => `parlor:table:${JSON.stringify([profileName(), game])}`;

/** @param {Record<string, string>} request */
const keyOf = (request) => keysOf(request.game) + JSON.stringify(request);

/** The seats of this visit, for a browser that refuses storage. @type {Map<string, Seat | null>} */
const seats = new Map();

/**
 * @param {string} key
 * @param {Seat | null} seat
 */
function remember(key, seat) {
  seats.set(key, seat);
  keep("sessionStorage", key, seat);
}
