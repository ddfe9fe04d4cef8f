import { h } from "./dom.js";

/** How long a file stays in memory for the browser to save, in milliseconds. */
const savingTime = 60_000;

/**
 * Has the browser save a file, for when a link cannot carry the request.
 * @param {Blob} file
 * @param {string} name
 */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), savingTime);
}
