import { fill, h, setAttributes } from "../../dom.js";
import { setTooltip } from "../../tooltip.js";
import { t } from "../../words.js";
import { arrowKeys } from "../arrow-keys.js";
import { handSize } from "../tile-set.js";
import { arrange, dress } from "./pieces.js";

/** @import { Action } from "./snapshot.js" */
/** @import { Piece, Pieces, Spot } from "./pieces.js" */

const phone = matchMedia("(max-width: 600px), (max-height: 560px)");
let placesMade = 0;

/**
 * My concealed tiles. Each place is a button that stays put, with the focus, while the tiles move between them.
 * @param {Pieces} pieces
 * @param {object} table
 * @param {(action: Action) => void} table.act
 * @param {(action: Action | null, lifted: boolean) => void} table.point
 * @param {() => void} table.pass what Space means while no discard is owed
 * @param {AbortSignal} table.signal
 */
export function myHand(pieces, { act, point, pass, signal }) {
  /** @type {Piece[]} */
  let held = [];
  /** The piece last played, which is the one to leave if it has twins. @type {Piece | undefined} */
  let played;
  let lifted = -1;

  const places = Array.from({ length: handSize }, (_, index) => {
    const [above, stand, below] = ["tile-slot", "tile-stand", "tile-slot"].map((name) => h("span", { class: name }));
    const id = `hand-tile-${placesMade++}`;
    below.id = `${id}-below`;
    // Its name is its own label, and then whatever the coach writes under it.
    const named = { id, "aria-labelledby": `${id} ${below.id}` };
    const element = h("button", { type: "button", class: "hand-tile", ...named }, above, stand, below);
    element.addEventListener("click", (event) => press(index, event));
    element.addEventListener("pointerenter", ({ pointerType }) => pointerType === "touch" || rest(index));
    element.addEventListener("focus", () => element.matches(":focus-visible") && rest(index));
    for (const type of ["pointerleave", "blur"]) element.addEventListener(type, () => rest(lifted));
    const action = /** @type {Action | undefined} */ (undefined);
    return { element, above, stand, below, action, tile: "", drawn: false };
  });
  arrowKeys([places.map(({ element }) => element)]);

  /** Attends to the tile at a place, or to none for -1. @param {number} index */
  function rest(index) {
    pieces.light(places[index]?.tile ?? "");
    point(places[index]?.action ?? null, lifted >= 0);
  }

  /** @param {number} index */
  function lift(index) {
    lifted = index;
    for (const [i, { element }] of places.entries()) element.classList.toggle("lifted", i === index);
    rest(index);
  }

  /** @param {number} index @param {MouseEvent} event */
  function press(index, event) {
    const { action, tile } = places[index];
    const byKey = event.detail === 0;
    const byFinger = !byKey && (phone.matches || (event instanceof PointerEvent && event.pointerType === "touch"));
    if (byFinger && lifted !== index) lift(tile ? index : -1);
    else if (action) play(index, action);
    else if (byKey) pass();
    else lift(-1);
  }

  /** @param {number} index @param {Action} action */
  function play(index, action) {
    lift(-1);
    played = held[index];
    act(action);
  }

  document.addEventListener(
    "keydown",
    (event) => {
      const busy = event.target instanceof Element && event.target.closest("input, select, dialog");
      if (busy || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      const drawn = places.findIndex((place) => place.drawn);
      if (event.code === "KeyD" && places[drawn]?.action) play(drawn, places[drawn].action);
      const end = { ArrowRight: 0, ArrowLeft: held.length - 1 }[event.key];
      if (end !== undefined) places[end]?.element.focus();
    },
    { signal },
  );
  document.addEventListener(
    "pointerdown",
    ({ target }) => lifted >= 0 && !(target instanceof Element && target.closest(".hand-tile")) && lift(-1),
    { signal },
  );

  /** @param {string[]} tiles sorted @param {string} drawn "" for none @param {Spot} wall */
  function draw(tiles, drawn, wall) {
    const before = held[lifted];
    const had = [...held.filter((piece) => piece !== played), ...held.filter((piece) => piece === played)];
    held = pieces.line(had, drawn ? [...tiles, drawn] : tiles, 0, () => wall);
    if (held.length < had.length) played = undefined;
    if (held[lifted] !== before) lift(-1);
    // A hand that waits keeps the place of its next draw.
    const width = held.length + (held.length % 3 === 1 ? 1 : 0);
    places.forEach((place, i) => {
      const piece = held[i];
      place.tile = piece?.tile ?? "";
      place.drawn = drawn !== "" && i === tiles.length;
      place.element.classList.toggle("apart", i === tiles.length);
      setAttributes(place.element, { hidden: i >= width, "data-holds": piece?.tile, "data-drawn": place.drawn });
      arrange(place.stand, piece ? [dress(piece)] : []);
    });
    if (!places.some(({ element }) => element.tabIndex === 0 && !element.hidden)) places[0].element.tabIndex = 0;
  }

  /**
   * Enables the tiles that one of the actions discards.
   * @param {Action[]} actions
   * @param {(tile: string, drawn: boolean) => string} whyNot the reason that another tile is grey
   */
  function enable(actions, whyNot) {
    if (actions.length > 0) played = undefined;
    for (const place of places) {
      const { tile, drawn, element, stand } = place;
      element.classList.toggle("played", played?.element.parentElement === stand);
      place.action = actions.find((action) => action.tile === tile && Boolean(action.drawn) === drawn);
      const barred = tile !== "" && actions.length > 0 && !place.action;
      const name = stand.querySelector(".tile")?.getAttribute("aria-label") ?? t("tiles.empty");
      setAttributes(element, {
        "aria-label": drawn ? t("board.just_drawn", { tile: name }) : name,
        "aria-disabled": String(!place.action),
        "data-barred": barred,
      });
      const help = `${t("board.discard", { tile: name })} [${drawn ? "D" : "← → Enter"}]`;
      setTooltip(element, barred ? whyNot(tile, drawn) : place.action ? help : "");
    }
    const attended = places.findIndex(({ element }) => element.matches(":focus-visible"));
    const hovered = matchMedia("(hover: hover)").matches
      ? places.findIndex(({ element }) => element.matches(":hover"))
      : -1;
    const index = [lifted, attended, hovered].find((each) => each >= 0);
    if (index !== undefined) rest(index);
  }

  /** Empties what the attachments drew. */
  function clear() {
    for (const { element, above, below } of places) {
      element.classList.remove("recommended");
      fill(above);
      fill(below);
    }
  }

  const element = h(
    "div",
    { class: "my-hand", role: "group", "aria-label": t("tiles.hand") },
    places.map((place) => place.element),
  );
  return { element, draw, enable, clear, tiles: () => places.filter(({ tile }) => tile) };
}
