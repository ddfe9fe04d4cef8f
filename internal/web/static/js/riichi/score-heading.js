import { h } from "../dom.js";
import { t } from "../words.js";
import { scoreAddress, switches } from "./score-position.js";

/** @import { Position } from "./score-position.js" */

/** @type {Record<string, Position>} */
const examples = {
  pinfu: { hand: "345m34567p23488s2p", by: "tsumo", flags: "riichi" },
  fu: { hand: "111m46p789s77z5p", melds: "ankan:9999p", flags: "riichi" },
  open: { hand: "23406s11z7s", melds: "pon:666z chi:789s", by: "tsumo", seat: "E", honba: "1" },
  pairs: { hand: "2299m33p1188s445z5z", dora: "2p", ura: "4m", flags: "riichi ippatsu", sticks: "1" },
  none: { hand: "123m45p789s99s6p", melds: "chi:234s" },
  yakuman: { hand: "19m19p19s1234677z5z" },
};

/** Following an example draws the page afresh; a row that is scrolled must stay where it was. */
let scrolled = 0;

/** The title, the examples and a fresh start. All keep the rules that are chosen. */
export function scoreHeading() {
  /** @type {Position[]} */
  const positions = [...Object.values(examples), {}];
  const links = Object.keys(examples).map((name) => h("a", { "data-example": name }, t(`calculator.example_${name}`)));
  const clear = h("a", { class: "button score-clear" }, t("tiles.clear"));
  const list = h("nav", { class: "score-examples", "aria-label": t("calculator.examples") }, links);
  list.addEventListener("click", () => {
    scrolled = list.scrollLeft;
  });
  queueMicrotask(() => list.scrollTo(scrolled, 0)); // By then the page has attached it.
  return {
    element: h("header", { class: "score-heading" }, h("h1", null, t("calculator.title")), list, clear),
    /** @param {Position} position */
    show(position) {
      const rules = Object.fromEntries(Object.keys(switches).map((name) => [name, position[name]]));
      for (const [i, link] of [...links, clear].entries()) link.href = scoreAddress({ ...positions[i], ...rules });
    },
  };
}
