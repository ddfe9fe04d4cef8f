import { post } from "../api.js";
import { fill, h } from "../dom.js";
import { say, t } from "../words.js";

/** @import { DrillTurn, Marked } from "../protocol.js" */

/**
 * Whether an answer was right and why, and for a card when it returns.
 * @param {string} kind
 * @param {DrillTurn} turn
 * @param {Marked} marked
 * @param {boolean} late time ran out
 * @param {(error: unknown) => void} onerror
 */
export function verdictPanel(kind, { ticket, origin }, { verdict, returns, unsaved }, late, onerror) {
  let headline = verdict.correct ? t("drill.right") : t("drill.wrong");
  if (!verdict.correct && !verdict.given) headline = late ? t("drill.late") : t("drill.gave_up");
  const reasons = verdict.reasons.map(say);
  const back = returns && (returns.days ? t("drill.returns", { n: returns.days }) : t("drill.returns_soon"));
  const schedule = h("p", { class: "muted", role: "status", tabindex: -1 }, back);
  const drop = h("button", { type: "button", class: "button quiet", "data-action": "drop" }, t("drill.drop"));
  drop.addEventListener("click", ({ detail }) => {
    if (detail > 1) return; // The second half of a double tap on whatever lay here before the verdict.
    post(`/api/v1/drills/${kind}/drop`, { card: ticket?.card }).then(() => {
      fill(schedule, t("drill.dropped"));
      schedule.focus();
      drop.remove();
    }, onerror);
  });
  const where =
    origin && new URLSearchParams({ game: origin.game, round: `${origin.round}`, event: `${origin.event}` });
  const element = h(
    "div",
    { class: "practice-verdict", tabindex: 0, "data-correct": String(verdict.correct) },
    h("strong", null, headline),
    reasons.map((reason) => h("p", null, reason)),
    unsaved && h("p", { class: "error" }, say(unsaved)),
    ticket?.card &&
      h(
        "footer",
        null,
        schedule,
        where &&
          h(
            "a",
            { class: "button quiet", href: `/${kind}/review?${where}`, "data-action": "origin" },
            t("drill.origin"),
          ),
        drop,
      ),
  );
  return { element, spoken: [headline, ...reasons, back ?? ""].join(" ") };
}
