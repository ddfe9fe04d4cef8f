import { fill, h, setAttributes } from "../dom.js";
import { gradeSign } from "../table/grade.js";
import { t } from "../words.js";
import { fortuneOf } from "./wording.js";

/** @import { Timeline, TimelineMark, TimelineRound } from "../protocol.js" */
/** @import { Position } from "./cursor.js" */

/**
 * A strip with a bar for each decision, as tall as its cost, above the name of its round. Tab stops at the mistakes.
 * @param {import("./reviewer.js").Reviewer<any>} reviewer
 * @param {(position: Position) => void} go
 */
export function costTimeline({ amount, roundName, tallCost }, go) {
  const element = h("nav", { class: "timeline", "aria-label": t("replay.timeline") });
  /** @type {Timeline | null} */
  let drawn = null;

  /** @param {TimelineMark} mark @param {string} round */
  function bar(mark, round) {
    const grade = t(`coach.grade.${mark.grade}`);
    const label = mark.grade === "best" ? `${round}: ${grade}` : `${round}: ${grade}, ${amount(-mark.cost)}`;
    const button = h(
      "button",
      { type: "button", class: "timeline-mark", tabindex: mark.mistake ? 0 : -1, onclick: () => go(mark) },
      mark.mistake && gradeSign(mark.grade),
      h("i"),
    );
    setAttributes(button, {
      "aria-label": label,
      "data-tip": label,
      "data-grade": mark.grade,
      "data-event": mark.event,
    });
    // The root keeps a small cost visible beside a large one.
    button.style.setProperty("--size", String(Math.sqrt(Math.min(mark.cost / tallCost, 1))));
    return button;
  }

  /** @param {TimelineRound} round */
  function column({ number, label, marks, net, waiting }) {
    const { full, short } = roundName(number, label);
    const tip = `${full}: ${amount(net, "+")}`;
    const name = {
      type: "button",
      class: "timeline-name",
      // Voice control looks for the shown name as a whole word.
      "aria-label": full.split(" ").includes(short) ? tip : `${short}, ${tip}`,
      "data-tip": tip,
      "data-fortune": fortuneOf(net),
    };
    const group = h(
      "div",
      { class: "timeline-round", "data-round": number, "data-waiting": waiting > 0 },
      h(
        "div",
        { class: "timeline-marks" },
        marks.map((mark) => bar(mark, full)),
      ),
      h("button", { ...name, onclick: () => go({ round: number, event: 0 }) }, short),
    );
    group.style.setProperty("--marks", String(Math.max(marks.length, 1)));
    return group;
  }

  /** @param {Timeline} line @param {Position} at */
  function draw(line, at) {
    if (line !== drawn) fill(element, line.rounds.map(column));
    drawn = line;
    for (const old of element.querySelectorAll("[aria-current]")) old.ariaCurrent = null;
    for (const name of element.querySelectorAll(".timeline-name")) setAttributes(name, { tabindex: -1 });
    const round = element.querySelector(`[data-round="${at.round}"]`);
    const mark = round?.querySelector(`[data-event="${at.event}"]`);
    round?.setAttribute("aria-current", "true");
    round?.querySelector(".timeline-name")?.setAttribute("tabindex", "0");
    mark?.setAttribute("aria-current", "step");
    const passed = [...(round?.querySelectorAll("[data-event]") ?? [])].findLast(
      (each) => Number(each.getAttribute("data-event")) <= at.event,
    );
    const box = (passed ?? round?.querySelector("[data-event]") ?? round)?.getBoundingClientRect();
    const strip = element.getBoundingClientRect();
    if (box && (box.left < strip.left || box.right > strip.right))
      element.scrollLeft += box.left - strip.left - strip.width / 2;
  }

  element.addEventListener(
    "wheel",
    (event) => {
      if (event.deltaX === 0 && !event.ctrlKey) element.scrollLeft += event.deltaY;
    },
    { passive: true },
  );
  return { element, draw };
}
