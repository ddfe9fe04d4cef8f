import { attach as coach } from "../coach/coach.js";
import { attach as results } from "../results/results.js";

/** @import { Action, State, TableEvent, View } from "./snapshot.js" */

/**
 * One concealed tile of my hand. Its slots are emptied before each `offer`, and never take the pointer.
 * @typedef {object} HandTile
 * @property {string} tile such as "0p"
 * @property {boolean} drawn
 * @property {HTMLButtonElement} element the class "recommended" lights it
 * @property {HTMLElement} above as wide as the tile, and 12 to 20 px high
 * @property {HTMLElement} below the same
 */

/**
 * A button that takes or leads to actions. Its slot is emptied before each `offer`.
 * @typedef {object} CallButton
 * @property {Action[]} actions several where the button opens a choice among them
 * @property {HTMLButtonElement} element the class "recommended" lights it
 * @property {HTMLElement} slot a strip along its lower edge, 6 px high
 */

/**
 * What the board gives an attachment. A visible button under `element` with `aria-keyshortcuts` is pressed by that
 * key. The board's own keys are C, P, K, R, W, Y, D, O, Escape, the digits, the arrows, and Space while it offers a pass.
 * @typedef {object} Board
 * @property {HTMLElement} element the whole page; it has `data-ready` while actions are on offer
 * @property {Record<string, string>} request the fields that the table was opened with
 * @property {number} seat mine
 * @property {HTMLElement} side the side panel, a flex column that scrolls: 312 px wide on a desktop, about 370 by 150
 *   on a phone, and about 230 by 290 on a phone on its side
 * @property {HTMLElement} overlay covers the page and centres its children, which alone take the pointer
 * @property {() => HandTile[]} tiles left to right
 * @property {() => CallButton[]} calls those enabled now, and the choices that they open
 * @property {(action: Action) => Promise<void>} act takes an action as if it were pressed, so `allow` is asked first
 * @property {(text: string, proceed: string) => Promise<boolean>} confirm asks in a dialog; `proceed` labels its yes
 * @property {(text: string) => void} notice shows a sentence by the hand until the next move
 * @property {(text: string) => void} announce speaks to a screen reader
 * @property {(seat: number) => string} seatName
 * @property {() => void} playAgain leaves this table for a new one with the same fields
 * @property {import("../../table/client.js").TableClient<View, Action, TableEvent>} client
 * @property {import("../../table/motion.js").Motion} motion follows the game speed
 * @property {AbortSignal} signal aborts when the page is left
 */

/**
 * What plugs into the board: a module exports `attach(board)`, which returns any of these. The board shows no result
 * and never sends the action that leaves one.
 * @typedef {object} Attachment
 * @property {(state: State) => void} [reset] the table was drawn afresh, on arriving or reconnecting; `draw` follows
 * @property {(view: View) => void} [draw] a view has been drawn
 * @property {(event: TableEvent, view: View) => unknown} [event] an event and its call-out have been shown, after
 *   `draw`; the next event waits for a promise
 * @property {(state: State | null) => void} [offer] a state's actions, perhaps none, are enabled; null withdraws them
 * @property {(action: Action, automatic: boolean) => boolean | Promise<boolean>} [allow] false vetoes an action;
 *   `automatic` when an option such as auto-win chose it
 * @property {(action: Action, state: State) => void} [acted] the server took an action; its events may not be drawn yet
 * @property {(action: Action | null) => void} [point] the action under the pointer or the focus, or of the lifted tile
 */

/** @type {((board: Board) => Attachment)[]} */
export const attachments = [coach, results];
