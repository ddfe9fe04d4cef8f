import { fill, h } from "../../dom.js";
import { playSound } from "../../sound.js";
import { liveRegion } from "../../table/live-region.js";
import { t } from "../../words.js";
import { attach as coach } from "../coach/coach.js";
import { attach as results } from "../results/results.js";
import { attach as sharedResults } from "../results/shared.js";
import { callWindow, stopsForCalls } from "./call-window.js";
import { nearSeat } from "./centre.js";
import { confirm, withdrawQuestion } from "./confirm.js";
import { myDecision } from "./decision.js";
import { automaticAction, tableOptions } from "./options.js";
import { perform } from "./performance.js";
import { tablePieces } from "./pieces.js";
import { tablePond } from "./pond.js";
import { announcement, obstacle, question } from "./wording.js";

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
 * key. The board's own keys are C, P, K, R, W, D, A, S, X, O, Z, Escape, the digits, the arrows and Space.
 * @typedef {object} Board
 * @property {HTMLElement} element the whole page; it has `data-ready` while actions are on offer
 * @property {Record<string, string>} request the fields that the table was opened with
 * @property {number} seat mine, or -1 for a spectator
 * @property {import("../../table/company.js").Company} [company] at a table with other people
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
 * @property {(action: Action) => void} [refused] it did not
 * @property {() => void} [ponder] a move needs a second choice, or a confirmation
 * @property {(action: Action | null) => void} [point] the action under the pointer or the focus, or of the lifted tile
 */

/** Milliseconds for which a tile is seen before an option plays it. */
const glance = 550;
/** Among people a discard takes up to this much longer, at random, so that a turn that offered more does not stand out. */
const hesitation = 1800;

/**
 * The whole table: it turns the client's states and events into pictures, sounds and words.
 * @param {HTMLElement} root
 * @param {State} first
 * @param {Pick<Board, "request" | "client" | "company" | "motion" | "signal" | "playAgain">} page
 */
