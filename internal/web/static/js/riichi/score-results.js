// Where the calculator answers: a score sheet, or what stands in for one.
import { fill, h } from "../dom.js";
import { say, t } from "../words.js";
import { scoreHeadline, scoreSheet } from "./score-sheet.js";
import { tileBack } from "./tile-art.js";
import { tileRow } from "./tile-row.js";

/**
 * The answer, and a bar that repeats its gist while a narrow screen is scrolled up to the controls.
 * @param {AbortSignal} signal aborts when the page is left
 */
export function scoreResults(signal) {
  const element = h("div", { class: "score-results" });
  const announcer = h("p", { class: "visually-hidden", role: "status" });
  const bar = h("button", { type: "button", class: "score-bar", "data-tip": t("calculator.details") });
  bar.addEventListener("click", () => element.scrollIntoView());
  const watcher = new IntersectionObserver((changes) => bar.toggleAttribute("hidden", changes.at(-1)?.isIntersecting), {
    rootMargin: "100% 0px -200px",
  });
  watcher.observe(element);
  signal.addEventListener("abort", () => watcher.disconnect());

  /** @param {HTMLElement} view @param {HTMLElement | string} gist @param {string} spoken */
  function show(view, gist, spoken) {
    // A shorter answer must not pull the page, and the controls with it, from under the pointer.
    const visible = scrollY > 0 ? innerHeight - element.getBoundingClientRect().top : 0;
    element.style.setProperty("min-height", `${Math.max(visible, 0)}px`);
    element.classList.remove("stale");
    fill(element, view);
    fill(bar, gist || null);
    bar.classList.toggle("refused", view.matches(".refused"));
    announcer.textContent = spoken;
  }

  /** @param {string} className @param {HTMLElement} picture @param {string} title @param {...import("../dom.js").Child} rest */
  const guide = (className, picture, title, ...rest) =>
    h("section", { class: `score-guide baize ${className}` }, picture, h("h2", null, title), ...rest);

  return {
    element,
    bar,
    announcer,
    welcome() {
      const help = h("p", null, t("calculator.welcome_help"));
      show(guide("", tileRow(["2s", "3s", "4s", "7z", "7z"]), t("calculator.welcome"), help), "", "");
    },
    /** @param {string[]} tiles @param {number} n the tiles still to come */
    unfinished(tiles, n) {
      const picture = tileRow(tiles);
      picture.append(...Array.from({ length: n }, tileBack));
      const title = t("calculator.short", { n });
      show(guide("unfinished", picture, title, h("p", null, t("calculator.short_help"))), title, title);
    },
    /** @param {string} reason in the server's words @param {string} [study] where the hand can be analysed instead */
    refuse(reason, study) {
      const link = study && h("a", { class: "button", href: study }, t("calculator.study"));
      const picture = h("span", { class: "tile-row" }, tileBack());
      show(
        guide("refused", picture, t("calculator.refused"), h("p", { class: "error" }, reason), link),
        reason,
        reason,
      );
    },
    /** @param {import("./score-sheet.js").Sheet} sheet */
    score(sheet) {
      const spoken = t("calculator.spoken", { summary: sheet.summary, n: sheet.points });
      show(scoreSheet(sheet), scoreHeadline(sheet), sheet.reason ? say(sheet.reason) : spoken);
    },
    /** Dims the answer, which no longer matches what is typed. */
    dim: () => element.classList.add("stale"),
  };
}
