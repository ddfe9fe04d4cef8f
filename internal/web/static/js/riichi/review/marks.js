import { h } from "../../dom.js";
import { gradeSign } from "../../table/grade.js";
import { t } from "../../words.js";
import { valueBar } from "../coach/gauges.js";
import { movePicture, sameMove } from "../coach/move.js";

/** @import { RiichiVerdict } from "../../protocol.js" */
/** @import { Action } from "../table/snapshot.js" */

/** How many of the moves that are no plain discard fit beside the hand. */
const mostCalls = 3;

/**
 * Points out the tile that was discarded next.
 * @param {import("../table/table.js").HandTile[]} tiles
 * @param {Action | undefined} played
 */
export function markPlayed(tiles, played) {
  const discard = played && ["discard", "riichi"].includes(played.kind) ? played : undefined;
  const chosen = tiles.find(({ tile, drawn }) => tile === discard?.tile && drawn === Boolean(discard.drawn));
  for (const { element } of tiles) element.classList.toggle("let-go", element === chosen?.element);
  chosen?.element.setAttribute("aria-label", t("riichi-review.played_tile", { tile: chosen.element.ariaLabel }));
}

/**
 * The calls, declarations and wins that were on offer, with their bars, where the table has their buttons.
 * @param {RiichiVerdict} verdict
 */
export function offeredCalls({ advice, played }) {
  const calls = advice.options.filter(({ action }) => action.kind !== "discard");
  const taken = calls.find(({ action }) => sameMove(action, played));
  const others = calls.filter((option) => option !== taken).slice(0, mostCalls - (taken ? 1 : 0));
  const items = calls
    .filter((option) => option === taken || others.includes(option))
    .map((option) =>
      h(
        "li",
        { class: option === taken && "played", "data-grade": option.grade },
        movePicture(option.action, true),
        gradeSign(option.grade),
        valueBar(advice, option),
      ),
    );
  return items.length > 0 && h("ul", { class: "offered-calls" }, items);
}
