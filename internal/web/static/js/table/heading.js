import { h } from "../dom.js";
import { t } from "../words.js";

/**
 * Names a table's game and rules, on a strip of felt.
 * @param {string} game
 * @param {import("./shared.js").Rules} rules
 */
export function tableHeading(game, { name, details }) {
  return h(
    "header",
    { class: "room-heading" },
    h("p", null, t(`page.${game}`)),
    h("h1", null, name),
    h("ul", null, ...details.map((detail) => h("li", null, detail))),
  );
}
