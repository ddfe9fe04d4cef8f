import { fill, h } from "../dom.js";
import { playSound } from "../sound.js";
import { liveRegion } from "../table/live-region.js";
import { t } from "../words.js";
import { tableAids } from "./aids.js";
import { tableControls } from "./controls.js";
import { felt, seatInFront } from "./felt.js";
import { partyAt } from "./party.js";
import { tableBar } from "./table-bar.js";
import { waitingLine } from "./waiting.js";
import { announcement, fortune } from "./wording.js";

/** @import { Action, State, TableEvent, View } from "./snapshot.js" */

/** Milliseconds to dwell on each kind of event. @type {Record<string, number>} */
const beats = { card: 260, hole: 260, reveal: 550, peek: 750, action: 120, insurance: 300 };
const dealerBeat = 620;
const neighbourBeat = 90;

/**
 * The whole table for one set of rules: it turns the client's states and events into pictures, sounds and words.
 * @param {State} first
 * @param {object} page
 * @param {import("../table/client.js").TableClient<View, Action, TableEvent>} page.client
 * @param {import("./rule-book.js").RuleChoice} page.rules
 * @param {import("../table/motion.js").Motion} page.motion
 * @param {AbortSignal} page.signal
 * @param {import("../table/company.js").Company} [page.company] at a shared table
 */
export function blackjackTable(first, { client, rules, motion, signal, company }) {
  const { preset, house } = first.view;
  const watching = first.seat < 0;
  const party = company && partyAt(first, client, company);
  const mine = (/** @type {View} */ view) => seatInFront(view, party);
  const live = liveRegion();
  const bar = tableBar(first.view, rules, signal, company && { button: company.button, watching });
  const controls = tableControls(first.view, act, (wager) => cloth.showWager(wager), Boolean(party));
  const cloth = felt(first.view, motion, controls.question, party);
  const waiting = party && waitingLine(party);
  const read = (/** @type {string} */ route) => client.read(route);
  const aids = watching
    ? null
    : tableAids(first.view, rules, { read, recommend: controls.recommend, announce: live.announce }, signal);
  const warning = h("p", { class: "error", role: "alert" });
  const element = h(
    "div",
    { class: "blackjack", "data-preset": preset, "data-house": house, "data-shared": Boolean(party) },
    bar.element,
    cloth.element,
    controls.element,
    warning,
    live.element,
    company?.element,
  );
  if (watching) controls.element.replaceChildren();
  if (waiting) controls.element.prepend(waiting.element);
  aids?.allow(!party || first.room.options.coach, controls.element);
  let shown = first.view;

  /** @param {Action} action */
  async function act(action) {
    const startsRound = ["bet", "deal", "refill"].includes(action.type);
    if (startsRound) aids?.forget();
    const state = await client.act(action);
    if (state && !startsRound) aids?.moved(state);
  }

  /**
   * @param {View} view
   * @param {boolean} moving
   */
  function draw(view, moving) {
    shown = view;
    Object.assign(element.dataset, { phase: view.phase, round: view.round });
    cloth.draw(view, moving);
    bar.draw(mine(view));
    aids?.draw(view);
    waiting?.draw(view, client.room);
  }

  /** @param {import("../protocol.js").Room} room */
  function room(room) {
    aids?.allow(room.options.coach, controls.element);
    cloth.reseat(shown);
    waiting?.draw(shown, room);
  }

  /** @param {State} state */
  function reset({ view }) {
    controls.fiveCard?.stopWaiting();
    offer(null);
    aids?.forget();
    draw(view, false);
    if (view.phase === "settled") cloth.showResult(view);
    else cloth.remark("");
  }

  /**
   * @param {TableEvent} event
   * @param {View} view
   */
  async function animate(event, view) {
    await controls.fiveCard?.beforeShowing(event, view, mine(view));
    const isOthers = event.seat >= 0 && event.seat !== first.seat;
    // The result stays up while people get ready for the next round.
    const keepsResult = view.phase === "settled" && (isOthers || ["ready", "seat"].includes(event.event));
    if (event.event !== "turn" && !keepsResult) cloth.remark("");
    if (event.phase === "dealing") await cloth.sweep();
    draw(view, true);
    live.announce(announcement(event, view, mine(view), party));
    if (!isOthers || event.event === "card") await perform(event, view);
    await motion.pause(beat(event, view, isOthers));
  }

  /**
   * @param {TableEvent} event
   * @param {View} view
   * @param {boolean} isOthers
   */
  function beat({ event, seat }, { phase, duel }, isOthers) {
    if (event === "card" && phase === "dealer") return dealerBeat;
    // A duellist's draw must not hold up the other's.
    if (duel && phase === "playing" && seat !== first.seat) return 0;
    const usual = beats[event] ?? 0;
    return isOthers && (phase === "dealing" || event !== "card") ? Math.min(usual, neighbourBeat) : usual;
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
    const movesChips = ["bet", "ready", "refill"].includes(event) || ["double", "split", "insure"].includes(action);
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
    cloth.showResult(view);
    if (watching || seat.hands.length === 0) return;
    playSound(seat.hands[0].outcome === "blackjack" ? "fanfare" : fortune(seat.net));
    await cloth.pay(seat.net);
    controls.fiveCard?.showResult(view, seat);
  }

  /** @param {State | null} state */
  function offer(state) {
    const canMove = Boolean(state?.actions.length);
    element.toggleAttribute("data-ready", state !== null);
    waiting?.element.toggleAttribute("data-mine", canMove);
    bar.offer(state);
    controls.offer(state, state && !canMove && waiting ? waiting.text() : "");
    aids?.offer(state);
  }

  return { element, reset, animate, offer, room, trouble: (/** @type {string} */ text) => fill(warning, text || null) };
}
