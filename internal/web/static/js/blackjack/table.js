import { fill, h } from "../dom.js";
import { playSound } from "../sound.js";
import { liveRegion } from "../table/live-region.js";
import { t } from "../words.js";
import { chartPanel } from "./chart-panel.js";
import { coachPanel } from "./coach.js";
import { tableControls } from "./controls.js";
import { countPlate } from "./count-plate.js";
import { felt } from "./felt.js";
import { tableBar } from "./table-bar.js";
import { announcement, fortune } from "./wording.js";

/** @import { Action, State, TableEvent, View } from "./snapshot.js" */

/** Milliseconds to dwell on each kind of event. @type {Record<string, number>} */
const beats = { card: 260, hole: 260, reveal: 550, peek: 750, action: 120, insurance: 300 };
const dealerBeat = 620;

/**
 * The whole table for one set of rules: it turns the client's states and events into pictures, sounds and words.
 * @param {State} first
 * @param {object} page
 * @param {import("../table/client.js").TableClient<View, Action, TableEvent>} page.client
 * @param {import("./rule-book.js").RuleChoice} page.rules
 * @param {import("../table/motion.js").Motion} page.motion
 * @param {AbortSignal} page.signal
 */
export function blackjackTable(first, { client, rules, motion, signal }) {
  const { preset, house } = first.view;
  const mine = (/** @type {View} */ view) => view.seats[first.seat];
  const live = liveRegion();
  const bar = tableBar(first.view, rules, signal);
  const controls = tableControls(first.view, act, (wager) => cloth.showWager(wager));
  const cloth = felt(first.view, motion, controls.question);
  const count = countPlate(first.view, () => coach.refresh());
  const chart = chartPanel(rules, signal);
  const coach = coachPanel({
    count,
    read: (route) => client.read(route),
    recommend: controls.recommend,
    announce: live.announce,
  });
  const warning = h("p", { class: "error", role: "alert" });
  const element = h(
    "div",
    { class: "blackjack", "data-preset": preset, "data-house": house },
    bar.element,
    cloth.element,
    h("div", { class: "table-aids" }, count?.element, chart.button),
    controls.element,
    coach.element,
    chart.element,
    warning,
    live.element,
  );

  /** @param {Action} action */
  async function act(action) {
    const startsRound = ["bet", "deal", "refill"].includes(action.type);
    if (startsRound) coach.forget();
    const state = await client.act(action);
    if (state && !startsRound) coach.moved(state);
  }

  /**
   * @param {View} view
   * @param {boolean} moving
   */
  function draw(view, moving) {
    Object.assign(element.dataset, { phase: view.phase, round: view.round });
    cloth.draw(view, mine(view), moving);
    bar.draw(mine(view));
    count?.draw(view);
    chart.draw(view);
  }

  /** @param {State} state */
  function reset({ view }) {
    controls.fiveCard?.stopWaiting();
    offer(null);
    coach.forget();
    draw(view, false);
    if (view.phase === "settled") cloth.showResult(view, mine(view));
    else cloth.remark("");
  }

  /**
   * @param {TableEvent} event
   * @param {View} view
   */
  async function animate(event, view) {
    await controls.fiveCard?.beforeShowing(event, view, mine(view));
    if (event.event !== "turn") cloth.remark("");
    if (event.phase === "dealing") await cloth.sweep();
    draw(view, true);
    live.announce(announcement(event, view, mine(view)));
    await perform(event, view);
    const dealerDraws = event.event === "card" && view.phase === "dealer";
    await motion.pause(dealerDraws ? dealerBeat : (beats[event.event] ?? 0));
  }

  /**
   * The sound and gesture of an event, beyond what its snapshot shows.
   * @param {TableEvent} event
   * @param {View} view
   */
  async function perform({ event, action = "" }, view) {
    if (event === "card" || event === "hole") playSound("deal");
    else if (event === "reveal") playSound("flip");
    else if (event === "peek") cloth.peek();
    else if (event === "settled") await settle(view);
    else if (event === "shuffle" && view.rules.penetration !== "0") await shuffle();
    else if (event === "refill") cloth.remark(t("felt.refilled"));
    const movesChips = event === "bet" || event === "refill" || ["double", "split", "insure"].includes(action);
    if (movesChips && !house) playSound("chip");
  }

  async function shuffle() {
    playSound("shuffle");
    cloth.shuffle();
    await motion.pause(900);
  }

  /** @param {View} view */
  async function settle(view) {
    const seat = mine(view);
    cloth.showResult(view, seat);
    playSound(seat.hands[0]?.outcome === "blackjack" ? "fanfare" : fortune(seat.net));
    await cloth.pay(seat.net);
    controls.fiveCard?.showResult(view, seat);
  }

  /** @param {State | null} state */
  function offer(state) {
    element.toggleAttribute("data-ready", state !== null);
    bar.offer(state);
    controls.offer(state);
    coach.offer(state);
  }

  return { element, reset, animate, offer, trouble: (/** @type {string} */ text) => fill(warning, text || null) };
}
