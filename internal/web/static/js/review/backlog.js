import { h } from "../dom.js";
import { t } from "../words.js";

/** Milliseconds between two looks at the grading's progress. */
const interval = 700;

/**
 * Has the server grade what waits, and draws the page's answer again until it has.
 * @template Answer
 * @param {(wait: boolean) => Promise<Answer>} read with `wait`, the answer comes once all is graded
 * @param {(answer: Answer) => void} draw
 */
export async function followGrading(read, draw) {
  let done = false;
  async function look() {
    const answer = !done && (await read(false).catch(() => null));
    if (done || !answer) return;
    draw(answer);
    setTimeout(look, interval);
  }
  setTimeout(look, interval);
  // After a failure the page goes on saying which rounds are not graded.
  const answer = await read(true).catch(() => null);
  done = true;
  if (answer) draw(answer);
}

/** How much of a game is graded. @param {{rounds: number, waiting: number}} game */
export function gradingProgress({ rounds, waiting }) {
  return h(
    "label",
    { class: "grading" },
    t("replay.grading", { done: rounds - waiting, total: rounds }),
    h("progress", { max: rounds, value: rounds - waiting }),
  );
}
