import { ApiError } from "../api.js";
import { fill, h } from "../dom.js";
import { icon } from "../icon.js";
import { segmented } from "../segmented.js";
import { saveSetting, setting } from "../settings.js";
import { t } from "../words.js";
import { actionButton } from "./action-button.js";

export const coachModes = ["off", "after", "always"];

/**
 * A stored choice, if it is still one of the choices.
 * @type {(name: string, choices: string[], usual: string) => string}
 */
export const stored = (name, choices, usual) => choices.find((choice) => choice === setting(name, usual)) ?? usual;

/**
 * When a coach speaks, in any game: the mode switch, the hint button, and the body that its words go in.
 * @template Advice, Verdict
 * @param {object} coach
 * @param {string} coach.hintKey
 * @param {() => Promise<{decision: number, now: Advice | null, last: Verdict | null}>} coach.read asks the server
 * @param {(now: Advice | null) => void} coach.mark shows advice on the table itself
 * @param {(now: Advice | null, last: Verdict | null) => import("../dom.js").Child} coach.explain given at least one
 * @param {(text: string) => void} coach.announce
 */
export function coaching({ hintKey, read, mark, explain, announce }) {
  let mode = stored("coach-mode", coachModes, "after");
  /** The decision that the player can answer now, if there is advice on it. @type {number | null} */
  let open = null;
  /** @type {number | null} */
  let hinted = null;
  /** @type {Awaited<ReturnType<typeof read>> | null} */
  let report = null;
  let asked = 0;
  let drawn = "";

  const modeSwitch = segmented(
    t("felt.coach"),
    coachModes.map((value) => ({ value, label: t(`felt.mode.${value}`), tip: t(`felt.mode_help.${value}`) })),
    (value) => {
      mode = value;
      saveSetting("coach-mode", mode);
      refresh();
    },
  );
  modeSwitch.select(mode);

  const hint = actionButton({ action: "hint", label: t("felt.hint"), help: t("felt.hint_help"), key: hintKey }, () => {
    hinted = open;
    refresh();
  });
  hint.element.prepend(icon("hint"));

  const body = h("div", { class: "coach-body" });
  const wantsNow = () => open !== null && (mode === "always" || hinted === open);

  /** Asks the server again. Only the latest question's answer is drawn. */
  async function refresh() {
    const question = ++asked;
    if (mode === "off" && !wantsNow()) return draw();
    try {
      const answer = await read();
      if (question !== asked) return;
      report = answer;
      draw();
    } catch (error) {
      if (question !== asked || !(error instanceof ApiError)) return;
      drawn = "";
      fill(body, h("p", { class: "error" }, error.message));
    }
  }

  function draw() {
    const now = wantsNow() && report?.decision === open ? report.now : null;
    const last = mode === "off" ? null : (report?.last ?? null);
    mark(now);
    const content = JSON.stringify([now, last, mode]);
    if (content === drawn) return;
    drawn = content;
    if (now || last) fill(body, explain(now, last));
    else fill(body, h("div", { class: "coach-idle" }, icon("hint"), h("p", null, t(`felt.mode_help.${mode}`))));
    body.scrollTop = 0;
    for (const line of body.querySelectorAll(".verdict, .advice-reason")) announce(line.textContent ?? "");
  }

  /**
   * @param {{decision: number} | null} state null while the table is moving
   * @param {boolean} advisable whether the player has a choice that the coach can weigh
   */
  function offer(state, advisable) {
    open = state && advisable ? state.decision : null;
    hint.block(open === null ? t("felt.no_decision") : "");
    if (state) refresh();
    else mark(null);
  }

  /**
   * Gives the verdict on a move at once, while the table is still showing it.
   * @param {boolean} again another decision follows straight away, whose advice would carry the verdict
   */
  function moved(again) {
    if (mode !== "always" || !again) refresh();
  }

  /** Drops what was said so far. */
  function forget() {
    asked++;
    report = null;
    draw();
  }

  return { modeSwitch: modeSwitch.element, hint: hint.element, body, refresh, offer, moved, forget };
}

/**
 * Names what advice is about, since the table may have moved on.
 * @param {string} when
 * @param {import("../dom.js").Child} subject
 */
export function situation(when, subject) {
  return h("p", { class: "coach-situation" }, h("span", null, when), h("b", null, subject));
}

/** The verdict on the last move, kept in view under advice on the next. @param {Node} verdict */
export function earlier(verdict) {
  return h("div", { class: "coach-earlier" }, h("h3", null, t("felt.last_move")), verdict);
}
