import { ApiError, get, getFile, post } from "../api.js";
import { t } from "../words.js";
import { tableLine, timely } from "./line.js";
import { allowedLag, playback } from "./playback.js";
import { takeSeat } from "./seat.js";
import { SharedSeat } from "./shared.js";

/** @import { Countdown, Room, SeatState } from "../protocol.js" */

/**
 * @template View, Action
 * @typedef {Omit<SeatState, "actions" | "view"> & {actions: Action[], view: View}} State
 */

/**
 * What a game's screen does for the client.
 * @template View, Action, Event
 * @typedef {object} Screen
 * @property {(state: State<View, Action>) => void} reset draws a state at once: on arriving, after missed events, and
 *   when a game starts
 * @property {(event: Event, view: View) => Promise<void>} animate shows one event; the next waits for it
 * @property {(state: State<View, Action> | null) => void} offer enables a state's actions; null disables them all. At a
 *   shared table they stay enabled through other people's events, and the same decision is then offered again
 * @property {(message: string) => void} trouble says what went wrong; "" when it is over
 * @property {(room: Room, state: State<View, Action>) => void} [room] the room as it is now, which may be ahead of the
 *   screen; it follows each `reset` too
 */

/** Milliseconds that the socket may take over events that a state has already counted. */
const framesWithin = 4000;

/** The decision that a state asks for, as a room gives it. @param {Pick<SeatState, "actions" | "decision">} state */
const asked = (state) => (state.actions.length > 0 ? state.decision : 0);

/**
 * One seat at a table of any game. It plays the server's frames to a screen in order, at the screen's pace,
 * and offers a state's actions only once the screen has caught up with that state. It never sends a move twice:
 * after a lost answer it reads the state again.
 * @template View, Action, Event
 */
export class TableClient {
  #request;
  #screen;
  #signal;
  #line;
  #frames;
  #seat = { path: "", token: "" };
  #state = /** @type {State<View, Action>} */ ({});
  /** The state that the screen was last offered, until it is withdrawn. @type {State<View, Action> | null} */
  #offered = null;
  /** @type {"up" | "down" | "greeting"} */
  #link = "down";
  /** The requests for a state that are under way. The answer to one that has been struck off is ignored. */
  #asking = new Set();
  /** The room has changed since a state was last asked for. */
  #roomIsNews = false;
  #roomCame = 0;
  #gamesDrawn = 0;
  #notice = "";
  #overdue = 0;
  /** @type {((room: Room) => void)[]} */
  #watchers = [];

  /** The latest room, from the first `reset` on. */
  room = /** @type {Room} */ ({});

  /**
   * @param {Record<string, string> | SharedSeat} request the body of POST /api/v1/tables, to play alone, or a seat
   * @param {Screen<View, Action, Event>} screen
   * @param {AbortSignal} signal leaves the table's page; the seat is kept
   */
  constructor(request, screen, signal) {
    this.#request = request;
    this.#screen = screen;
    this.#signal = signal;
    const hear = (/** @type {any} */ message) => this.#hear(message);
    const doubt = () =>
      this.#link === "up" && this.#asking.size === 0 && (this.shared || !document.hidden) && this.#check();
    this.#line = tableLine({ hear, doubt, dropped: () => this.#drop(), retry: () => this.#reconnect() }, signal);
    this.#frames = playback(
      {
        show: async (/** @type {Event} */ event, /** @type {View} */ view) => {
          if (!this.#stillAsked()) this.#withdraw();
          await screen.animate(event, view);
        },
        allowedLag: () => (this.shared ? allowedLag(this.room, this.seat) : Infinity),
        pressed: () => Boolean(this.room.calls || this.room.places[this.seat]?.clock),
        rested: () => this.#settle(),
      },
      signal,
    );
  }

  /** Whether other people may be at this table. */
  get shared() {
    return this.#request instanceof SharedSeat;
  }

  /** This seat's number, or -1 for a spectator. */
  get seat() {
    return this.#state.seat;
  }

