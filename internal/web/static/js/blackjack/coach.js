import { ApiError } from "../api.js";
import { fill, h } from "../dom.js";
import { icon } from "../icon.js";
import { segmented } from "../segmented.js";
import { saveSetting, setting } from "../settings.js";
import { actionButton } from "../table/action-button.js";
import { t } from "../words.js";
import { adviceView, verdictView } from "./advice.js";
import { rankText, totalText } from "./wording.js";

/** @import { BlackjackAdvice as Advice } from "../protocol.js" */
/** @import { Report, State } from "./snapshot.js" */

const modes = ["off", "after", "always"];
const bases = ["fresh", "shoe"];

/** A stored choice, if it is still one of the choices. @type {(name: string, choices: string[], usual: string) => string} */
const stored = (name, choices, usual) => choices.find((choice) => choice === setting(name, usual)) ?? usual;

/**
 * The coach's panel. Its box never changes size, so nothing moves when it speaks.
 * @param {object} table
 * @param {(route: string) => Promise<Report>} table.read
 * @param {(best: string | undefined) => void} table.recommend
 * @param {(text: string) => void} table.announce
 */
export function coachPanel({ read, recommend, announce }) {
  let mode = stored("coach-mode", modes, "after");
  let basis = stored("coach-basis", bases, "fresh");
  /** The decision that the player can answer now, if it is about a hand. @type {number | null} */
  let open = null;
  /** @type {number | null} */
  let hinted = null;
  /** @type {Report | null} */
  let report = null;
  let asked = 0;
  let drawn = "";

  const modeSwitch = segmented(
    t("felt.coach"),
    modes.map((value) => ({ value, label: t(`felt.mode.${value}`), tip: t(`felt.mode_help.${value}`) })),
    (value) => {
      mode = value;
      saveSetting("coach-mode", mode);
      refresh();
    },
  );
  modeSwitch.select(mode);

  const basisSwitch = h(
    "select",
    { class: "field", "aria-label": t("felt.basis"), "data-tip": t("felt.basis_help") },
    bases.map((value) => h("option", { value, selected: value === basis }, t(`felt.basis.${value}`))),
  );
  basisSwitch.addEventListener("change", () => {
    basis = basisSwitch.value;
    saveSetting("coach-basis", basis);
    refresh();
  });

  const hint = actionButton({ action: "hint", label: t("felt.hint"), help: t("felt.hint_help"), key: "C" }, () => {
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
      const answer = await read(`/coach?basis=${basis}`);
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
    recommend(now?.best);
    const content = JSON.stringify([now, last, mode]);
    if (content === drawn) return;
    drawn = content;
    const played = last?.advice.options.find(({ action }) => action === last.played);
    if (now) {
      const earlier =
        played && h("div", { class: "coach-earlier" }, h("h3", null, t("felt.last_move")), verdictView(played));
      fill(body, situation(t("felt.this_move"), now), adviceView(now), earlier);
    } else if (last) {
      fill(body, situation(t("felt.last_move"), last.advice), adviceView(last.advice, last.played));
    } else {
      fill(body, h("div", { class: "coach-idle" }, icon("hint"), h("p", null, t(`felt.mode_help.${mode}`))));
    }
    for (const line of body.querySelectorAll(".verdict, .advice-reason")) announce(line.textContent ?? "");
  }

  /** @param {State | null} state null while the cards are moving */
  function offer(state) {
    open = state?.view.turn && state.actions.length > 0 ? state.decision : null;
    hint.block(open === null ? t("felt.no_decision") : "");
    if (state) refresh();
    else recommend(undefined);
  }

  /**
   * Gives the verdict on a move at once, while its cards are still being dealt.
   * @param {State} state the state that the move led to
   */
  function moved(state) {
    // Advice on the next decision is about to follow, and it carries the verdict.
    if (mode !== "always" || !state.view.turn) refresh();
  }

  /** Drops what was said about the last round. */
  function forget() {
    asked++;
    report = null;
    draw();
  }

  const tools = h(
    "div",
    { class: "coach-tools" },
    h("h2", null, t("felt.coach")),
    modeSwitch.element,
    basisSwitch,
    hint.element,
  );
  return {
    element: h("aside", { class: "panel coach", "aria-label": t("felt.coach") }, tools, body),
    offer,
    moved,
    forget,
  };
}

/**
 * Names the hand that advice is about, since the felt may have moved on.
 * @param {string} when
 * @param {Advice} advice
 */
function situation(when, advice) {
  const hand = t("felt.against", { hand: totalText(advice), up: rankText(advice.up) });
  return h("p", { class: "coach-situation" }, h("span", null, when), h("b", null, hand));
}
