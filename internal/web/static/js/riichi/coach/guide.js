import { showOnce } from "../../dialog.js";
import { fill, h } from "../../dom.js";
import { navigate } from "../../router.js";
import { actionButton } from "../../table/action-button.js";
import { leaveSeat } from "../../table/seat.js";
import { t } from "../../words.js";
import { tableAddress } from "../rules-lengths.js";
import { tileName } from "../tile-art.js";
import { tileRow } from "../tile-row.js";
import { movePicture, sameMove } from "./move.js";

/** @import { RiichiLessonStep as Step } from "../../protocol.js" */
/** @import { Attachment, Board } from "../table/table.js" */

/** A complete hand, to show what the game is about. */
const goal = [
  ["1m", "2m", "3m"],
  ["4p", "5p", "6p"],
  ["7s", "8s", "9s"],
  ["7z", "7z", "7z"],
  ["2p", "2p"],
];

/**
 * Leads a learner through a lesson: it says what to press and why, points at it, and lets nothing else through.
 * @param {Board} board
 * @returns {Attachment}
 */
export function guide(board) {
  /** @type {Step | null} */
  let step = null;
  const progress = h("span", { class: "guide-progress" });
  const body = h("div", { class: "guide-body" });
  const header = h("header", null, h("h2", null, t("guide.title")), progress);
  const reminder = h("div", { class: "guide-goal" }, h("p", null, t("guide.goal")), goalPicture());
  board.side.append(h("section", { class: "panel guide", "aria-label": t("guide.title") }, header, body, reminder));

  /** @param {Step} step */
  function explain({ id, step: count, steps, action }) {
    const dots = Array.from({ length: steps }, (_, i) => h("i", { "data-reached": i < count }));
    fill(progress, dots, t("guide.progress", { step: count, steps }));
    const why = t(`guide.why.${id}`, { tile: action.tile ? tileName(action.tile) : "" });
    fill(body, h("h3", { "data-step": id }, t(`guide.step.${id}`), movePicture(action)), h("p", null, why));
    board.announce(body.textContent ?? "");
  }

  function point() {
    const wanted = step?.action;
    const targets = [
      board
        .tiles()
        .find(
          ({ tile, drawn }) => wanted?.kind === "discard" && tile === wanted.tile && drawn === Boolean(wanted.drawn),
        ),
      ...board.calls().filter(({ actions }) => wanted && actions.some((action) => sameMove(action, wanted))),
    ];
    for (const target of targets) target?.element.classList.add("recommended", "pointed-at");
  }

  return {
    reset({ view }) {
      if (view.lesson?.step === 1) welcome(board);
    },
    offer(state) {
      step = state?.view.lesson ?? null;
      for (const element of board.element.querySelectorAll(".pointed-at"))
        element.classList.remove("recommended", "pointed-at");
      body.classList.toggle("waiting", !step);
      if (step) explain(step);
      // Once it is over, the same address starts the lesson afresh.
      if (state?.view.result) leaveSeat(board.request);
      point();
    },
    allow(action) {
      if (!step || (sameMove(action, step.action) && action.drawn === step.action.drawn)) return true;
      board.notice(t("guide.not_that"));
      return false;
    },
  };
}

const goalPicture = () => h("div", { class: "goal-tiles" }, goal.map(tileRow));

/** @param {Board} board */
function welcome(board) {
  const role = { action: "begin", label: t("guide.begin"), help: t("guide.begin_help"), key: "Space" };
  const dialog = h(
    "dialog",
    { class: "board-dialog guide-welcome", "aria-label": t("guide.title") },
    h("h2", { tabindex: -1, autofocus: true }, t("guide.title")),
    h("p", null, t("guide.goal")),
    goalPicture(),
    h("p", null, t("guide.welcome")),
    h("footer", null, actionButton({ ...role, kind: "button primary" }, () => dialog.close()).element),
  );
  showOnce(dialog, board.element);
}

/** What the guide says over the won hand. */
export function farewell() {
  return h("p", { class: "guide-farewell" }, h("b", null, t("guide.well_done")), " ", t("guide.farewell"));
}

/** The way on from a lesson: a short game against the gentlest bots. */
export function realGame() {
  const press = () => navigate(tableAddress({ length: "east", bots: "beginner beginner beginner" }));
  return { action: "real-game", label: t("guide.real_game"), help: t("guide.real_game_help"), press };
}
