import { fill, h } from "../../dom.js";
import { over } from "../../table/motion.js";
import { tileBack, tileFace } from "../tile-art.js";
import { markDora } from "../tile-row.js";
import { kind } from "../tile-set.js";

/**
 * A tile on the table. It keeps its element from the hand to the river or a meld.
 * @typedef {object} Piece
 * @property {HTMLElement} element
 * @property {string} tile "" when it is face down
 * @property {boolean} dora
 * @property {number} turn the degrees by which its seat is turned on the screen
 * @property {Spot} [from] where it was before the drawing in progress
 */

/** @typedef {{box: DOMRect, angle: number}} Spot */
/** @typedef {ReturnType<typeof tablePieces>} Pieces */

const flight = 240;

/**
 * Every tile on the table. Motion is the difference between two drawings.
 * @param {import("../../table/motion.js").Motion} motion
 */
export function tablePieces(motion) {
  /** @type {Set<Piece>} */
  const all = new Set();
  /** Those that left their line in this drawing, for the next line that lacks one. @type {Piece[]} */
  let loose = [];
  let lit = "";

  /** @param {Piece} piece */
  const angle = ({ element, turn }) => turn - (element.classList.contains("sideways") ? 90 : 0);

  /** @param {Piece} piece @returns {Spot} */
  const spot = (piece) => ({ box: piece.element.getBoundingClientRect(), angle: angle(piece) });

  /** @param {Piece} piece */
  function paint(piece) {
    const face = piece.tile ? tileFace(piece.tile) : tileBack();
    if (piece.dora) markDora([face], [kind(piece.tile)]);
    fill(piece.element, face);
    piece.element.dataset.kind = kind(piece.tile);
  }

  /** @param {string} tile @param {number} turn @param {Spot} [from] @returns {Piece} */
  function take(tile, turn, from) {
    const own = loose.filter((piece) => piece.turn === turn);
    const found = own.find((piece) => piece.tile === tile) ?? own.find((piece) => !piece.tile || !tile);
    const piece = found && !from ? found : { element: h("span"), tile, dora: false, turn, from };
    loose = loose.filter((other) => other !== piece);
    all.add(piece);
    piece.tile = tile;
    paint(piece);
    return piece;
  }

  /**
   * The pieces of a line of tiles: those that it had where they still fit, else ones that just left another line.
   * @param {Piece[]} had earlier ones are kept first
   * @param {string[]} tiles
   * @param {number} turn
   * @param {(index: number) => Spot | undefined} [source] where a tile comes from, if not from this seat
   */
  function line(had, tiles, turn, source) {
    const left = [...had];
    const kept = tiles.map((tile) => {
      const index = left.findIndex((piece) => piece.tile === tile);
      return index < 0 ? undefined : left.splice(index, 1)[0];
    });
    const pieces = kept.map((piece, i) => piece ?? take(tiles[i], turn, source?.(i)));
    loose.push(...left);
    return pieces;
  }

  /** @param {Piece} piece @param {Spot} from @param {Spot} to */
  function fly({ element, turn }, from, to) {
    const [x, y] = over(to.box, from.box).translate.split(" ").map(Number.parseFloat);
    const length = (/** @type {Spot} */ { box }) => Math.max(box.width, box.height);
    if (Math.hypot(x, y) < 1 || !length(to)) return;
    // The seat is turned, so the screen's offset is turned back into the seat's own frame.
    const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
    const start = {
      translate: `${x * cos + y * sin}px ${y * cos - x * sin}px`,
      scale: length(from) ? length(from) / length(to) : 0.3,
      rotate: `${((from.angle - to.angle + 540) % 360) - 180}deg`,
      opacity: length(from) ? 1 : 0,
    };
    motion.animate(element, [{ ...start, zIndex: 3 }, { zIndex: 3 }], flight);
  }

  /**
   * Lays the table out again, and moves each tile from where it was.
   * @param {() => void} layOut calls `line` for every line, a seat's hand before its melds and river
   * @param {string[]} dora
   * @param {boolean} moving
   */
  function draw(layOut, dora, moving) {
    for (const piece of all) piece.from = moving ? spot(piece) : undefined;
    layOut();
    for (const piece of loose) {
      all.delete(piece);
      piece.element.remove();
    }
    loose = [];
    for (const piece of all) {
      if (piece.dora === dora.includes(kind(piece.tile))) continue;
      piece.dora = !piece.dora;
      paint(piece);
    }
    light(lit);
    if (!moving) return;
    // Every box is read before any movement starts, so that the page is laid out once.
    const flights = [...all].map((piece) => ({ piece, to: spot(piece) }));
    for (const { piece, to } of flights) if (piece.from) fly(piece, piece.from, to);
  }

  /** Lights every visible copy of a tile. @param {string} tile "" for none */
  function light(tile) {
    lit = kind(tile);
    for (const piece of all) piece.element.classList.toggle("lit", lit !== "" && kind(piece.tile) === lit);
  }

  return { line, draw, light };
}

/**
 * Sets how a piece lies and what marks it.
 * @param {Piece} piece
 * @param {Record<string, boolean | undefined>} [marks] by class
 */
export function dress({ element }, marks = {}) {
  element.className = ["piece", ...Object.keys(marks).filter((name) => marks[name])].join(" ");
  element.removeAttribute("data-tip");
  return element;
}

/**
 * Gives an element these children, leaving alone those already in place so that their movements go on.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, i) => {
    if (parent.children[i] !== child) parent.insertBefore(child, parent.children[i] ?? null);
  });
}
