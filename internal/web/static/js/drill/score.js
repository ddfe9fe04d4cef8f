import { fill, h } from "../dom.js";
import { number, t } from "../words.js";

/** How many of the latest answers have a pip when a sitting has no set length. */
const PIPS = 10;

/**
 * A sitting's score and streak, and a pip for each question.
 * @param {number} length 0 for none
 */
export function scoreboard(length) {
  const tally = { asked: 0, right: 0, streak: 0, best: 0, millis: 0, marks: /** @type {boolean[]} */ ([]) };
  const element = h("div", { class: "practice-score" });
  let due = 0;

  function draw() {
    const whole = length > 0 && length <= 2 * PIPS;
    const marks = whole ? Array.from({ length }, (_, i) => tally.marks[i]) : tally.marks.slice(-PIPS);
    const score = `${number(tally.right)}/${number(tally.asked)}`;
    fill(
      element,
      pips(marks),
      h(
        "dl",
        null,
        due > 0 && figure("due", t("drill.due_short"), number(due)),
        !whole && length > 0 && figure("left", t("drill.left"), number(length - tally.asked)),
        figure("score", t("drill.score"), score),
        figure(tally.streak >= 3 ? "streak hot" : "streak", t("drill.streak"), number(tally.streak)),
      ),
    );
  }

  /** @param {boolean} correct @param {number} millis */
  function add(correct, millis) {
    tally.asked++;
    tally.right += Number(correct);
    tally.streak = correct ? tally.streak + 1 : 0;
    tally.best = Math.max(tally.best, tally.streak);
    tally.millis += millis;
    tally.marks.push(correct);
    draw();
  }

  /** @param {number} cards */
  function showDue(cards) {
    due = cards;
    draw();
  }

  draw();
  return { element, tally, add, showDue };
}

/** @param {(boolean | undefined)[]} marks right, wrong, or still to come */
export function pips(marks) {
  const each = marks.map((mark) => h("i", { "data-correct": mark === undefined ? null : String(mark) }));
  return h("span", { class: "practice-pips", "aria-hidden": "true" }, each);
}

/** @param {string} kind classes @param {string} name @param {string} value */
export function figure(kind, name, value) {
  return h("div", { class: `practice-figure ${kind}` }, h("dt", null, name), h("dd", null, value));
}
