import { ApiError } from "../api.js";
import { h } from "../dom.js";
import { t } from "../words.js";
import { optionsForm } from "./options-form.js";
import { peopleList } from "./people.js";

/**
 * The people and the options of a room, kept up to date, for the waiting room and the people sheet.
 * @param {import("./company.js").Client} client
 * @param {import("./shared.js").SharedSeat} seat
 */
export function roomControls(client, seat) {
  const error = h("p", { class: "error", role: "alert" });
  const people = peopleList(client.seat, (route, index) => send(`/${route}`, { seat: index }));
  const options = optionsForm(client.room.game, (change) => send("/options", change));

  /** It answers whether the server took it. @param {string} route @param {object} [body] */
  async function send(route, body) {
    try {
      await client.post(route, body);
      error.textContent = "";
      return true;
    } catch (failure) {
      if (failure instanceof ApiError) error.textContent = failure.message;
      draw(client.room);
      return false;
    }
  }

  /** A seat in play is lost for good, so that takes a second press. */
  function leaveButton() {
    const button = h("button", { type: "button", class: "button", "data-action": "leave" }, t("friends.leave"));
    const arm = (/** @type {boolean} */ armed) => {
      button.classList.toggle("armed", armed);
      button.textContent = t(armed ? "friends.leave_sure" : "friends.leave");
    };
    button.addEventListener("click", async () => {
      if (client.seat >= 0 && client.room.games > 0 && !button.matches(".armed")) {
        setTimeout(arm, 5000, false);
        return arm(true);
      }
      seat.leaving = true;
      if (client.seat < 0 || (await send("/leave"))) seat.lost();
      else seat.leaving = false;
    });
    return button;
  }

  /** @param {import("../protocol.js").Room} room */
  function draw(room) {
    people.draw(room);
    options.draw(room.options, client.seat >= 0 && room.host === client.seat);
  }
  client.watch(draw);
  draw(client.room);
  return { people: people.element, options: options.element, leave: leaveButton(), error, send };
}
