import { fill, h } from "../../dom.js";
import { number, say, t } from "../../words.js";
import { cardFace } from "../card-art.js";
import { cardRow } from "../card-row.js";
import { fortune } from "../wording.js";

/** @import { BlackjackCountStep, BlackjackRunScene } from "../../protocol.js" */

/** Milliseconds for which the backs show before the first cards. */
const LEAD_IN = 1200;

/**
 * Flashes cards, and is ready when the last have gone. The flashes wait while the page is hidden.
 * @param {BlackjackRunScene} scene
 * @param {AbortSignal} signal
 * @returns {import("../drill.js").Part}
 */
export function runScene({ system, tags, flashes, pause }, signal) {
  const backs = () => cardRow(flashes[0].map(() => "red").join(" "));
  const spot = h("div", { class: "drill-flash", "aria-live": "assertive" }, backs());
  spot.style.setProperty("--cards", String(flashes[0].length));
  const progress = h("progress", { max: flashes.length, value: 0, "aria-label": t("blackjack-drill.run.progress") });
  const legend = tags.map(({ tag, cards }) =>
    h("span", null, h("b", { "data-tag": fortune(tag) }, number(tag, "+")), cards.join(" ").replace("T", "10")),
  );
  const element = h(
    "div",
    { class: "drill-run" },
    h("p", { class: "drill-tags" }, h("strong", null, say(system)), legend),
    spot,
    progress,
  );

  const ready = new Promise((resolve) => {
    let shown = 0;
    let timer = setTimeout(flash, LEAD_IN);
    signal.addEventListener("abort", () => resolve(clearTimeout(timer)));

    function flash() {
      if (document.hidden) {
        document.addEventListener("visibilitychange", () => (timer = setTimeout(flash, LEAD_IN)), {
          once: true,
          signal,
        });
      } else if (shown === flashes.length) {
        spot.removeAttribute("data-side");
        resolve(fill(spot, backs()));
      } else {
        // Changing sides tells a card from a like one before it, even with no motion.
        spot.dataset.side = shown % 2 ? "right" : "left";
        fill(spot, cardRow(flashes[shown].join(" ")));
        progress.value = ++shown;
        timer = setTimeout(flash, pause);
      }
    }
  });

  return {
    element,
    ready,
    explain({ run }) {
      progress.remove();
      if (run) spot.replaceWith(steps(run.steps));
    },
  };
}

/** Each card, under what it adds and over the count so far. @param {BlackjackCountStep[]} all */
function steps(all) {
  const items = all.map(({ card, tag, running }) =>
    h(
      "li",
      null,
      h("small", { "data-tag": fortune(tag) }, number(tag, "+")),
      cardFace(card),
      h("b", null, number(running, "+")),
    ),
  );
  return h(
    "ol",
    { class: "drill-steps", "data-many": all.length > 20, "aria-label": t("blackjack-drill.run.steps") },
    items,
  );
}
