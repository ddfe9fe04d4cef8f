import { h } from "../dom.js";
import { t } from "../words.js";
import { actionButton } from "./action-button.js";
import { seatName } from "./badge.js";

/**
 * Asks for another game with the same people, and says who has asked and who is awaited.
 * @param {import("./company.js").Client} client
 */
export function rematchButton(client) {
  const role = { action: "rematch", label: t("friends.rematch"), help: t("friends.rematch_help"), key: "Space" };
  const note = h("small", { class: "rematch muted", role: "status" });
  const button = actionButton({ ...role, kind: "button primary" }, () =>
    client.post("/rematch").catch((error) => {
      note.textContent = error.message;
    }),
  );

  /** @param {import("../protocol.js").Room} room */
  function draw(room) {
    /** @param {(place: import("../protocol.js").Place) => boolean} fits */
    const named = (fits) =>
      room.places.flatMap((place, i) => (fits(place) ? seatName(room, i) : [])).join(t("app.list_separator"));
    const pressed = room.places[client.seat]?.rematch;
    const names = named(pressed ? (place) => place.taken && !place.rematch && !place.bot : (place) => place.rematch);
    note.textContent = names && t(pressed ? "friends.rematch_waiting" : "friends.rematch_asked", { names });
    button.block(pressed ? note.textContent || role.help : "");
  }
  client.watch(draw);
  draw(client.room);
  return { button: client.seat >= 0 ? button.element : undefined, note };
}
