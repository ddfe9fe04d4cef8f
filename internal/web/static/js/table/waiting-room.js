import { fill, h } from "../dom.js";
import { playSound } from "../sound.js";
import { t } from "../words.js";
import { seatName } from "./badge.js";
import { TableClient } from "./client.js";
import { tableHeading } from "./heading.js";
import { invitation } from "./invite.js";
import { roomControls } from "./room-controls.js";
import { roomNews } from "./room-news.js";

/**
 * The room before its game: the people, the options, the link, and the host's Start.
 * @param {HTMLElement} root
 * @param {import("./shared.js").SharedSeat} seat
 * @param {{rules: import("./shared.js").Rules, started: () => void, signal: AbortSignal}} page
 */
export async function waitingRoom(root, seat, { rules, started, signal }) {
  const trouble = h("p", { class: "error", role: "alert" });
  const screen = { reset() {}, async animate() {}, offer() {}, trouble: (text = "") => fill(trouble, text || null) };
  const client = new TableClient(seat, screen, signal);
  await client.open();
  if (client.room.games > 0) return started();

  const { people, options, leave, error, send } = roomControls(client, seat);
  const start = h("button", { type: "button", class: "button primary", "data-action": "start" }, t("friends.start"));
  start.addEventListener("click", async () => {
    start.disabled = true;
    start.disabled = await send("/start");
  });
  const status = h("p", { role: "status" });
  let seated = Infinity;

  /** @param {import("../protocol.js").Room} room */
  function draw(room) {
    if (room.games > 0) return started();
    const taken = room.places.filter((place) => place.taken).length;
    if (taken > seated) playSound("prompt");
    seated = taken;
    start.hidden = client.seat < 0 || client.seat !== room.host;
    const forHost = taken === room.places.length ? "friends.all_here" : `friends.start_about.${room.game}`;
    const forGuest = room.host < 0 ? "friends.standing.open" : "friends.waiting_for";
    const text = t(start.hidden ? forGuest : forHost, { name: seatName(room, room.host) });
    if (status.textContent !== text) status.textContent = text;
  }
  client.watch(draw);
  draw(client.room);

  /** @param {string} name @param {HTMLElement} content */
  const panel = (name, content) =>
    h("section", { class: `panel room-${name}` }, h("h2", null, t(`friends.${name}`)), content);
  const panels = [panel("invite", invitation(seat.id, signal)), panel("people", people)];
  fill(
    root,
    h(
      "div",
      { class: "page room waiting-room" },
      tableHeading(client.room.game, rules),
      trouble,
      client.seat === client.room.host ? panels : panels.reverse(),
      panel("options", options),
      h("footer", { class: "panel room-start" }, error, status, leave, start),
      roomNews(client, signal),
    ),
  );
}
