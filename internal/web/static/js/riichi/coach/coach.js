import { h } from "../../dom.js";
import { icon } from "../../icon.js";
import { coaching, earlier, situation } from "../../table/coaching.js";
import { say, t } from "../../words.js";
import { isSolo } from "../rules-lengths.js";
import { adviceView, optionOf, verdictView } from "./advice.js";
import { markAdvice } from "./gauges.js";
import { guide } from "./guide.js";
import { sameMove } from "./move.js";
import { soloBasis, soloTools } from "./solo.js";
import { practiceBadge, takeBackButton } from "./take-back.js";

/** @import { RiichiTableAdvice as Advice, RiichiVerdict as Verdict } from "../../protocol.js" */
/** @import { Action, View } from "../table/snapshot.js" */
/** @import { Attachment, Board } from "../table/table.js" */

/**
 * The coach beside the table, or in a lesson the guide.
 * @param {Board} board
 * @returns {Attachment}
 */
export function attach(board) {
  if (board.request.lesson) return guide(board);
  const solo = isSolo(board.request.length);
  /** @type {View["warnings"]} */
  let warnings = [];
  /** Shows what an action leaves, while there is advice on it. @type {((action: Action | null) => void) | null} */
  let compare = null;
  /** An option must not make again, unasked, the move that was just taken back. */
  let rewound = false;
  /** The last decision that the coach was asked at. */
  let askedAt = 0;
  const isAllowed = () => board.seat >= 0 && board.client.room.options.coach;
  /** @type {import("../table/snapshot.js").State | null} */
  let offered = null;

  const coach = coaching({
    hintKey: "H",
    read: () => board.client.read(solo ? `/coach?basis=${soloBasis()}` : "/coach"),
    mark: (now) => markAdvice(board, now),
    explain,
    announce: board.announce,
  });

  /** @param {Advice | null} now @param {Verdict | null} last */
  function explain(now, last) {
    const played = last ? optionOf(last.advice, last.played) : undefined;
    compare = null;
    if (!now) return last && [situation(t("felt.last_move"), null), adviceView(last.advice, played).element];
    const view = adviceView(now);
    compare = view.compare;
    return [
      situation(t("felt.this_move"), null),
      view.element,
      last && played && earlier(verdictView(last.advice, played)),
    ];
  }

  const takeBack = takeBackButton(board);
  const practice = practiceBadge();
  const dealTools = solo ? soloTools(board, coach.refresh) : null;
  const tools = h(
    "div",
    { class: "coach-tools" },
    h("h2", null, t("felt.coach")),
    coach.modeSwitch,
    coach.hint,
    !board.company && takeBack.element,
    dealTools?.opener,
  );
  const panel = h("section", { class: "panel coach table-coach", "aria-label": t("felt.coach") }, [
    tools,
    dealTools?.element,
    coach.body,
    practice,
  ]);
  const why = t(board.seat < 0 ? "riichi-company.watching" : "riichi-company.coach_off");
  const absent = h("p", { class: "panel no-coach" }, icon(board.seat < 0 ? "eye" : "hint"), why);
  board.side.append(isAllowed() ? panel : absent);
  board.client.watch(() => {
    if (isAllowed() === panel.isConnected) return;
    if (isAllowed()) absent.replaceWith(panel);
    else panel.replaceWith(absent);
    coach.forget();
    advise();
  });

  /** Other people's moves leave the verdict on mine as it is, so they ask the server nothing. */
  function advise() {
    const isNews = offered && (!board.company || offered.actions.length > 0 || offered.decision !== askedAt);
    const state = isNews && isAllowed() ? offered : null;
    askedAt = state?.decision ?? askedAt;
    coach.offer(state, state?.view.phase === "playing" && state.actions.length > 1);
  }

  return {
    reset: coach.forget,
    draw(view) {
      practice.hidden = !view.practice;
    },
    event({ event }) {
      rewound = event === "rewound";
      if (rewound || event === "deal") coach.forget();
      if (rewound) board.announce(t("table-coach.taken_back"));
    },
    offer(state) {
      warnings = state?.view.warnings ?? [];
      takeBack.block(state?.view.take_back ? "" : t("table-coach.nothing_to_take_back"));
      offered = state;
      advise();
    },
    allow(action, automatic) {
      if (automatic && rewound) return false;
      const warning = warnings.find((each) => sameMove(each.action, action));
      if (!warning || !isAllowed()) return true;
      return board.confirm(
        say(warning.text),
        t(action.meld ? "table-coach.call_anyway" : "table-coach.discard_anyway"),
      );
    },
    acted: () => isAllowed() && coach.moved(false),
    point: (action) => compare?.(action),
  };
}
