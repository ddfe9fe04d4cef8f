import { h } from "../dom.js";
import { seatBadge, seatName } from "./badge.js";
import { peopleSheet } from "./people-sheet.js";
import { rematchButton } from "./rematch.js";
import { roomNews } from "./room-news.js";
import { statusBar } from "./status-bar.js";

/** @typedef {import("./client.js").TableClient<any, any, any>} Client */
/** @typedef {ReturnType<typeof tableCompany>} Company */

/**
 * The parts that show the other people at any game's table. Each keeps itself up to date. Make them once, in the
 * screen's first `reset` or later, and put `element` and `button` on the page.
 * @param {Client} client
 * @param {import("./shared.js").SharedSeat} seat
 * @param {AbortSignal} signal
 */
export function tableCompany(client, seat, signal) {
  const sheet = peopleSheet(client, seat, signal);
  return {
    /** Takes no room: the people sheet, the "I'm back" bar that floats under the header, and the announcements. */
    element: h("div", { class: "company" }, sheet.dialog, statusBar(client), roomNews(client, signal)),
    /** Opens the people sheet, as does the key T. */
    button: sheet.button,
    /** The name of whoever sits there, safe to put in a sentence; "" for an empty seat. @param {number} index */
    name: (index) => seatName(client.room, index),
    /**
     * A new `.seat-badge`, with name, presence and countdown, in the font size of its place. Make one for each seat.
     * @param {number} index
     * @param {string} [vacant] what it says while nobody sits there; with "" it is then hidden
     */
    badge: (index, vacant = "") => seatBadge(client, index, vacant),
    /** A new rematch `button`, on Space, and a `note` of who has pressed theirs. A spectator has only the note. */
    rematch: () => rematchButton(client),
  };
}
