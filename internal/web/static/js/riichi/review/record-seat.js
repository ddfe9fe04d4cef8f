import { ApiError } from "../../api.js";
import { showOnce } from "../../dialog.js";
import { fill, h } from "../../dom.js";
import { postForLines } from "../../lines.js";
import { navigate } from "../../router.js";
import { number, say, t } from "../../words.js";
import { tileFace } from "../tile-art.js";

/** @import { RecordGame, RecordProgress } from "../../protocol.js" */

/** @type {Record<string, string>} */
const formatNames = { mjlog: "Tenhou mjlog", tenhou6: "tenhou.net/6", mjai: "mjai" };

/**
 * Asks whose decisions to review, shows the grading's progress, and opens the review. Closing it stores nothing.
 * @param {HTMLElement} parent
 * @param {Blob} record
 * @param {RecordGame[]} games those in it
 * @param {AbortSignal} signal
 */
export function chooseSeat(parent, record, games, signal) {
  const closed = new AbortController();
  const menu = h(
    "select",
    { class: "field", hidden: games.length === 1, "aria-label": t("riichi-review.game"), onchange: showGame },
    games.map(({ names }, i) => h("option", null, `${i + 1}. ${names.filter(Boolean).join(", ")}`)),
  );
  const about = h("p", { class: "muted" });
  const seats = h("div", { class: "record-seats", role: "radiogroup", "aria-label": t("riichi-review.whose") });
  const mine = h("input", { type: "checkbox", name: "counted" });
  const counted = h(
    "label",
    { class: "record-mine" },
    mine,
    h("span", null, h("b", null, t("riichi-review.mine")), h("small", null, t("riichi-review.mine_help"))),
  );
  const choices = h("fieldset", null, menu, about, seats, counted);
  const error = h("p", { class: "error", role: "alert" });
  const bar = h("progress", { "aria-label": t("riichi-review.grading") });
  const state = h("span");
  const progress = h("div", { class: "record-progress" }, state, bar);
  const go = h("button", { class: "button primary", "data-action": "add-record" }, t("riichi-review.review"));
  const cancel = h(
    "button",
    { type: "button", class: "button", "data-action": "cancel", onclick: () => dialog.close() },
    t("riichi-review.cancel"),
  );
  const form = h("form", { onsubmit: add }, choices, error, h("footer", null, progress, cancel, go));
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "record-dialog", "aria-label": t("riichi-review.whose") },
    h("h2", null, t("riichi-review.whose")),
    form,
  );
  dialog.addEventListener("close", () => closed.abort());

  function showGame() {
    const game = games[menu.selectedIndex];
    const facts = [formatNames[game.format], t("record.hands", { n: game.hands })];
    if (!game.finished && !game.refusal) facts.push(t("record.verdict.unfinished"));
    fill(about, facts.join(" · "));
    fill(seats, game.names.map(seatChoice(game)));
    fill(error, game.refusal && say(game.refusal));
    go.disabled = seats.hidden = counted.hidden = game.refusal !== null;
  }

  /** @param {boolean} busy */
  function setBusy(busy) {
    choices.disabled = go.disabled = busy;
    progress.classList.toggle("running", busy);
  }

  /** @param {RecordProgress} line */
  function showProgress({ done, total, game }) {
    if (total > 0) Object.assign(bar, { max: total, value: done });
    fill(state, total > 0 ? t("riichi-review.graded", { done, total }) : t("riichi-review.queued"));
    if (game) navigate(`/riichi/review?game=${encodeURIComponent(game)}`);
    return Boolean(game);
  }

  /** @param {SubmitEvent} event */
  async function add(event) {
    event.preventDefault();
    const seat = new FormData(form).get("seat");
    const path = `/api/v1/riichi/records?game=${menu.selectedIndex + 1}&seat=${seat}&counted=${mine.checked}`;
    const running = AbortSignal.any([signal, closed.signal]);
    fill(error);
    fill(state, t("riichi-review.grading"));
    bar.removeAttribute("value");
    setBusy(true);
    cancel.focus();
    try {
      await postForLines(path, record, running, showProgress);
    } catch (failure) {
      if (running.aborted) return;
      if (!(failure instanceof ApiError)) throw failure;
      fill(error, failure.message);
      setBusy(false);
    }
  }

  showGame();
  showOnce(dialog, parent);
}

/** @param {RecordGame} game @returns {(name: string, seat: number) => HTMLElement} */
function seatChoice({ scores }) {
  return (name, seat) =>
    h(
      "label",
      null,
      h("input", { type: "radio", name: "seat", value: seat, checked: seat === 0 }),
      tileFace(`${seat + 1}z`),
      h("bdi", null, name || t("riichi-review.seat", { seat })),
      h("b", null, number(scores[seat])),
    );
}
