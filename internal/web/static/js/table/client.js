import { ApiError, get, getFile, post } from "../api.js";
import { takeSeat } from "./seat.js";

/**
 * @template View, Action
 * @typedef {Omit<import("../protocol.js").SeatState, "actions" | "view"> & {actions: Action[], view: View}} State
 */

/**
 * What a game's screen does for the client.
 * @template View, Action, Event
 * @typedef {object} Screen
 * @property {(state: State<View, Action>) => void} reset draws a state at once, on arriving or reconnecting
 * @property {(event: Event, view: View) => Promise<void>} animate shows one event; the next waits for it
 * @property {(state: State<View, Action> | null) => void} offer enables a state's actions; null disables them all
 * @property {(message: string) => void} trouble says what went wrong; "" when it is over
 */

const retryDelay = 1500;

/**
 * One seat at a table of any game. It plays the server's frames to a screen in order, at the screen's pace,
 * and offers a state's actions only once the screen has caught up with that state.
 * @template View, Action, Event
 */
export class TableClient {
  #request;
  #screen;
  #signal;
  #seat = { path: "", token: "" };
  /** @type {State<View, Action> | undefined} */
  #state;
  /** @type {{seq: number, event: Event, view?: View}[]} */
  #frames = [];
  /** @type {WebSocket | undefined} */
  #socket;
  /** The sequence number of the last frame drawn. */
  #drawn = 0;
  #drawing = false;
  #asking = false;
  #offered = false;

  /**
   * @param {Record<string, string>} request the body of POST /api/v1/tables
   * @param {Screen<View, Action, Event>} screen
   * @param {AbortSignal} signal leaves the table's page; the seat is kept
   */
  constructor(request, screen, signal) {
    this.#request = request;
    this.#screen = screen;
    this.#signal = signal;
    signal.addEventListener("abort", () => this.#socket?.close());
  }

  /** Sits down, or back down, and draws the table. It throws if the server refuses. */
  async open() {
    const { seat, state } = await takeSeat(this.#request, this.#signal);
    this.#seat = seat;
    this.#state = state;
    this.#drawn = state.seq;
    this.#frames = [];
    this.#screen.reset(state);
    this.#screen.trouble("");
    this.#listen();
    await this.#catchUp();
  }

  /**
   * Answers the decision on offer. A second press before the next offer is ignored.
   * @param {Action} action
   * @returns {Promise<State<View, Action> | undefined>} the state that it led to, if the server took it
   */
  act(action) {
    return this.send("/act", { decision: this.#state?.decision, action });
  }

  /**
   * Posts to a route under this table that answers with a state, such as "/take-back", if a state is on offer.
   * @param {string} route
   * @param {object} [body]
   */
  async send(route, body = {}) {
    if (!this.#offered) return undefined;
    this.#withdraw();
    return this.#ask(post(this.#seat.path + route, body, this.#options()));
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

  #withdraw() {
    if (this.#offered) this.#screen.offer(null);
    this.#offered = false;
  }

  /** @param {Promise<State<View, Action>>} answer */
  async #ask(answer) {
    this.#asking = true;
    try {
      this.#state = await answer;
    } catch (error) {
      this.#recover(error);
      return undefined;
    } finally {
      this.#asking = false;
    }
    this.#catchUp();
    return this.#state;
  }

  #listen() {
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${this.#seat.path}/events`);
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify({ token: this.#seat.token, after: this.#drawn }));
    socket.onmessage = ({ data }) => {
      this.#frames.push(JSON.parse(data));
      this.#catchUp();
    };
    socket.onclose = () => this.#recover(null, retryDelay);
  }

  async #catchUp() {
    if (this.#drawing) return;
    this.#drawing = true;
    for (let frame = this.#frames.shift(); frame && !this.#signal.aborted; frame = this.#frames.shift()) {
      this.#withdraw();
      this.#drawn = frame.seq;
      if (frame.view) await this.#screen.animate(frame.event, frame.view);
    }
    this.#drawing = false;
    const state = this.#state;
    if (!state || this.#asking || this.#offered || this.#signal.aborted) return;
    if (state.seq < this.#drawn) {
      await this.#ask(this.read(""));
    } else if (state.seq === this.#drawn) {
      this.#offered = true;
      this.#screen.offer(state);
    }
  }

  /**
   * Drops what may be stale and sits down again, until the server answers.
   * @param {unknown} error
   * @param {number} delay in milliseconds
   */
  #recover(error, delay = 0) {
    if (this.#signal.aborted) return;
    if (error && !(error instanceof ApiError)) throw error;
    if (error instanceof ApiError && error.status !== 409) this.#screen.trouble(error.message);
    // Without a state, another attempt is already waiting.
    if (!this.#state) return;
    this.#state = undefined;
    this.#withdraw();
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#reopen(delay);
  }

  /** @param {number} delay */
  #reopen(delay) {
    setTimeout(async () => {
      try {
        await this.open();
      } catch (error) {
        if (this.#signal.aborted) return;
        if (!(error instanceof ApiError)) throw error;
        this.#screen.trouble(error.message);
        this.#reopen(retryDelay);
      }
    }, delay);
  }
}
