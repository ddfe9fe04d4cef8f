import { profileHeaders } from "./settings.js";
import { secretHeaders } from "./visitor.js";
import { language, t } from "./words.js";

/** @typedef {{token?: string, signal?: AbortSignal}} Options */

let saving = true;

/** Whether progress was being saved at the server's last answer. A change fires "savingchange" on the document. */
export const isSaving = () => saving;

/** A refusal by the server, its message in the page's language. Status 0 means that the server did not answer. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {string} code
   * @param {string} message
   */
  constructor(status, code, message) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/**
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export function get(path, options = {}) {
  return request("GET", path, undefined, options);
}

/**
 * @param {string} path
 * @param {unknown} body
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export function post(path, body, options = {}) {
  return request("POST", path, JSON.stringify(body), options);
}

/**
 * Sends a file as it is.
 * @param {string} path
 * @param {Blob} file
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export function postFile(path, file, options = {}) {
  return request("POST", path, file, options);
}

/**
 * Gets an answer as the bytes that were sent.
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<Blob>}
 */
export function getFile(path, options = {}) {
  return request("GET", path, undefined, options, true);
}

/** The headers that say whose request this is, and in which language to answer. */
export function ownHeaders() {
  return { "Accept-Language": language(), ...secretHeaders(), ...profileHeaders() };
}

/**
 * @param {string} method
 * @param {string} path
 * @param {string | Blob | undefined} body
 * @param {Options} options
 * @param {boolean} [raw] a good answer is not read as JSON
 */
async function request(method, path, body, { token, signal }, raw = false) {
  const headers = new Headers(ownHeaders());
  if (typeof body === "string") headers.set("Content-Type", "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const response = await fetch(path, { method, headers, body, signal }).catch(() => null);
  const answer = await (raw && response?.ok ? response.blob() : response?.json())?.catch(() => null);
  signal?.throwIfAborted();
  if (response && response.headers.has("Parlor-Unsaved") === saving) {
    saving = !saving;
    document.dispatchEvent(new Event("savingchange"));
  }
  if (response?.ok && answer) return answer;
  const error = answer?.error ?? { code: "unreachable", message: t("page.unreachable") };
  throw new ApiError(response?.status ?? 0, error.code, error.message);
}
