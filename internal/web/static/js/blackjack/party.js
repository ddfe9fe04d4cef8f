import { h } from "../dom.js";
import { t } from "../words.js";
import { isDuel } from "./wording.js";

/** @import { Party } from "./felt.js" */

/**
 * The people at a shared table now.
 * @param {import("./snapshot.js").State} first
 * @param {import("../table/company.js").Client} client
 * @param {import("../table/company.js").Company} company
 * @returns {Party}
 */
export function partyAt({ seat: me, view }, client, company) {
  const vacant = (/** @type {number} */ seat) => (isDuel(view) ? t("blackjack-company.computer") : numbered(seat));
  return {
    me,
    live: true,
    name: (seat) => company.name(seat) || vacant(seat),
    badge: (seat) => company.badge(seat, vacant(seat)),
    isTaken: (seat) => client.room.places[seat].taken,
    isPlaying: (seat) => client.room.places[seat].taken && !client.room.places[seat].bot,
  };
}

/**
 * The people in the stored rounds of a shared table. `meet` says who was in the round that is about to be drawn.
 * @param {import("../protocol.js").BlackjackHeader} header
 * @returns {Party & {meet: (names?: string[]) => void}}
 */
export function partyIn({ seat: me, seats, preset }) {
  /** @type {string[]} */
  let names = [];
  const name = (/** @type {number} */ seat) =>
    names[seat] || (preset === "duel" ? t("blackjack.opponent") : numbered(seat));
  const labels = Array.from({ length: seats }, () => h("bdi"));
  return {
    me,
    live: false,
    name,
    badge: (seat) => h("span", { class: "seat-badge" }, labels[seat]),
    isTaken: () => false,
    isPlaying: () => false,
    meet(present = []) {
      names = present;
      for (const [seat, label] of labels.entries()) label.textContent = name(seat);
    },
  };
}

/** @param {number} seat */
const numbered = (seat) => t("replay.seat", { number: seat + 1 });
