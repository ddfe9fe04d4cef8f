import { h } from "../dom.js";
import { number, t } from "../words.js";

/** @import { Place, Room } from "../protocol.js" */

/** Milliseconds left at which a clock is running low. @param {Room} room */
export const lowClock = (room) => Math.min(10000, (room.options.clock * 1000) / 3);

/** The name alone, for an element of its own. @param {Room} room @param {number} index */
export const plainName = (room, index) => room.places[index].name.trim() || t("friends.player", { n: index + 1 });

/**
 * The name of whoever sits there, or "". One in a right-to-left script is isolated, so that it turns no sentence round.
 * @param {Room} room
 * @param {number} index
 */
export function seatName(room, index) {
  if (!room.places[index]?.taken) return "";
  const name = plainName(room, index);
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u.test(name)
    ? `\u2068${name}\u2069`
    : name;
}

/** @param {Place} place */
export function presence({ taken, bot, connected, idle }) {
  if (!taken) return "vacant";
  if (bot) return "bot";
  if (!connected) return "offline";
  return idle ? "idle" : "here";
}

/**
 * Who sits at a seat, whether they are here, and their clock.
 * @param {import("./company.js").Client} client
 * @param {number} index
 * @param {string} vacant
 */
export function seatBadge(client, index, vacant) {
  const name = h("bdi");
  const note = h("small");
  const clock = h("span", { class: "seat-clock", role: "timer" });
  const element = h("span", { class: "seat-badge", "data-seat": index }, name, note, clock);
  let timer = 0;

  function tick() {
    const countdown = client.connected && client.room.places[index]?.clock;
    const left = countdown ? client.left(countdown) : 0;
    clearTimeout(timer);
    clock.hidden = !countdown;
    element.toggleAttribute("data-low", Boolean(countdown) && left <= lowClock(client.room));
    if (!countdown) return;
    clock.textContent = number(Math.ceil(left / 1000));
    clock.toggleAttribute("data-long", clock.textContent.length > 2);
    clock.style.setProperty("--left", String(Math.min(1, left / 1000 / (client.room.options.clock || 1))));
    if (left > 0) timer = setTimeout(tick, left % 1000 || 1000);
  }

  /** @param {Room} room */
  function draw(room) {
    const place = room.places[index];
    const state = place ? presence(place) : "vacant";
    element.dataset.presence = state;
    element.hidden = state === "vacant" && !vacant;
    element.toggleAttribute("data-awaited", Boolean(place?.awaited));
    element.toggleAttribute("data-mine", index === client.seat);
    name.textContent = state === "vacant" ? vacant : plainName(room, index);
    note.hidden = state === "vacant" || state === "here";
    note.textContent = note.hidden ? "" : t(`friends.presence.${state}`);
    tick();
  }
  client.watch(draw);
  draw(client.room);
  return element;
}
