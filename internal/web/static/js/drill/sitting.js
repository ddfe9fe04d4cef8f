import { ApiError, post } from "../api.js";
import { fill, h } from "../dom.js";
import { navigate } from "../router.js";
import { playSound } from "../sound.js";
import { bindKeys } from "../table/keys.js";
import { liveRegion } from "../table/live-region.js";
import { say, t } from "../words.js";
import { questionClock } from "./clock.js";
import { answerInputs } from "./inputs.js";
import { keyButton } from "./key-button.js";
import { scoreboard } from "./score.js";
import { summary } from "./summary.js";
import { verdictPanel } from "./verdict.js";

/** @import { DrillTurn, Marked, Question } from "../protocol.js" */

/**
 * Asks questions one after another, until there are no more or the person has had enough.
 * @param {HTMLElement} root
 * @param {import("./plan.js").Plan} plan
 * @param {import("./page.js").GameDrills} game
 * @param {AbortSignal} signal
 */
export async function sit(root, plan, game, signal) {
  const { kind, drill, topic, options, seed } = plan;
  const board = scoreboard(plan.questions);
  const live = liveRegion();
  const error = h("p", { class: "error", role: "alert" });
  const stage = h("div", { class: "practice-stage" });
  const page = h("div", { class: "page practice" });
  /** Aborts when the question on show is left. */
  let shown = new AbortController();
  signal.addEventListener("abort", () => shown.abort());

  /** The cards that were answered and are still due, since nothing could be stored. */
  let skip = 0;
  /** @returns {Promise<DrillTurn>} */
  const fetchTurn = () =>
    post(`/api/v1/drills/${kind}/next`, { drill, topic, options, seed, skip, number: board.tally.asked }, { signal });
  let turn = await fetchTurn();

  /** @param {unknown} problem */
  function report(problem) {
    if (problem instanceof ApiError) fill(error, problem.message);
    else if (!signal.aborted) throw problem;
  }

  function finish() {
    shown.abort();
    if (turn.question && board.tally.asked === 0) return void navigate(`/${kind}/drill`);
    page.dataset.state = "over";
    fill(page, summary(plan, turn, board.tally));
    page.querySelector("h1")?.focus();
    if (board.tally.asked >= 5 && board.tally.right === board.tally.asked) playSound("fanfare");
  }

  async function next() {
    if (page.dataset.state !== "marked") return;
    if (board.tally.asked === plan.questions) return finish();
    page.dataset.state = "loading";
    try {
      const fetched = await fetchTurn();
      if (shown.signal.aborted) return;
      turn = fetched;
    } catch (problem) {
      if (!shown.signal.aborted) page.dataset.state = "marked";
      return report(problem);
    }
    if (turn.question) ask(turn.question);
    else finish();
  }

  /** @param {Question} question */
  async function ask(question) {
    shown.abort();
    shown = new AbortController();
    const left = shown.signal;
    const clock = questionClock(plan.timer, () => answer("", true), left);
    const inputs = answerInputs(question, answer);
    const scene = game.scene(question, { answer: (text) => answer(text), signal: left });
    const prompt = h("h2", { id: "practice-prompt", class: "practice-prompt", tabindex: -1 }, say(question.prompt));
    const side = h("div", { class: "practice-side" }, inputs.element, error);

    /** @param {string} text @param {boolean} [late] */
    async function answer(text, late = false) {
      if (left.aborted || page.dataset.state !== "asking") return;
      page.dataset.state = "marking";
      const millis = clock.stop();
      try {
        // No signal: an answer that was given is stored though its page is left.
        const marked = await post(`/api/v1/drills/${kind}/answer`, { ticket: turn.ticket, answer: text, millis });
        if (!left.aborted) showVerdict(marked, millis, late);
      } catch (problem) {
        if (left.aborted) return;
        page.dataset.state = "asking";
        if (!late) clock.start();
        report(problem);
      }
    }

    /** @param {Marked} marked @param {number} millis @param {boolean} late */
    function showVerdict(marked, millis, late) {
      const { verdict } = marked;
      page.dataset.state = "marked";
      board.add(verdict.correct, millis);
      skip = marked.unsaved ? skip + Number(Boolean(turn.ticket?.card)) : 0;
      if (marked.returns?.days) board.showDue(turn.deck.due - 1);
      const panel = verdictPanel(kind, turn, marked, late, report);
      const label = board.tally.asked === plan.questions ? t("drill.see_result") : t("drill.next");
      const onward = keyButton(label, "Space", {
        class: "primary practice-next",
        "data-action": "next",
        onclick: next,
      });
      const outcome = h("div", { class: "practice-outcome" }, panel.element, onward);
      const foot = scene.element.getBoundingClientRect().bottom;
      fill(error);
      inputs.showVerdict(verdict);
      const working = scene.showVerdict(verdict);
      side.append(outcome);
      const stacked = getComputedStyle(outcome).position === "sticky";
      if (working) (stacked ? scene.element : side).append(working);
      // On a phone the verdict lies over the foot of the screen, where a hand of tiles may be.
      const covered = foot - outcome.getBoundingClientRect().top;
      if (stacked && covered > 0) scrollBy(0, covered);
      onward.focus({ preventScroll: true });
      live.announce(panel.spoken);
      playSound(verdict.correct ? "win" : "lose");
    }

    page.dataset.state = "showing";
    board.showDue(turn.ticket?.card ? turn.deck.due : 0);
    fill(error);
    fill(
      stage,
      h("div", { class: "practice-ask" }, prompt, clock.element),
      h("div", { class: "practice-scene" }, scene.element),
      side,
    );
    scrollTo(0, 0);
    prompt.focus({ preventScroll: true });
    await scene.ready;
    if (left.aborted) return;
    page.dataset.state = "asking";
    inputs.open();
    clock.start();
  }

  const end = keyButton(t("drill.finish"), "Escape", { class: "quiet", "data-action": "finish", onclick: finish });
  fill(page, h("header", null, h("h1", null, say(turn.title)), board.element, end), stage, live.element);
  // Keys do not press buttons from within a field, but these two are no part of any answer.
  stage.addEventListener("keydown", (event) => {
    if (event.isComposing || !(event.target instanceof HTMLInputElement)) return;
    if (event.key === "Escape") finish();
    if (event.key !== "?") return;
    event.preventDefault();
    stage.querySelector("[data-action=give-up]")?.dispatchEvent(new Event("click"));
  });
  root.append(page);
  bindKeys(root, signal);
  if (turn.question) await ask(turn.question);
  else finish();
}
