/** @import { ApiError } from "../api.js" */

/**
 * What a game's module exports for the page /table, which mounts it once the game has started.
 * @typedef {object} SharedGame
 * @property {(root: HTMLElement, table: {seat: SharedSeat, signal: AbortSignal}) => Promise<unknown>} mount draws the
 *   game's table on `new TableClient(seat, screen, signal)`, with `tableMotion(instant, () => client.hurried)` and the
 *   parts of `tableCompany`, and opens the client
 * @property {(view: any) => Promise<Rules> | Rules} describe a view's rules, even before the start
 */

/** @typedef {{name: string, details: string[]}} Rules Such as "Las Vegas Strip", and "6 decks" and "Late surrender". */

/** A place at a table with other people, or among its spectators. */
export class SharedSeat {
  /**
   * @param {string} id the table's
   * @param {string} token
   * @param {(why?: ApiError) => void} lost takes the page away from a seat that is gone, or that its person has left
   */
  constructor(id, token, lost) {
    this.id = id;
    this.path = tablePath(id);
    this.token = token;
    this.lost = lost;
    /** Its person has asked to leave, so its loss needs no explaining. */
    this.leaving = false;
  }
}

/** @param {string} id */
export const tablePath = (id) => `/api/v1/tables/${encodeURIComponent(id)}`;

/** The page that people share. @param {string} id */
export const tableLink = (id) => `/table?${new URLSearchParams({ id })}`;

/** It stands for a token to anyone who only watches. */
export const spectatorToken = "spectator";