  /** Whether the screen should show events with no pauses, to keep up with the other people. */
  get hurried() {
    return this.shared && (document.hidden || this.#frames.hurried());
  }

  /** False while it reconnects, when the room may be out of date. */
  get connected() {
    return this.#link === "up";
  }

  /** Sits down, or back down, and draws the table. It throws if the server refuses. */
  async open() {
    const { seat, state, notice } = await this.#sit();
    this.#seat = seat;
    this.#state = state;
    this.#link = "up";
    this.#noteRoom(state.room);
    this.#redraw();
    this.#say(notice);
    this.#line.open(seat, state.seq);
    this.#settle();
  }

  /**
   * Calls back with each new room, and whenever `connected` changes.
   * @param {(room: Room) => void} watcher
   */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /**
   * Milliseconds left now on a clock of the latest room.
   * @param {Countdown} countdown
   */
  left(countdown) {
    return Math.max(0, countdown.left_ms - (Date.now() - this.#roomCame));
  }

  /**
   * Answers the decision on offer. A second press before the next offer is ignored.
   * @param {Action} action
   * @returns {Promise<State<View, Action> | undefined>} the state that it led to, if the server took it
   */
  act(action) {
    return this.send("/act", { decision: this.#offered?.decision, action });
  }

  /**
   * Posts to a route under this table that answers with a state, such as "/take-back", if a state is on offer.
   * @param {string} route
   * @param {object} [body]
   */
  async send(route, body = {}) {
    if (!this.#offered) return undefined;
    this.#withdraw();
    if (this.#notice) this.#say("");
    this.#asking.clear();
    const answer = this.post(route, body);
    answer.catch((error) => [400, 403, 429].includes(error.status) && this.#say(error.message));
    return this.#ask(answer);
  }

  /**
   * Keeps the open call window from closing, or lets it go. It answers whether that was in time.
   * @param {boolean} [release]
   */
  hold(release = false) {
    return this.post("/hold", { seq: this.#frames.seq, release }).then(
      () => true,
      () => false,
    );
  }

  /**
   * Posts what is no move, such as "/return", at any time. The room tells of its effect. It throws a refusal.
   * @param {string} route
   * @param {object} [body]
   */
  post(route, body = {}) {
    return post(this.#seat.path + route, body, this.#options());
  }

  /**
   * Reads a route under this table, such as "/coach".
   * @param {string} route
   */
  read(route) {
    return get(this.#seat.path + route, this.#options());
  }

  /**
   * Reads a route under this table as a file.
   * @param {string} route
   */
  readFile(route) {
    return getFile(this.#seat.path + route, this.#options());
  }

  #options() {
    return { token: this.#seat.token, signal: this.#signal };
  }

  async #sit() {
    const seat = this.#request;
    if (!(seat instanceof SharedSeat)) return takeSeat(seat, this.#signal);
    return { seat, state: await get(seat.path, { token: seat.token, signal: this.#signal }), notice: "" };
  }

  /** @param {string} notice */
  #say(notice) {
    this.#notice = notice;
    this.#screen.trouble(notice);
  }

  #withdraw() {
    if (this.#offered) this.#screen.offer(null);
    this.#offered = null;
  }

  #stillAsked() {
    return this.shared && this.#offered && this.room.asked > 0 && this.room.asked === asked(this.#offered);
  }

  /** @param {Room} room */
  #noteRoom(room) {
    this.room = room;
    this.#roomCame = Date.now();
  }

  #tellRoom() {
    this.#screen.room?.(this.room, this.#state);
    for (const watcher of this.#watchers) watcher(this.room);
  }

  #redraw() {
    this.#withdraw();
    this.#frames.restart(this.#state.seq);
    this.#gamesDrawn = this.#state.room.games;
    this.#screen.reset(this.#state);
    this.#tellRoom();
  }

  /** @param {{room: Room} | {seq: number, event: Event, view?: View}} message */
  #hear(message) {
    if (this.#link === "greeting") {
      this.#link = "up";
      this.#screen.trouble(this.#notice);
    }
    if (!("room" in message)) return this.#frames.add(message);
    const before = this.room.asked;
    this.#noteRoom(message.room);
    this.#roomIsNews = true;
    if (this.#offered && before !== this.room.asked && asked(this.#offered) === before) this.#withdraw();
    this.#tellRoom();
    this.#settle();
  }

  /** Brings the screen, the state and the offer into line, once nothing is being shown or asked. */
  #settle() {
    const [state, frames] = [this.#state, this.#frames];
    clearTimeout(this.#overdue);
    if (this.#link !== "up" || this.#asking.size > 0 || frames.busy() || this.#signal.aborted) return;
    const outdated = this.#roomIsNews && (this.room.asked !== asked(state) || this.room.games !== state.room.games);
    if (outdated || state.seq < frames.seq) return void this.#ask(this.read(""));
    if (frames.broken || state.room.games !== this.#gamesDrawn) this.#redraw();
    if (state.seq > frames.seq) {
      this.#overdue = setTimeout(() => this.#drop(), framesWithin);
    } else if (this.#offered?.seq !== state.seq || asked(this.#offered) !== asked(state)) {
      this.#offered = state;
      this.#screen.offer(state);
    }
  }

  /** @param {Promise<State<View, Action>>} request */
  async #ask(request) {
    this.#asking.add(request);
    this.#roomIsNews = false;
    const answer = await timely(request).catch((/** @type {Error} */ error) => error);
    if (!this.#asking.delete(request) || this.#signal.aborted) return undefined;
    if (answer instanceof ApiError && answer.code === "table.stale") {
      this.#ask(this.read(""));
      return undefined;
    }
    if (answer instanceof Error) {
      this.#drop(answer);
      return undefined;
    }
    this.#state = answer;
    this.#settle();
    return answer;
  }

  /** Finds out whether the socket is dead: the server has let it go, or has news that it did not bring. */
  async #check() {
    const room = this.room;
    const state = await this.#ask(this.read(""));
    if (!state || room !== this.room) return;
    if (state.room.games !== room.games || state.room.places[state.seat]?.connected === false) this.#drop();
  }

  /**
   * Stops trusting the socket and the state, and sits down again until the server answers.
   * @param {unknown} [error]
   */
  #drop(error) {
    if (this.#signal.aborted) return;
    if (error && !(error instanceof ApiError)) throw error;
    const status = error instanceof ApiError ? error.status : 0;
    this.#link = "down";
    clearTimeout(this.#overdue);
    this.#asking.clear();
    this.#withdraw();
    if (this.#request instanceof SharedSeat && error instanceof ApiError && [401, 404, 410].includes(status)) {
      this.#line.close();
      return this.#request.lost(error);
    }
    // A socket that closes once is most often back before anyone could read of it.
    if (this.#line.retryLater() === 0 && (!error || status > 0)) return;
    this.#screen.trouble(error instanceof ApiError && status > 0 ? error.message : t("friends.reconnecting"));
    this.#tellRoom();
  }

  async #reconnect() {
    const sat = await timely(this.#sit()).catch((error) => this.#drop(error));
    if (!sat || this.#signal.aborted) return;
    const isAnother = sat.seat.path !== this.#seat.path || sat.state.seq < this.#frames.seq;
    this.#seat = sat.seat;
    this.#state = sat.state;
    this.#notice ||= sat.notice;
    this.#link = "greeting";
    this.#noteRoom(sat.state.room);
    if (isAnother) this.#redraw();
    this.#line.open(sat.seat, this.#frames.seq);
  }
}
