import { h } from "../../dom.js";
import { icon } from "../../icon.js";
import { navigate } from "../../router.js";
import { segmented } from "../../segmented.js";
import { saveSetting, setting } from "../../settings.js";
import { isMuted, setMuted } from "../../sound.js";
import { actionButton } from "../../table/action-button.js";
import { t } from "../../words.js";
import { showTileIndex, tileIndexShown } from "../tile-art.js";
import { speedPicker } from "./speed.js";

/** @import { Action } from "./snapshot.js" */

/** The moves that can be left to the table, with their keys. */
const habits = { win: "A", skip: "S", discard: "X" };

/** @param {string} habit */
const isOn = (habit) => setting(`riichi-auto-${habit}`, habit === "discard");

/**
 * The action that the options take unasked, if any.
 * @param {Action[]} actions
 * @param {boolean} inRiichi
 */
export function automaticAction(actions, inRiichi) {
  const win = actions.find(({ kind }) => kind === "ron" || kind === "tsumo");
  if (win) return isOn("win") ? win : undefined;
  const pass = actions.find(({ kind }) => kind === "pass");
  if (pass) return isOn("skip") ? pass : undefined;
  const forced = inRiichi && actions.length === 1 && actions[0].kind === "discard";
  return forced && isOn("discard") ? actions[0] : undefined;
}

/**
 * The button that opens the options, and the automatic moves as switches on the felt where there is room.
 * @param {object} table
 * @param {() => void} table.onchange an automatic move was switched
 * @param {(() => void) | null} table.newGame null among people, where leaving and a rematch are done elsewhere
 * @param {boolean} table.instant the address has ruled out delays, so there is no speed to choose
 */
export function tableOptions({ onchange, newGame, instant }) {
  /** @type {(() => void)[]} */
  const refreshers = [];
  const refresh = () => {
    for (const each of refreshers) each();
  };

  /** @type {(label: string, help: string, read: () => boolean, write: (on: boolean) => void) => HTMLElement} */
  function toggle(label, help, read, write) {
    const element = h("button", { type: "button", class: "board-switch", role: "switch", "data-tip": help }, label);
    element.addEventListener("click", () => {
      write(!read());
      refresh();
    });
    refreshers.push(() => element.setAttribute("aria-checked", String(read())));
    return element;
  }

  const habitSwitches = () =>
    Object.entries(habits).map(([habit, key]) => {
      const write = (/** @type {boolean} */ on) => {
        saveSetting(`riichi-auto-${habit}`, on);
        onchange();
      };
      const help = `${t(`board.option_help.${habit}`)} [${key}]`;
      const element = toggle(t(`board.option.${habit}`), help, () => isOn(habit), write);
      element.dataset.option = habit;
      element.setAttribute("aria-keyshortcuts", key);
      return element;
    });

  const speed = speedPicker((options, choose) => segmented(t("board.speed"), options, choose));

  /** @type {(action: string, label: string, help: string, key: string, then?: () => void) => HTMLElement} */
  const closer = (action, label, help, key, then) =>
    actionButton({ action, label, help, key, kind: then ? "button" : "button primary" }, () => {
      dialog.close();
      then?.();
    }).element;

  // The header's own button draws the mute, so it is the one pressed.
  const setSound = (/** @type {boolean} */ on) => {
    document.getElementById("mute")?.click();
    setMuted(!on);
  };
  const dialog = h(
    "dialog",
    { class: "board-dialog", "aria-label": t("board.options") },
    h("h2", { tabindex: -1, autofocus: true }, t("board.options")),
    h(
      "div",
      { class: "board-switches" },
      habitSwitches(),
      toggle(t("board.option.sound"), t("board.option_help.sound"), () => !isMuted(), setSound),
      toggle(t("tiles.index"), t("board.index_help"), tileIndexShown, showTileIndex),
    ),
    !instant && [h("small", { class: "muted" }, t("board.speed")), speed.element],
    h("p", { class: "key-help muted" }, t("board.keys")),
    h(
      "footer",
      null,
      newGame && [
        closer("leave", t("board.leave"), t("board.leave_help"), "L", () => navigate("/riichi/rules")),
        closer("new-game", t("board.new_game"), t("board.new_game_help"), "N", newGame),
      ],
      closer("close", t("tiles.done"), t("board.close_help"), "Escape"),
    ),
  );

  const role = { action: "options", label: t("board.options"), help: t("board.options_help"), key: "O" };
  const opener = actionButton({ ...role, picture: icon("sliders"), kind: "button square" }, () => {
    refresh();
    dialog.showModal();
  });
  const quick = h("div", { class: "quick-switches" }, habitSwitches());
  refresh();
  return { opener: opener.element, quick, dialog };
}
