import { h } from "../dom.js";

const linesKept = 12;

/** An unseen log that a screen reader reads out, a line for each announcement. */
export function liveRegion() {
  const element = h("div", { class: "visually-hidden", role: "log", "aria-live": "polite" });

  /** @param {string} text nothing is said for "" */
  function announce(text) {
    if (!text) return;
    element.append(h("p", null, text));
    if (element.childElementCount > linesKept) element.firstElementChild?.remove();
  }

  return { element, announce };
}
