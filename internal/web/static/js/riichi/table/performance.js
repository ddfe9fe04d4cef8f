import { h } from "../../dom.js";
import { playSound } from "../../sound.js";
import { t } from "../../words.js";
import { roundName } from "./centre.js";
import { cry } from "./wording.js";

/** @import { TableEvent, View } from "./snapshot.js" */

/**
 * @typedef {object} Stage
 * @property {() => void} show draws the view after the event
 * @property {HTMLElement} square the middle of the pond
 * @property {number} place where the event's seat is, from 0 for mine
 * @property {import("../../table/motion.js").Motion} motion
 * @property {boolean} brisk the table itself stops after each discard, and dwelling would use up the time to call
 */

/** Each event's sound, and the milliseconds to dwell on it. @type {Record<string, [Parameters<typeof playSound>[0], number]>} */
const beats = {
  draw: ["drawTile", 300],
  discard: ["discard", 330],
  dora: ["flip", 350],
  "riichi-accepted": ["stick", 150],
};

/**
 * Shows an event with its sound and its call-out, and takes as long as a person needs to follow it.
 * @param {TableEvent} event
 * @param {View} view
 * @param {Stage} stage
 */
export async function perform(event, view, stage) {
  const { show, place, motion, brisk } = stage;
  const call = cry(event);
  if (call) {
    const wins = event.event === "win";
    if (wins) playSound(event.seat === view.seat ? "fanfare" : event.from === view.seat ? "lose" : "win");
    else playSound(call === "riichi" ? "riichi" : "call");
    const cried = callOut(stage, t(`board.call.${call}`), call, wins ? 1400 : 750);
    if (place > 0 && (wins || !brisk)) await motion.pause(300);
    show();
    // My own call needs no time to be understood.
    if (wins || (place > 0 && !brisk)) await cried;
    return;
  }
  show();
  if (event.event === "deal") {
    playSound("dealTiles");
    const named = callOut(stage, roundName(view), "", 800);
    if (!brisk) await named;
  } else if (event.event === "drawn-hand" && view.result) {
    playSound("draw");
    await callOut(stage, t(`mahjong.draw.${view.result.reason}`), "", 1400);
  } else if (beats[event.event]) {
    const [sound, dwell] = beats[event.event];
    playSound(sound);
    if (!brisk && (event.event !== "draw" || place > 0)) await motion.pause(dwell);
  }
}

/**
 * Shows a word across the felt for a moment.
 * @param {Stage} stage
 * @param {string} text
 * @param {string} call shown before the seat that makes it; "" for the centre
 * @param {number} duration in milliseconds
 */
async function callOut({ square, place, motion }, text, call, duration) {
  const attributes = { class: "call-out", "data-call": call, "data-place": call ? place : null, "aria-hidden": "true" };
  const element = h("div", attributes, text);
  element.style.setProperty("--place", String(place));
  square.append(element);
  motion.animate(element, [{ scale: 1.7, opacity: 0 }, {}], 160);
  await motion.pause(duration);
  motion.animate(element, [{}, { opacity: 0 }], 140).then(() => element.remove());
}
