import { post } from "../api.js";
import { recall } from "../browser-storage.js";
import { saveSetting } from "../settings.js";
import { tablePath } from "./shared.js";

/**
 * A seat that this browser holds at a shared table, and what it last saw there.
 * @typedef {{id: string, token: string, game: string, rules: string, names: string[], seen: number}} MyTable
 */

const prefix = "parlor:seat:";
/** The server keeps an unplayed table as long, in milliseconds. */
const keptFor = 30 * 24 * 3600 * 1000;

/** The seats of this visit, for a browser that refuses storage. @type {Map<string, MyTable>} */
const unstored = new Map();

/** The latest first. @returns {MyTable[]} */
export function myTables() {
  const tables = [...unstored.values()];
  try {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(prefix))) {
      const table = myTable(key.slice(prefix.length));
      if (table && Date.now() - table.seen < keptFor && !unstored.has(table.id)) tables.push(table);
    }
  } catch {
    // Then there are only those of this visit.
  }
  return tables.sort((a, b) => b.seen - a.seen);
}

/** @param {string} id @returns {MyTable | null} */
export function myTable(id) {
  return unstored.get(id) ?? recall("localStorage", prefix + id);
}

/** @param {Omit<MyTable, "seen">} table */
export function keepTable(table) {
  const kept = { ...table, seen: Date.now() };
  try {
    localStorage.setItem(prefix + table.id, JSON.stringify(kept));
  } catch {
    unstored.set(table.id, kept);
  }
}

/** @param {string} id */
export function forgetTable(id) {
  unstored.delete(id);
  try {
    localStorage.removeItem(prefix + id);
  } catch {
    // It was never stored.
  }
}

/**
 * Takes a seat, and remembers it and the name. Leaving the page does not cancel it, or the token would be lost.
 * @param {string} id
 * @param {string} game
 * @param {string} name
 */
export async function joinTable(id, game, name) {
  const { token } = await post(`${tablePath(id)}/join`, { name });
  keepTable({ id, token, game, rules: "", names: [name] });
  saveSetting("table-name", name);
}
