import { fill, h } from "../dom.js";
import { t } from "../words.js";
import { plainName, presence } from "./badge.js";

/** @import { Room } from "../protocol.js" */

/**
 * The list of a room's seats. With `manage`, it has the buttons that the server would take from seat `me`.
 * @param {number} me
 * @param {(route: string, seat: number) => void} [manage]
 */
export function peopleList(me, manage) {
  const list = h("ol", { class: "people" });
  const watching = h("p", { class: "muted watching" });
  let drawn = "";

  /** @param {Room} room @param {number} index */
  function row(room, index) {
    const state = presence(room.places[index]);
    const name = plainName(room, index);
    const notes = [index === me && "you", index === room.host && "host", state !== "here" && `presence.${state}`];
    return h(
      "li",
      { "data-presence": state, "data-seat": index },
      h("span", { class: "avatar", "aria-hidden": "true" }, [...name][0].toUpperCase()),
      h(
        "span",
        { class: "person" },
        h("bdi", null, name),
        h("small", { class: "muted" }, notes.flatMap((note) => (note ? t(`friends.${note}`) : [])).join(" · ")),
      ),
      manage && me >= 0 && index !== me && powers(room, index).map((route) => button(route, index, name)),
    );
  }

  /** @param {Room} room @param {number} index */
  function powers({ places, games, host }, index) {
    const absent = (/** @type {number} */ seat) => presence(places[seat]) !== "here";
    const handOver = games > 0 && absent(index) && !places[index].bot && (me === host || absent(host));
    const remove = me === host && (games === 0 || absent(index));
    return [...(handOver ? ["hand-over"] : []), ...(remove ? ["leave"] : [])];
  }

  /** @param {string} route @param {number} index @param {string} name */
  function button(route, index, name) {
    const label = t(route === "leave" ? "friends.remove" : "friends.hand_over");
    const named = { "data-action": route === "leave" ? "remove" : route, "aria-label": `${label}: ${name}` };
    return h("button", { type: "button", class: "button", ...named, onclick: () => manage?.(route, index) }, label);
  }

  /** @param {Room} room */
  function draw(room) {
    // Clocks change a room all the time, and must not take the focus from a button.
    const shown = JSON.stringify([room.host, room.games, room.places.map((place) => [place.name, presence(place)])]);
    const taken = room.places.flatMap((place, index) => (place.taken ? index : []));
    const free = freeSeats(room, room.places.length - taken.length);
    if (shown !== drawn) fill(list, [...taken.map((index) => row(room, index)), ...free]);
    drawn = shown;
    watching.hidden = room.spectators === 0;
    watching.textContent = t("friends.watching", { n: room.spectators });
  }

  return { element: h("div", null, list, watching), draw };
}

/** Riichi's free seats each have a bot, and so a row. @param {Room} room @param {number} n */
function freeSeats({ game, games }, n) {
  const forBot = t(games > 0 ? "friends.presence.bot" : "friends.free_or_bot");
  const texts = game === "riichi" || n === 0 ? Array(n).fill(forBot) : [t("friends.free", { n })];
  return texts.map((text) =>
    h("li", { "data-presence": "vacant" }, h("span", { class: "avatar" }), h("span", { class: "muted" }, text)),
  );
}
