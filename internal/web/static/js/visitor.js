// Who this browser is to the server: the owner's, or a guest's with a profile of its own.
import { ApiError, get, post } from "./api.js";
import { keep, recall } from "./browser-storage.js";

/** @import { Welcome } from "./protocol.js" */

const secretKey = "parlor-secret";
let secret = "";

/** What the server said of this browser. @type {Welcome} */
export const server = { owner: false, shared: false, invite: "" };

/** Whether this visit came by an owner's link that no longer works. */
export let keyRefused = false;

/** @returns {Record<string, string>} */
export const secretHeaders = () => (secret ? { "Parlor-Secret": secret } : {});

/** Runs once, before any other request. An owner's link signs this browser in, and its key leaves the address bar. */
export async function greetServer() {
  const kept = recall("localStorage", secretKey);
  secret = /^[0-9a-f]{32}$/.test(kept) ? kept : newSecret();
  keep("localStorage", secretKey, secret);
  // A link that is pasted over this page changes only the fragment.
  addEventListener("hashchange", () => keyIn(location.hash) && location.reload());
  const key = keyIn(location.hash);
  if (key) {
    history.replaceState(null, "", location.pathname + location.search);
    keyRefused = await signIn(key).then(
      () => false,
      (error) => error instanceof ApiError && error.code === "hosting.bad_key",
    );
    if (keyRefused) history.replaceState(null, "", `/settings${location.search}`);
  }
  Object.assign(server, await get("/api/v1/server").catch(() => null));
}

/** @param {string} link the owner's, or the key alone */
export const signIn = (link) => post("/api/v1/server/sign-in", { key: (keyIn(link) ?? link).trim().toUpperCase() });

/** @param {string} link */
const keyIn = (link) => /#owner=(\w+)/.exec(link)?.[1];

function newSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
