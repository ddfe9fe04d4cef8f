// A profile's choices. The store keeps them, and the page holds a copy so that reading one never waits.
import { ApiError, get, post } from "./api.js";
import { keep, recall } from "./browser-storage.js";

/** @import { Chosen } from "./protocol.js" */

const profileKey = "parlor-profile";

/** Null until it is known, when requests mean the server's own. @type {string | null} */
let profile = null;
/** @type {Map<string, unknown>} */
let chosen = new Map();
/** Changes that the store has yet to confirm. They outlast the page, and are sent again. @type {Record<string, unknown>} */
let unsaved = {};
let sending = false;

/** Finds out whose visit this is, and reads their choices. It runs once, before the first page. */
export async function loadSettings() {
  const ofTab = recall("sessionStorage", profileKey);
  profile = ofTab ?? recall("localStorage", profileKey);
  let answer = await read();
  // A server that was started for a profile outranks what this browser used last, but not a switch in this tab.
  if (profile !== null && (!answer || (ofTab === null && answer.served && answer.served !== profile))) {
    profile = null;
    answer = await read();
  }
  profile = answer?.profile ?? null;
  unsaved = { ...recall("localStorage", unsavedKey()) };
  chosen = new Map(Object.entries({ ...answer?.settings, ...unsaved }));
  send();
}

/** @returns {Promise<Chosen | null>} */
const read = () => get("/api/v1/settings").catch(() => null);

/**
 * Reads one of the profile's choices.
 * @template T
 * @param {string} name
 * @param {T} fallback used when nothing of the same type is stored
 * @returns {T}
 */
export function setting(name, fallback) {
  const value = chosen.get(name) ?? null;
  const fits = value !== null && typeof value === typeof fallback && Array.isArray(value) === Array.isArray(fallback);
  return fits ? /** @type {T} */ (value) : fallback;
}

/**
 * @param {string} name
 * @param {unknown} value anything that JSON can hold
 */
export function saveSetting(name, value) {
  if (typeof value !== "object" && chosen.get(name) === value) return;
  chosen.set(name, value);
  unsaved = { ...unsaved, [name]: value };
  keep("localStorage", unsavedKey(), unsaved);
  send();
}

/** Sends one batch at a time, so that the last choice is the one that stays. */
async function send() {
  if (sending || Object.keys(unsaved).length === 0) return;
  const sent = unsaved;
  sending = true;
  const later = await post("/api/v1/settings/change", sent).then(
    () => false,
    (error) => !(error instanceof ApiError && [400, 413].includes(error.status)), // Those would be refused again.
  );
  sending = false;
  if (later) return;
  unsaved = Object.fromEntries(Object.entries(unsaved).filter(([name, value]) => sent[name] !== value));
  keep("localStorage", unsavedKey(), unsaved);
  send();
}

/** The chosen profile's name; "" for the one used when none is named. */
export function profileName() {
  return profile ?? "";
}

/** The headers that make a request the chosen profile's. @returns {Record<string, string>} */
export function profileHeaders() {
  return profile === null ? {} : { "Parlor-Profile": encodeURIComponent(profile) };
}

/**
 * Starts the page again as another profile.
 * @param {string} name
 * @param {string[]} [carried] settings to take along
 */
export function switchProfile(name, carried = []) {
  const along = [...chosen].filter(([key]) => carried.includes(key));
  if (along.length > 0) keep("localStorage", unsavedKey(name), Object.fromEntries(along));
  keep("sessionStorage", profileKey, name);
  keep("localStorage", profileKey, name);
  location.reload();
}

const unsavedKey = (name = profileName()) => `parlor-unsaved:${name}`;
