import { h } from "../dom.js";
import { t } from "../words.js";
import { actionButton } from "./action-button.js";

/**
 * Says that a bot has the seat or that its clock ran out, with the way back, and that moves are not being saved.
 * @param {import("./company.js").Client} client
 */
export function statusBar(client) {
  const why = h("span", { role: "status" });
  const role = { action: "return", label: t("friends.back"), help: t("friends.back_help"), key: "J" };
  // If it fails, the bar stays for another press.
  const back = actionButton({ ...role, kind: "button primary" }, () => client.post("/return").catch(() => {}));
  const away = h("p", { class: "away-bar" }, why, back.element);
  const unsaved = h("p", { class: "not-saved", role: "status" }, t("friends.unsaved"));

  /** @param {import("../protocol.js").Room} room */
  function draw(room) {
    const mine = room.places[client.seat];
    away.hidden = !mine?.bot && !mine?.idle;
    const text = away.hidden ? "" : t(mine.bot ? "friends.bot_plays" : `friends.timed_out.${room.game}`);
    if (why.textContent !== text) why.textContent = text;
    unsaved.hidden = !room.unsaved;
  }
  client.watch(draw);
  draw(client.room);
  return h("div", { class: "status-bars" }, away, unsaved);
}
