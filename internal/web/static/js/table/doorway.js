import { get } from "../api.js";
import { h } from "../dom.js";
import { navigate, showPage } from "../router.js";
import { t } from "../words.js";
import { tableHeading } from "./heading.js";
import { joinTable, myTable } from "./my-tables.js";
import { nameForm } from "./name-form.js";
import { optionsForm } from "./options-form.js";
import { peopleList } from "./people.js";
import { spectatorToken, tableLink, tablePath } from "./shared.js";

/** In milliseconds. It asks, since a socket would count as a spectator. */
const lookEvery = 3000;

/**
 * What somebody without a seat sees of a table: its rules, who is there, and the ways in.
 * @param {string} id
 * @param {import("../protocol.js").SeatState} first
 * @param {{rules: import("./shared.js").Rules, notice: string, signal: AbortSignal}} page
 */
export function doorway(id, first, { rules, notice, signal }) {
  const { game } = first.room;
  const people = peopleList(-1);
  const options = optionsForm(game, () => {});
  const title = h("h2");
  const about = h("p", { class: "muted", role: "status" });
  const watch = h("button", { type: "button", class: "button", "data-action": "watch" }, t("friends.watch"));
  watch.addEventListener("click", () => navigate(`${tableLink(id)}&watch=1`));
  const form = nameForm(t("friends.join"), async (name) => {
    // Another tab may have sat down since this one was drawn.
    if (!myTable(id)) await joinTable(id, game, name);
    if (!signal.aborted) showPage();
  });

  /** @param {import("../protocol.js").SeatState} state */
  function draw({ room, over }) {
    const full = room.places.every((place) => place.taken);
    const closed = room.games > 0 && game === "riichi";
    const standing =
      (closed && (over ? "over" : "started")) || (full && "full") || (room.games > 0 ? "playing" : "open");
    form.hidden = full || closed;
    watch.classList.toggle("primary", form.hidden);
    title.textContent = t(form.hidden ? "friends.no_seat" : "friends.take_seat");
    const text = t(`friends.standing.${standing}`);
    if (about.textContent !== text) about.textContent = text;
    people.draw(room);
    options.draw(room.options, false);
  }
  draw(first);

  const look = () => get(tablePath(id), { token: spectatorToken, signal }).then(draw, () => {});
  const looking = setInterval(() => document.hidden || look(), lookEvery);
  signal.addEventListener("abort", () => clearInterval(looking));

  return h(
    "div",
    { class: "page room doorway" },
    tableHeading(game, rules),
    h("p", { class: "error", role: "alert" }, notice || null),
    h("section", { class: "panel room-way-in" }, title, about, form, watch),
    h("section", { class: "panel room-people" }, h("h2", null, t("friends.people")), people.element),
    h("section", { class: "panel room-options" }, h("h2", null, t("friends.options")), options.element),
  );
}
