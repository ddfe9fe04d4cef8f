// What a game gives the shared history and review screen. Its page is
// `export const render = (root, context) => reviewPage(root, context, reviewer)`, with reviewPage from page.js.
import type { Child } from "../dom.js";
import type { PastGame } from "../protocol.js";

/** A position that the review stops at. */
export interface Step {
  /** How many of the round's events came before. A decision's step shows the table before the move. */
  event: number;
}

/** The answer of `GET /games/{id}/{kind}/{round}`. It has at least one step, and their events rise. */
export interface Round {
  steps: Step[];
}

/** A game's table and words, for the rounds of one stored game. */
export interface Stage<R extends Round> {
  /** The table. It fills a parent that has a height. */
  element: HTMLElement;
  /** Draws a step. `revealed` asks for what the player could not see; `moving` says that the step before was showing. */
  draw(round: R, step: number, how: { revealed: boolean; moving: boolean }): void;
  /** What the coach's panel holds at a step: the verdict on a decision, else what happened. */
  explain(round: R, step: number): Child;
  /** Why what the player could not see cannot be shown, or "". */
  whyNoReveal?(round: R): string;
  /** Where to play on from a step, or why one cannot. `position` is GAME/ROUND/EVENT, for `?retry=`. */
  retry(round: R, step: number, position: string): { href: string } | { blocked: string };
}

export interface Reviewer<R extends Round> {
  kind: "blackjack" | "riichi";
  /** Whether the split into decisions and luck is exact. */
  exact: boolean;
  /** The least cost that fills the timeline's height. */
  tallCost: number;
  /** A game in a few words: its name, its rules or players, and its result (by default, its net as an amount). */
  describe(game: PastGame): { title: string; detail: string; result?: string };
  /** Bets or points, with the unit. `sign` is "+" to sign a gain. */
  amount(x: number, sign?: "+"): string;
  /** A round's name, in full and for the timeline. `label` is empty, or in riichi the round and honba: "E2-0". */
  roundName(number: number, label: string): { full: string; short: string };
  /** Called once, with the first round to be shown. */
  stage(game: PastGame, first: R, signal: AbortSignal): Stage<R>;
  /** Shown above the history. A game opened from here is at `/KIND/review?game=ID`, which shows grading's progress. */
  intake?(signal: AbortSignal): HTMLElement;
}
