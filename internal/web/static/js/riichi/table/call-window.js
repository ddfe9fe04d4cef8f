import { h } from "../../dom.js";
import { actionButton } from "../../table/action-button.js";
import { t } from "../../words.js";
import { spoken } from "./calls.js";

/** @import { Room } from "../../protocol.js" */
/** @import { Company } from "../../table/company.js" */

// In milliseconds. After a claim has run out, a press is taken to be meant for it: for `slip` even if it would
// answer the next decision, and for `afterthought` on a button that has gone grey.
const slip = 400;
const afterthought = 1500;
const wordShownFor = 3000;
/** A window that is this much overdue is being held. */
const overdue = 500;

/**
 * Whether the table stops after every discard, which then sets the pace.
 * @param {Room} room
 */
export const stopsForCalls = ({ options, places }) =>
  options.call_window > 0 && places.filter(({ taken, bot }) => taken && !bot).length > 1;

/**
 * What the table is waiting for: the countdown after each discard with its Wait button, which look the same whether
 * or not I may call, and otherwise whoever is to move.
 * @param {import("./table.js").Board} board
 * @param {Company} company
 * @param {ReturnType<typeof import("./decision.js").myDecision>} mine
 * @returns {import("./table.js").Attachment}
 */
export function callWindow(board, company, mine) {
  const { client } = board;
  /** I may claim the latest discard, and have not answered. */
  let asked = false;
  /** The call that I have made on it, or "". */
  let call = "";
  /** The screen has shown every event, and I owe nothing. */
  let resting = false;
  let lapsed = -Infinity;
  let [heldTimer, wordTimer] = [0, 0];
  /** @type {Animation | undefined} */
  let draining;

  const wait = actionButton({ ...role(false), key: "Z" }, async () => {
    const release = client.room.holding;
    if (!(await client.hold(release)) && !release) remark(t("riichi-company.late"));
  });
  const sand = h("i", { class: "call-sand" });
  wait.element.classList.add("call-wait");
  wait.element.prepend(sand);
  mine.calls.element.append(wait.element);
  mine.calls.element.addEventListener(
    "click",
    ({ target }) => {
      const grey = target instanceof Element && target.closest('[aria-disabled="true"]:not([data-action="pass"])');
      if (grey && performance.now() - lapsed < afterthought) remark(t("riichi-company.late"));
    },
    true,
  );

  /** @param {boolean} holding */
  function role(holding) {
    const name = holding ? "go_on" : "wait";
    const action = holding ? "go-on" : "wait";
    return { action, label: t(`riichi-company.${name}`), help: t(`riichi-company.${name}_help`) };
  }

  /** @param {string} text */
  function remark(text) {
    clearTimeout(wordTimer);
    mine.aside(text);
    board.announce(text);
    wordTimer = setTimeout(mine.aside, wordShownFor, "");
  }

  /** @param {Room} room */
  function draw(room) {
    const calls = client.connected ? room.calls : null;
    const left = calls ? client.left(calls) : 0;
    wait.element.hidden = room.options.call_window === 0;
    wait.recast(role(room.holding));
    wait.block(calls && !room.places[board.seat]?.bot ? "" : t("riichi-company.no_window"));
    draining?.cancel();
    const full = Math.min(1, left / 1000 / room.options.call_window);
    if (left > 0 && !room.holding) draining = sand.animate([{ scale: `${full} 1` }, { scale: "0 1" }], left);
    clearTimeout(heldTimer);
    if (calls) heldTimer = setTimeout(describe, left + overdue, true);
    describe(false);
  }

  /** @param {boolean} held the window has outlasted its countdown */
  function describe(held) {
    const { calls, holding, places } = client.room;
    const names = places.flatMap(({ awaited }, seat) => (awaited && seat !== board.seat ? company.name(seat) : []));
    let text = names.length > 0 ? t("riichi-company.waiting_for", { names }) : "";
    // With no window, the room does not say who is asked.
    if (resting && !calls && !places.some(({ awaited }) => awaited)) text = t("riichi-company.deciding");
    if (calls && call) text = t("riichi-company.called", { call: t(`board.call.${call}`) });
    if (held) text = t("riichi-company.held");
    if (holding) text = t("riichi-company.holding");
    mine.meanwhile(client.connected ? text : "");
  }

  client.watch(draw);
  return {
    reset() {
      [asked, call] = [false, ""];
    },
    offer(state) {
      if (state) asked = state.actions.some(({ kind }) => kind === "pass");
      resting = state?.actions.length === 0 && state.view.phase === "playing";
      if (!client.room.calls) describe(false);
    },
    event({ event, seat }) {
      if (asked && event !== "win") lapsed = performance.now();
      if (call && event === "call" && seat !== board.seat) {
        remark(t("riichi-company.outranked", { call: t(`board.call.${call}`) }));
      }
      asked = false;
      if (event !== "riichi-accepted") call = "";
      describe(false);
    },
    ponder() {
      if (asked && client.room.calls) client.hold();
    },
    allow({ kind }, automatic) {
      if (!automatic && performance.now() - lapsed < slip) {
        remark(t("riichi-company.late"));
        return false;
      }
      if (asked && kind !== "pass") call = spoken(kind);
      asked = false;
      describe(false);
      return true;
    },
    refused({ kind }) {
      call = "";
      describe(false);
      if (client.connected && ["chi", "pon", "open-kan"].includes(kind)) remark(t("riichi-company.late"));
    },
  };
}
