import { playSound } from "../sound.js";
import { t } from "../words.js";
import { lowClock, presence, seatName } from "./badge.js";
import { liveRegion } from "./live-region.js";

/** @import { Room } from "../protocol.js" */

/**
 * Announces who comes and goes and a clock that runs low, and calls a person in another tab back for their turn.
 * @param {import("./company.js").Client} client
 * @param {AbortSignal} signal
 */
export function roomNews(client, signal) {
  const live = liveRegion();
  const title = document.title;
  let before = client.room;
  /** Seats whose joining was announced before their socket opened. */
  const arriving = new Set();
  let warning = 0;
  let warned = 0;
  let called = false;

  /** @param {Room} room */
  function tell(room) {
    for (const [index, place] of room.places.entries()) {
      const [was, is] = [presence(before.places[index]), presence(place)];
      if (was === is || index === client.seat) continue;
      const news = was === "vacant" ? "joined" : is;
      const hasArrived = arriving.delete(index) && is === "here";
      if (news === "joined" && is === "offline") arriving.add(index);
      if (hasArrived) continue;
      live.announce(t(`friends.news.${news}`, { name: seatName(is === "vacant" ? before : room, index) }));
    }
    before = room;
    watchClock(room);
    callBack();
  }

  /** @param {Room} room */
  function watchClock(room) {
    clearTimeout(warning);
    const clock = room.places[client.seat]?.clock;
    if (!clock || !client.connected || warned === room.asked) return;
    const warn = () => {
      warned = room.asked;
      live.announce(t("friends.clock_low", { n: Math.ceil(client.left(clock) / 1000) }));
      playSound("hurry");
    };
    warning = setTimeout(warn, client.left(clock) - lowClock(room));
  }

  function callBack() {
    const { places, calls, asked } = client.room;
    const calling = document.hidden && Boolean(places[client.seat]?.awaited || (calls && asked));
    if (calling && !called) playSound("turn");
    if (calling !== called) document.title = calling ? `● ${t("friends.your_turn")} · ${title}` : title;
    called = calling;
  }

  client.watch(tell);
  tell(client.room);
  document.addEventListener("visibilitychange", callBack, { signal });
  signal.addEventListener("abort", () => {
    clearTimeout(warning);
    if (called) document.title = title;
  });
  return live.element;
}
