import { h } from "../dom.js";
import { neighbour } from "./neighbour.js";

/** @import { View } from "./snapshot.js" */

/** The places that so many people take on one side of the felt, from the player towards the dealer. */
const flank = [[], ["middle"], ["middle", "far"], ["near", "middle", "far"]];

/**
 * Everyone else at a shared table, in the order of the deal: clockwise, with the player at the foot.
 * @param {import("./felt.js").Party} party
 * @param {import("../table/motion.js").Motion} motion
 * @param {{mouth: Element, pile: Element}} supply
 */
export function neighbours(party, motion, supply) {
  const element = h("div", { class: "neighbours" });
  /** @type {Map<number, ReturnType<typeof neighbour>>} */
  const people = new Map();

  /**
   * @param {View} view
   * @param {View["turn"]} turn
   * @param {boolean} moving
   */
  function draw(view, turn, moving) {
    const { me } = party;
    const others = [...view.seats.keys()].filter((i) => i !== me && (party.isTaken(i) || view.seats[i].hands.length));
    element.dataset.people = String(others.length);
    for (const [index, person] of people) person.element.hidden = !others.includes(index);
    for (const [order, [index, place]] of seating(others, me).entries()) {
      const person = people.get(index) ?? neighbour(index, party, motion, supply);
      if (!people.has(index)) element.append(person.element);
      people.set(index, person);
      person.element.dataset.place = place;
      person.element.style.order = String(order);
      person.draw(view, turn, moving);
    }
  }

  return { element, draw, sweep: () => Promise.all([...people.values()].map((person) => person.sweep())) };
}

/**
 * Gives each seat a place, from the right of the dealer round to the left. A spectator's own place is free for one.
 * @param {number[]} others in rising order
 * @param {number} me
 * @returns {[number, string][]}
 */
function seating(others, me) {
  const half = Math.floor(others.length / 2);
  const odd = others.length % 2 === 1;
  const before = me < 0 ? half : others.filter((index) => index < me).length;
  const right = odd && before > half ? half + 1 : half;
  const foot = odd && me < 0 ? ["foot"] : [];
  const places = [
    ...flank[right].map((place) => `right ${place}`).reverse(),
    ...foot,
    ...flank[others.length - right - foot.length].map((place) => `left ${place}`),
  ];
  return places.map((place, i) => [others[(before - right + i + others.length) % others.length], place]);
}