export function riichiTable(root, first, page) {
  const { client, company, motion, signal } = page;
  let { view, names } = first;
  /** The state whose actions are enabled. @type {State | null} */
  let offered = null;
  let deciding = false;
  /** @type {Attachment[]} */
  const attachments = [];

  const live = liveRegion();
  const pieces = tablePieces(motion);
  const point = (/** @type {Action | null} */ action) => tell((a) => a.point?.(action));
  const ponder = () => tell((a) => a.ponder?.());
  const mine = myDecision(view, pieces, { act, point, ponder, seatName, signal });
  const badges = company && view.players.map((_, seat) => company.badge(seat));
  const pond = tablePond(pieces, mine.hand.draw, seatName, badges);
  const instant = page.request.pace === "instant";
  const options = tableOptions({ onchange: playAutomatically, newGame: company ? null : newGame, instant });
  if (first.seat < 0) for (const place of mine.hand.element.children) place.toggleAttribute("inert");
  mine.hand.element.append(pond.myMelds);
  pond.square.prepend(options.quick);
  const bar = h("div", { class: "board-bar" }, pond.indicators, company?.button, options.opener);
  const felt = h("div", { class: "mahjong-felt" }, bar, pond.element, mine.elements, company && pond.myPlate);
  const side = h("div", { class: "mahjong-side" });
  const overlay = h("div", { class: "mahjong-overlay" });
  const warning = h("p", { class: "error", role: "alert" });
  const element = h(
    "div",
    { class: "mahjong", "data-length": view.length, "data-watching": first.seat < 0 },
    h("h1", { class: "visually-hidden" }, t(`mahjong.length.${view.length}`)),
    h("div", { class: "mahjong-table" }, felt),
    [side, overlay, company?.element, options.dialog, warning, live.element],
  );
  felt.addEventListener("pointerover", ({ target }) => {
    if (!(target instanceof Element) || target.closest(".hand-tile")) return;
    pieces.light(target.closest("[data-tile]")?.getAttribute("data-tile") ?? "");
  });
  root.append(element);

  /** @type {Board} */
  const board = {
    ...page,
    element,
    seat: first.seat,
    side,
    overlay,
    tiles: mine.hand.tiles,
    calls: mine.calls.enabled,
    act,
    confirm(text, proceed) {
      ponder();
      return confirm(element, text, proceed);
    },
    notice: mine.say,
    announce: live.announce,
    seatName,
  };
  attachments.push(coach(board), company ? sharedResults(board, company) : results(board));
  if (company) attachments.push(callWindow(board, company, mine));

  /** @param {(attachment: Attachment) => unknown} news */
  function tell(news) {
    for (const attachment of attachments) news(attachment);
  }

  /** @param {number} seat */
  function seatName(seat) {
    const { level } = view.players[seat];
    const name = seat !== first.seat && !level && (company ? company.name(seat) : names[seat]);
    if (level && placeOf(seat) === 0) return t(`mahjong.level.${level}`);
    return name || t(level && company ? `riichi-company.bot_at.${placeOf(seat)}` : `board.place.${placeOf(seat)}`);
  }

  /** @param {number} seat */
  function placeOf(seat) {
    return (seat - nearSeat(view) + view.players.length) % view.players.length;
  }

  async function newGame() {
    if (view.final || (await board.confirm(t("board.new_game_ask"), t("board.new_game")))) page.playAgain();
  }

  /** @param {Action} action @param {boolean} [unasked] */
  async function act(action, unasked = false) {
    const asked = offered;
    if (!asked || deciding) return;
    deciding = true;
    try {
      for (const attachment of attachments) if ((await attachment.allow?.(action, unasked)) === false) return;
    } finally {
      deciding = false;
    }
    if (offered !== asked) return;
    mine.say("");
    const state = await client.act(action);
    tell((a) => (state ? a.acted?.(action, state) : a.refused?.(action)));
  }

  /** What an option would play now. A lesson leaves every move to the learner. */
  function automatic() {
    return offered && !view.lesson ? automaticAction(offered.actions, view.players[nearSeat(view)].riichi) : undefined;
  }

  async function playAutomatically() {
    const asked = offered;
    if (!asked || !automatic()) return;
    await motion.pause(automatic()?.kind === "pass" ? 0 : glance);
    if (company && !instant && automatic()?.kind === "discard") {
      await new Promise((resolve) => setTimeout(resolve, Math.random() * hesitation));
    }
    const action = offered === asked && automatic();
    if (action) await act(action, true);
    if (offered === asked) ask(asked.actions);
  }

  /** @param {Action[]} actions */
  function ask(actions) {
    const claiming = actions.some(({ kind }) => kind === "pass");
    mine.offer(actions);
    element.toggleAttribute("data-claiming", claiming);
    live.announce(question(actions, view, seatName));
    // Friends may be within earshot.
    if (claiming && !company) playSound("prompt");
  }

  /** @param {View} next @param {boolean} moving */
  function draw(next, moving) {
    const barred = obstacle(next);
    if (barred !== obstacle(view)) live.announce(barred);
    view = next;
    Object.assign(element.dataset, { phase: view.phase, round: view.round });
    pond.draw(view, moving);
    mine.draw(view);
    tell((a) => a.draw?.(view));
  }

  /** @param {State} state */
  function reset(state) {
    names = state.names;
    offer(null);
    tell((a) => a.reset?.(state));
    draw(state.view, false);
  }

  /** @param {TableEvent} event @param {View} next */
  async function animate(event, next) {
    // Any move ends my decision, and its event comes before the room says so.
    if (offered && view.phase === "playing") offer(null);
    live.announce(announcement(event, next, seatName));
    const show = () => {
      if (event.event === "deal") pond.sweep(next);
      draw(next, !instant);
    };
    const brisk = Boolean(company) && stopsForCalls(client.room);
    await perform(event, next, { show, square: pond.square, place: placeOf(event.seat), motion, brisk });
    for (const attachment of attachments) await attachment.event?.(event, next);
  }

  /** @param {State | null} state */
  function offer(state) {
    offered = state;
    if (!state && company) withdrawQuestion(element);
    // What is barred or warned of goes with the decision, so it may be newer than the last frame.
    if (state) draw(state.view, false);
    ask(state && !automatic() ? state.actions : []);
    element.toggleAttribute("data-ready", state !== null);
    tell((a) => a.offer?.(state));
    playAutomatically();
  }

  return { reset, animate, offer, trouble: (/** @type {string} */ text) => fill(warning, text || null) };
}
