import { h } from "../../dom.js";
import { t } from "../../words.js";

/**
 * Who has yet to leave a hand's result, with their clocks. It is hidden until somebody has left.
 * @param {import("../../table/company.js").Client} client
 * @param {import("../../table/company.js").Company} company
 */
export function stillReading(client, company) {
  const readers = client.room.places.map((_, seat) => h("span", null, company.badge(seat)));
  const element = h("p", { class: "still-reading" }, h("small", null, t("riichi-company.reading")), readers);

  /** @param {import("../../protocol.js").Room} room */
  function draw({ places }) {
    for (const [seat, reader] of readers.entries()) reader.hidden = !places[seat].awaited;
    element.hidden = readers.every(({ hidden }) => hidden);
  }
  client.watch(draw);
  draw(client.room);
  return element;
}
