/** Settings of this visit, so that they hold even where the browser refuses storage. @type {Map<string, unknown>} */
const chosen = new Map();

/**
 * Reads a choice kept in this browser.
 * @template T
 * @param {string} name
 * @param {T} fallback used when nothing of the same type is stored
 * @returns {T}
 */
export function setting(name, fallback) {
  try {
    const value = chosen.get(name) ?? JSON.parse(localStorage.getItem(`parlor:${name}`) ?? "null");
    return value !== null && typeof value === typeof fallback ? value : fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} name
 * @param {unknown} value anything that JSON can hold
 */
export function saveSetting(name, value) {
  chosen.set(name, value);
  try {
    localStorage.setItem(`parlor:${name}`, JSON.stringify(value));
  } catch {
    // The choice then lasts until the page is closed.
  }
}

/** The chosen profile's name; "" for the one used when none is named. */
export function profileName() {
  return localStorage.getItem("parlor-profile") ?? "";
}
