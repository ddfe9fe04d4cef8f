import { ApiError, get } from "../../api.js";
import { fill, h } from "../../dom.js";
import { situation } from "../../table/coaching.js";
import { liveRegion } from "../../table/live-region.js";
import { say, t } from "../../words.js";
import { adviceView, optionOf } from "../coach/advice.js";
import { markAdvice } from "../coach/gauges.js";
import { handResult } from "../results/hand-result.js";
import { resultScreen } from "../results/screen.js";
import { isSolo } from "../rules-lengths.js";
import { stillTable } from "../table/still.js";
import { obstacle } from "../table/wording.js";
import { downloadButton } from "./download.js";
import { happening } from "./happening.js";
import { markPlayed, offeredCalls } from "./marks.js";
import { viewAt } from "./views.js";

/** @import { PastGame, RiichiReplay, RiichiStep, RiichiVerdict } from "../../protocol.js" */
/** @import { Action } from "../table/snapshot.js" */

/** @param {RiichiStep} step */
const isChoice = ({ played, forced, auto }) => played !== undefined && !forced && !auto;

/**
 * The table and the coach's words for the hands of a stored game.
 * @param {PastGame} game
 * @param {RiichiReplay} first
 * @param {AbortSignal} signal
 * @returns {import("../../review/reviewer.js").Stage<RiichiReplay>}
 */
export function riichiStage(game, first, signal) {
  const path = `/api/v1/games/${encodeURIComponent(game.id)}`;
  const opening = viewAt(first, 0, false);
  /** Among people, the other hands are stored only once the game has ended. */
  const unfinished = !game.riichi?.record && !game.riichi?.place;
  const table = stillTable(opening, { signal, seatName });
  const live = liveRegion();
  const overlay = h("div", { class: "mahjong-overlay" });
  const result = resultScreen({ overlay, side: table.controls });
  const element = h("div", { class: "riichi-stage" }, table.element, overlay, live.element);
  table.bar.append(downloadButton(path, element, signal));

  /** @type {WeakMap<RiichiStep, Promise<RiichiVerdict>>} */
  const verdicts = new WeakMap();
  /** @type {RiichiStep | undefined} */
  let showing;
  /** Shows what a discard leaves, while the table stands at a decision. @type {((action: Action | null) => void) | null} */
  let compare = null;

  /** @param {Event} event */
  function point({ target }) {
    const tile = target instanceof Element && target.closest(".hand-tile")?.getAttribute("data-holds");
    compare?.(tile ? { kind: "discard", tile } : null);
  }
  for (const type of ["pointerover", "focusin"]) element.addEventListener(type, point);
  shareArrows(element, signal);

  /** @param {number} seat */
  function seatName(seat) {
    const { names = [], levels = [], record } = game.riichi ?? {};
    const named = (record || seat !== opening.seat) && !levels[seat] && names[seat];
    const place = (seat - opening.seat + opening.players.length) % opening.players.length;
    const amongPeople = levels[seat] && place > 0 && levels.filter((level) => !level).length > 1;
    return named || t(amongPeople ? `riichi-company.bot_at.${place}` : `board.place.${place}`);
  }

  /** The coach is asked once for each decision, and again only if that failed. @param {RiichiReplay} hand @param {RiichiStep} step */
  function verdictOn(hand, step) {
    let verdict = verdicts.get(step);
    if (!verdict) {
      verdict = get(`${path}/riichi/${hand.number}/${step.event}`, { signal });
      verdict.catch(() => verdicts.delete(step));
      verdicts.set(step, verdict);
    }
    return verdict;
  }

  /** @param {RiichiReplay} hand @param {number} at */
  async function mark(hand, at) {
    const step = hand.steps[at];
    const verdict = await verdictOn(hand, step).catch(() => null); // The panel says why.
    if (!verdict || showing !== step) return;
    markAdvice(table, verdict.advice);
    fill(table.controls, offeredCalls(verdict));
    const next = hand.steps.slice(at + 1).find(isChoice);
    if (next) verdictOn(hand, next);
  }

  return {
    element,
    draw(hand, at, { revealed, moving }) {
      const view = viewAt(hand, at, revealed);
      for (const [seat, player] of view.players.entries()) player.level = game.riichi?.levels[seat] ?? "";
      const again = showing === hand.steps[at];
      showing = hand.steps[at];
      table.draw(view, moving);
      markPlayed(table.tiles(), showing.played);
      // Turning the hidden hands up or down leaves a result where it was put.
      if (again && view.result) return;
      result.hide();
      fill(table.controls);
      if (view.result && at === hand.steps.length - 1) result.show(handResult(view, view.result, seatName));
      if (isChoice(showing)) mark(hand, at);
    },
    explain(hand, at) {
      const step = hand.steps[at];
      const decision = hand.steps.slice(0, at + 1).findLast(isChoice);
      const now = step === decision;
      const view = viewAt(hand, at, false);
      const barred = obstacle(view) && h("p", { class: "review-obstacle" }, obstacle(view));
      const words = happening(step, view, at === hand.steps.length - 1, seatName);
      const body = h("div", { class: "riichi-verdict", "aria-busy": decision && "true" });
      compare = null;
      if (!now) live.announce(words.textContent ?? "");
      if (!decision || step.auto) return [words, barred];
      verdictOn(hand, decision)
        .then(({ advice, played }) => {
          const option = optionOf(advice, played);
          const shown = adviceView(advice, option);
          if (now && showing === step) {
            compare = shown.compare;
            if (option) live.announce(`${t(`coach.grade.${option.grade}`)}. ${say(option.reason)}`);
          }
          fill(body, !now && situation(t("felt.last_move"), null), shown.element);
        })
        .catch((failure) => {
          if (failure instanceof ApiError) fill(body, h("p", { class: "error", role: "alert" }, failure.message));
          else if (!signal.aborted) throw failure;
        })
        .finally(() => body.removeAttribute("aria-busy"));
      return [!now && words, barred, body];
    },
    whyNoReveal: (hand) => (hand.retry ? "" : t(unfinished ? "riichi-company.secret" : "riichi-company.no_reveal")),
    retry(hand, at, position) {
      if (!hand.retry) return { blocked: t(unfinished ? "riichi-company.secret" : "riichi-review.no_retry") };
      if (!isChoice(hand.steps[at])) return { blocked: t("riichi-review.no_decision") };
      const page = isSolo(opening.length) ? "solo" : "play";
      return { href: `/riichi/${page}?${new URLSearchParams({ retry: position })}` };
    },
  };
}

/**
 * At a live table the arrows enter the hand. Here they step through the game, unless a tile already has the focus.
 * @param {HTMLElement} stage
 * @param {AbortSignal} signal
 */
function shareArrows(stage, signal) {
  /** @param {KeyboardEvent} event */
  const isArrow = ({ key, altKey, metaKey }) => ["ArrowLeft", "ArrowRight"].includes(key) && !altKey && !metaKey;
  document.addEventListener("keydown", (event) => isArrow(event) && event.preventDefault(), { capture: true, signal });
  stage.querySelector(".my-hand")?.addEventListener("keydown", (event) => {
    if (event instanceof KeyboardEvent && isArrow(event)) event.stopPropagation();
  });
}
