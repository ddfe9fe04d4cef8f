import { fill, h } from "../dom.js";
import { over } from "../table/motion.js";
import { cardBack, cardFace } from "./card-art.js";

/** @typedef {{box: HTMLElement, cards: string[], back: "red" | "blue"}} Row */

/** The name of a card that lies face down. */
export const faceDown = "?";

const still = { translate: "0 0", scale: "1", rotate: "0deg" };

/**
 * The cards on the felt. Each keeps its element from the shoe to the tray, and all movement comes from the
 * difference between one layout and the next.
 */
export class DealtCards {
  /** @type {HTMLElement[][]} */
  #rows = [];
  #motion;
  #shoe;
  #tray;
  #face;

  /**
   * @param {import("../table/motion.js").Motion} motion
   * @param {Element} shoe where cards come from
   * @param {Element} tray where they go
   * @param {(card: string) => SVGElement} face
   */
  constructor(motion, shoe, tray, face = cardFace) {
    this.#face = face;
    this.#motion = motion;
    this.#shoe = shoe;
    this.#tray = tray;
  }

  /** Slides every card to the tray and removes it. */
  async sweep() {
    const cards = this.#rows.flat();
    this.#rows = [];
    const tray = this.#tray.getBoundingClientRect();
    const slide = async (/** @type {HTMLElement} */ card) => {
      await this.#motion.animate(
        card,
        [
          { opacity: 1, offset: 0.7 },
          { ...over(card.getBoundingClientRect(), tray), opacity: 0 },
        ],
        320,
      );
    };
    await Promise.all(cards.map(slide));
    for (const card of cards) card.remove();
  }

  /**
   * Lays the cards out as `arrange` says.
   * @param {() => Row[]} arrange may add and move the rows' boxes
   * @param {boolean} moving false puts the cards in place at once
   */
  lay(arrange, moving) {
    const before = new Map(this.#rows.flat().map((card) => [card, card.getBoundingClientRect()]));
    const rows = arrange();
    this.#rows = this.#match(rows);
    rows.forEach(({ box, cards }, row) => {
      const elements = this.#rows[row];
      if (elements.length !== box.children.length || elements.some((card, i) => card !== box.children[i])) {
        fill(box, elements);
      }
      elements.forEach((card, i) => {
        if (card.dataset.card !== cards[i]) this.#turn(card, cards[i], moving);
      });
    });
    if (moving) for (const card of this.#rows.flat()) this.#move(card, before.get(card));
  }

  /**
   * Finds each card's element: the one already in its place, else one that a split has moved, else a new one.
   * @param {Row[]} rows
   */
  #match(rows) {
    const spare = new Set(this.#rows.flat());
    const claim = (/** @type {HTMLElement | undefined} */ card) => (card && spare.delete(card) ? card : undefined);
    const inPlace = rows.map(({ cards }, row) =>
      cards.map((name, i) => {
        const card = this.#rows[row]?.[i];
        return [name, faceDown].includes(card?.dataset.card ?? "") ? claim(card) : undefined;
      }),
    );
    return rows.map(({ cards, back }, row) =>
      cards.map(
        (name, i) => inPlace[row][i] ?? claim([...spare].find((card) => card.dataset.card === name)) ?? newCard(back),
      ),
    );
  }

  /**
   * @param {HTMLElement} card
   * @param {string} name
   * @param {boolean} moving
   */
  #turn(card, name, moving) {
    card.dataset.card = name;
    if (name === faceDown) return;
    const body = /** @type {HTMLElement} */ (card.firstElementChild);
    body.firstElementChild?.setAttribute("aria-hidden", "true");
    body.append(h("div", { class: "dealt-face" }, this.#face(name)));
    const turning = [
      { transform: "rotateY(180deg)" },
      { transform: "rotateY(90deg) scale(1.12)" },
      { transform: "none" },
    ];
    if (moving) this.#motion.animate(body, turning, 480);
  }

  /**
   * @param {HTMLElement} card
   * @param {DOMRect | undefined} from undefined for a card fresh from the shoe
   */
  #move(card, from) {
    const now = card.getBoundingClientRect();
    if (!from) {
      this.#motion.animate(card, [{ ...over(now, this.#shoe.getBoundingClientRect()), rotate: "24deg" }, still], 400);
    } else if (Math.abs(from.x - now.x) + Math.abs(from.y - now.y) + Math.abs(from.width - now.width) > 1) {
      for (const running of card.getAnimations()) running.cancel();
      this.#motion.animate(card, [over(card.getBoundingClientRect(), from), still], 300);
    }
  }
}

/** @param {"red" | "blue"} back */
function newCard(back) {
  return h(
    "div",
    { class: "dealt" },
    h("div", { class: "dealt-body" }, h("div", { class: "dealt-back" }, cardBack(back))),
  );
}
