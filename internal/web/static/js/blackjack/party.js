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
  const vacant = unmanned(isDuel(view));
  return {
    me,
    live: true,
    name: (seat) => company.name(seat) || vacant,
    badge: (seat) => company.badge(seat, vacant),
    isTaken: (seat) => client.room.places[seat].taken,
    isPlaying: (seat) => client.room.places[seat].taken && !client.room.places[seat].bot,
  };
}

/**
 * The people in the stored rounds of a shared table. `meet` says who was in the round that is about to be drawn.
 * @param {import("../protocol.js").BlackjackHeader} header
 * @returns {Party & {meet: (view: import("./snapshot.js").View, names?: string[]) => void}}
 */
export function partyIn({ seat: me, seats, preset }) {
  /** @type {string[]} */
  let names = [];
  /** @type {{bots_hand: boolean}[]} */
  let dealt = [];
  /** @param {number} seat */
  function name(seat) {
    if (dealt[seat]?.bots_hand) return unmanned(preset === "duel");
    return names[seat] || t("friends.player", { n: seat + 1 });
  }
  const labels = Array.from({ length: seats }, () => h("bdi"));
  return {
    me,
    live: false,
    name,
    badge: (seat) => h("span", { class: "seat-badge" }, labels[seat]),
    isTaken: () => false,
    isPlaying: () => false,
    meet(view, present = []) {
      [names, dealt] = [present, view.seats];
      for (const [seat, label] of labels.entries()) label.textContent = name(seat);
    },
  };
}

/** What plays a hand that no person does. @param {boolean} inDuel */
const unmanned = (inDuel) => t(inDuel ? "blackjack-company.computer" : "friends.presence.bot");
