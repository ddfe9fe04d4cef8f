import { get } from "../api.js";

/** @import { Timeline } from "../protocol.js" */
/** @typedef {{round: number, event: number}} Position It means the round's first step from that event on, or its last. */
/** @typedef {"move" | "round" | "mistake"} Stride */

/** How many rounds are kept once read. */
const roundsKept = 24;

/**
 * A place in a stored game, and the ways on from it. It reads rounds, and pages of the timeline, as it reaches them.
 * @template {import("./reviewer.js").Round} R
 */
export class Cursor {
  /** @type {Timeline} */
  line;
  /** @type {R} */
  replay;
  round = 0;
  step = 0;
  /** @type {Map<number, R>} */
  #rounds = new Map();
  #path;
  #kind;
  #signal;

  /**
   * Opens a game at a position. Round 0 is its first.
   * @template {import("./reviewer.js").Round} R
   * @param {{id: string, kind: string, signal: AbortSignal}} game
   * @param {Position} position
   * @returns {Promise<Cursor<R>>}
   */
  static async open({ id, kind, signal }, { round, event }) {
    const path = `/api/v1/games/${encodeURIComponent(id)}`;
    /** @type {Timeline} */
    const line = await get(`${path}?round=${round}`, { signal });
    round ||= line.rounds[0].number;
    const cursor = new Cursor(path, kind, signal, line, await get(`${path}/${kind}/${round}`, { signal }));
    cursor.#rounds.set(round, cursor.replay);
    await cursor.go({ round, event });
    return cursor;
  }

  /**
   * @param {string} path
   * @param {string} kind
   * @param {AbortSignal} signal
   * @param {Timeline} line
   * @param {R} replay
   */
  constructor(path, kind, signal, line, replay) {
    this.#path = path;
    this.#kind = kind;
    this.#signal = signal;
    this.line = line;
    this.replay = replay;
  }

  /** @returns {Position} */
  get position() {
    return { round: this.round, event: this.replay.steps[this.step].event };
  }

  /**
   * Reads the page of the timeline that holds a round.
   * @param {number} round
   * @param {boolean} wait until all is graded
   * @returns {Promise<Timeline>}
   */
  readLine(round, wait) {
    return get(`${this.#path}?round=${round}&wait=${wait}`, { signal: this.#signal });
  }

  /** Changes nothing if it fails. @param {Position} position */
  async go({ round, event }) {
    const [line, replay] = await Promise.all([
      holds(this.line, round) ? null : this.readLine(round, false),
      this.#rounds.get(round) ??
        /** @type {Promise<R>} */ (get(`${this.#path}/${this.#kind}/${round}`, { signal: this.#signal })),
    ]);
    this.#rounds.delete(round);
    this.#rounds.set(round, replay);
    if (this.#rounds.size > roundsKept) this.#rounds.delete([...this.#rounds.keys()][0]);
    const step = replay.steps.findIndex((each) => each.event >= event);
    Object.assign(this, { line: line ?? this.line, replay, round, step: step < 0 ? replay.steps.length - 1 : step });
  }

  /**
   * The position one stride on or back, if there is one.
   * @param {Stride} stride
   * @param {1 | -1} way
   * @param {Position} [from] for a mistake
   * @returns {Position | undefined}
   */
  toward(stride, way, from = this.position) {
    const edge = way > 0 ? this.line.after : this.line.before;
    const rounds = way > 0 ? this.line.rounds : this.line.rounds.toReversed();
    if (stride === "mistake") {
      const marks = rounds.flatMap(({ marks }) => (way > 0 ? marks : marks.toReversed()));
      const ahead = marks.find(
        (mark) => mark.mistake && way * (mark.round - from.round || mark.event - from.event) > 0,
      );
      return ahead ?? edge.mistake ?? undefined;
    }
    const step = stride === "move" && this.replay.steps[this.step + way];
    if (step) return { round: this.round, event: step.event };
    const round = rounds.find(({ number }) => way * (number - this.round) > 0)?.number ?? edge.round;
    return round ? { round, event: stride === "move" && way < 0 ? Infinity : 0 } : undefined;
  }
}

/** @param {Timeline} line @param {number} round */
export function holds(line, round) {
  return line.rounds.some(({ number }) => number === round);
}
