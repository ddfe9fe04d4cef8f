import { h } from "../dom.js";
import { navigate } from "../router.js";
import { number, say, t } from "../words.js";
import { nextDue, restingDeck } from "./deck.js";
import { emblem } from "./emblem.js";
import { keyButton } from "./key-button.js";
import { figure, pips } from "./score.js";

/**
 * How a sitting went or, if it had no question, why not.
 * @param {import("./plan.js").Plan} plan
 * @param {import("../protocol.js").DrillTurn} turn the last
 * @param {ReturnType<typeof import("./score.js").scoreboard>["tally"]} tally
 */
export function summary({ kind, drill }, turn, { asked, right, best, millis, marks }) {
  const more = Boolean(turn.question);
  const resting = restingDeck(turn.deck);
  const again = () => {
    const address = new URL(location.href);
    address.searchParams.delete("seed");
    navigate(address, { replace: true });
  };
  const figures = asked > 0 && [
    h("h1", { tabindex: -1 }, t("drill.result", { right, asked })),
    pips(marks.slice(-100)),
    h(
      "dl",
      null,
      figure("share", t("drill.accuracy"), number(right / asked, "%0")),
      figure("best", t("drill.best_streak"), number(best)),
      figure("time", t("drill.mean_time"), number(millis / asked / 1000, ".1")),
    ),
    !more && turn.deck.cards > 0 && h("p", { class: "muted" }, t("drill.all_done"), " ", nextDue(turn.deck)),
  ];
  return h(
    "section",
    { class: "panel practice-summary" },
    emblem(kind, drill),
    h("p", { class: "practice-kicker" }, say(turn.title)),
    figures || [h("h1", { tabindex: -1 }, resting.title), h("p", { class: "muted" }, resting.text)],
    h(
      "nav",
      { "aria-label": t("drill.onward") },
      more && keyButton(t("drill.again"), "Space", { class: "primary", "data-action": "again", onclick: again }),
      h("a", { class: more ? "button" : "button primary", href: `/${kind}/drill` }, t("drill.all")),
      h("a", { class: "button", href: `/${kind}/play` }, t("page.play")),
    ),
  );
}
