import { h } from "../dom.js";
import { saveSetting } from "../settings.js";
import { coaching, earlier, situation, stored } from "../table/coaching.js";
import { say, t } from "../words.js";
import { adviceView, verdictView } from "./advice.js";
import { rankText, totalText } from "./wording.js";

/** @import { BlackjackAdvice as Advice, BlackjackVerdict as Verdict } from "../protocol.js" */
/** @import { Report, State } from "./snapshot.js" */

/**
 * The coach's panel. Its box never changes size, so nothing moves when it speaks.
 * @param {object} table
 * @param {ReturnType<typeof import("./count-plate.js").countPlate>} table.count null where cards cannot be counted
 * @param {(route: string) => Promise<Report>} table.read
 * @param {(best: string | undefined) => void} table.recommend
 * @param {(text: string) => void} table.announce
 */
export function coachPanel({ count, read, recommend, announce }) {
  const bases = count ? ["fresh", "shoe", "count"] : ["fresh", "shoe"];
  let basis = stored("coach-basis", bases, "fresh");
  /** Answers can come out of order, and only the latest may speak of the bet. */
  let asked = 0;
  const bet = h("p", { class: "coach-bet", role: "status" });
  /** @param {Report["bet"]} check */
  function showBet(check) {
    const text = check ? say(check.reason) : "";
    if (bet.textContent !== text) bet.textContent = text;
    bet.dataset.fortune = check?.placed === check?.ramp ? "win" : "lose";
  }
  const coach = coaching({
    hintKey: "C",
    async read() {
      const question = ++asked;
      const report = await read(`/coach?${new URLSearchParams({ basis, ...count?.choice() })}`);
      if (question === asked) showBet(report.bet);
      return report;
    },
    mark: (now) => recommend(now?.best),
    explain,
    announce,
  });

  const basisSwitch = h(
    "select",
    { class: "field", "aria-label": t("felt.basis"), "data-tip": t("felt.basis_help") },
    bases.map((value) => h("option", { value, selected: value === basis }, t(`felt.basis.${value}`))),
  );
  basisSwitch.addEventListener("change", () => {
    basis = basisSwitch.value;
    saveSetting("coach-basis", basis);
    coach.refresh();
  });

  const title = h("h2", null, t("felt.coach"));
  const tools = h("div", { class: "coach-tools" }, title, coach.modeSwitch, basisSwitch, coach.hint);
  return {
    element: h("aside", { class: "panel coach", "aria-label": t("felt.coach") }, tools, coach.body, bet),
    /** @param {State | null} state null while the cards are moving */
    offer: (state) => coach.offer(state, Boolean(state?.view.turn && state.actions.length > 0)),
    /** @param {State} state the state that a move led to */
    moved: (state) => coach.moved(state.view.turn?.seat === state.seat),
    refresh: coach.refresh,
    forget() {
      asked++;
      showBet(null);
      coach.forget();
    },
  };
}

/** @param {Advice | null} now @param {Verdict | null} last */
function explain(now, last) {
  if (!now) return last && [situation(t("felt.last_move"), matchup(last.advice)), adviceView(last.advice, last.played)];
  const played = last?.advice.options.find(({ action }) => action === last.played);
  return [situation(t("felt.this_move"), matchup(now)), adviceView(now), played && earlier(verdictView(played))];
}

/** @param {Advice} advice */
const matchup = (advice) => t("felt.against", { hand: totalText(advice), up: rankText(advice.up) });
