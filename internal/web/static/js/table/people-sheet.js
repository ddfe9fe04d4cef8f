import { h } from "../dom.js";
import { icon } from "../icon.js";
import { t } from "../words.js";
import { actionButton } from "./action-button.js";
import { invitation } from "./invite.js";
import { roomControls } from "./room-controls.js";

/**
 * A button, and the sheet that it opens during play: who is here, the link, the options, and the ways out.
 * @param {import("./company.js").Client} client
 * @param {import("./shared.js").SharedSeat} seat
 * @param {AbortSignal} signal
 */
export function peopleSheet(client, seat, signal) {
  const { people, options, leave, error, send } = roomControls(client, seat);
  const stepAway = h("button", { type: "button", class: "button", "data-action": "step-away" }, t("friends.step_away"));
  stepAway.dataset.tip = t("friends.step_away_help");
  stepAway.addEventListener("click", async () => (await send("/hand-over")) && dialog.close());
  const close = { type: "button", class: "button square", "data-action": "close", "aria-label": t("tiles.done") };
  const invite = h("section", null, h("h3", null, t("friends.invite")));
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "people-sheet", "aria-label": t("friends.people") },
    h(
      "div",
      null,
      h(
        "header",
        null,
        h("h2", { tabindex: -1, autofocus: true }, t("friends.people")),
        h("button", { ...close, onclick: () => dialog.close() }, icon("clear")),
      ),
      people,
      error,
      h("footer", null, stepAway, leave),
      h("section", null, h("h3", null, t("friends.options")), options),
      invite,
    ),
  );
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());

  const role = { action: "people", label: t("friends.people"), help: t("friends.people_help"), key: "T" };
  const opener = actionButton({ ...role, picture: icon("people"), kind: "button square people-button" }, () => {
    if (invite.childElementCount === 1) invite.append(invitation(seat.id, signal));
    dialog.showModal();
  });

  /** @param {import("../protocol.js").Room} room */
  function draw({ places }) {
    stepAway.hidden = client.seat < 0 || places[client.seat].bot;
    opener.element.dataset.count = String(places.filter((place) => place.taken).length);
  }
  client.watch(draw);
  draw(client.room);
  return { button: opener.element, dialog };
}
