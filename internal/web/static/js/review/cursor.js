/** @typedef {{round: number, event: number}} Position It means the round's first step from that event on, or its last. */
/** @typedef {"move" | "round" | "mistake"} Stride */

/**
 * A place in a stored game, and the ways on from it. It reads each round once, on reaching it, and is nowhere before `go`.
 * @template {import("./reviewer.js").Round} R
 */
export class Cursor {
  round = 0;
  step = 0;
  /** @type {Map<number, R>} */
  #rounds = new Map();
  #read;

  /**
   * @param {import("../protocol.js").Timeline} line
   * @param {(round: number) => Promise<R>} read
   */
  constructor(line, read) {
    this.line = line;
    this.#read = read;
  }

  get replay() {
    return /** @type {R} */ (this.#rounds.get(this.round));
  }

  /** @returns {Position} */
  get position() {
    return { round: this.round, event: this.replay.steps[this.step].event };
  }

  /** Changes nothing if it fails. @param {Position} position */
  async go({ round, event }) {
    const replay = this.#rounds.get(round) ?? (await this.#read(round));
    this.#rounds.set(round, replay);
    const step = replay.steps.findIndex((each) => each.event >= event);
    this.round = round;
    this.step = step < 0 ? replay.steps.length - 1 : step;
  }

  /**
   * The position one stride on or back, if there is one.
   * @param {Stride} stride
   * @param {1 | -1} way
   * @param {Position} [from] for a mistake
   * @returns {Position | undefined}
   */
  toward(stride, way, from = this.position) {
    const rounds = way > 0 ? this.line.rounds : this.line.rounds.toReversed();
    if (stride === "mistake") {
      const marks = rounds.flatMap(({ marks }) => (way > 0 ? marks : marks.toReversed()));
      return marks.find((mark) => mark.mistake && way * (mark.round - from.round || mark.event - from.event) > 0);
    }
    const step = stride === "move" && this.replay.steps[this.step + way];
    if (step) return { round: this.round, event: step.event };
    const round = rounds.find(({ number }) => way * (number - this.round) > 0);
    return round && { round: round.number, event: stride === "move" && way < 0 ? Infinity : 0 };
  }
}
