import { h } from "../dom.js";
import { speedPicker } from "../riichi/table/speed.js";
import { showTileIndex, tileIndexShown } from "../riichi/tile-art.js";
import { segmented } from "../segmented.js";
import { saveSetting } from "../settings.js";
import { isMuted } from "../sound.js";
import { coachModes, stored } from "../table/coaching.js";
import { t } from "../words.js";

/**
 * The choices that the tables also offer.
 * @param {AbortSignal} signal
 */
export function generalPanel(signal) {
  /** @type {(label: string, read: () => boolean, flip: () => void) => HTMLElement} */
  function toggle(label, read, flip) {
    const element = h("button", { type: "button", class: "board-switch", role: "switch", onclick: flip }, label);
    const draw = () => element.setAttribute("aria-checked", String(read()));
    document.addEventListener("click", draw, { signal }); // The header has a mute too.
    draw();
    return element;
  }
  /** @type {(label: string, control: HTMLElement) => HTMLElement} */
  const row = (label, control) => h("div", { class: "settings-row" }, h("span", null, label), control);

  const modes = coachModes.map((value) => ({
    value,
    label: t(`felt.mode.${value}`),
    tip: t(`felt.mode_help.${value}`),
  }));
  const coach = segmented(t("felt.coach"), modes, (mode) => saveSetting("coach-mode", mode));
  coach.select(stored("coach-mode", coachModes, "after"));
  const speedName = `${t("page.riichi")} · ${t("board.speed")}`;
  const speed = speedPicker((options, choose) => segmented(speedName, options, choose));
  return [
    row(t("felt.coach"), coach.element),
    row(speedName, speed.element),
    toggle(t("tiles.index"), tileIndexShown, () => showTileIndex(!tileIndexShown())),
    // The header's own button draws the mute, so it is the one pressed.
    toggle(
      t("board.option.sound"),
      () => !isMuted(),
      () => document.getElementById("mute")?.click(),
    ),
  ];
}
