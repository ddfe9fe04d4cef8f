import { fill, h } from "../dom.js";
import { icon } from "../icon.js";
import { saveSetting, setting } from "../settings.js";
import { actionButton } from "../table/action-button.js";
import { stored } from "../table/coaching.js";
import { number, t } from "../words.js";

/** @import { View } from "./snapshot.js" */

const spreads = ["", "1-4", "1-8", "1-12", "1-16"];

/**
 * The count of the cards shown so far. It starts hidden, so that a person can keep it and then check.
 * @param {View} first
 * @param {() => void} onchoice called when the system or the ramp changes
 * @returns null at a table whose cards cannot be counted
 */
export function countPlate(first, onchoice) {
  const systems = first.counts.map(({ system }) => system);
  if (systems.length === 0) return null;
  const choice = {
    count: stored("blackjack-count", systems, systems[0]),
    spread: first.house ? "" : stored("blackjack-spread", spreads, ""),
  };
  let shown = setting("blackjack-count-shown", /** @type {boolean} */ (false));
  let { counts } = first;

  const figures = h("span", { class: "count-figures" });
  const toggle = actionButton(
    { action: "count", label: t("count.plate"), help: t("count.plate_help"), key: "K" },
    () => {
      shown = !shown;
      saveSetting("blackjack-count-shown", shown);
      draw();
    },
  ).element;
  toggle.prepend(icon("eye"), figures);

  /** @param {keyof typeof choice} name @param {string} label @param {string[]} values @param {(value: string) => string} say */
  function menu(name, label, values, say) {
    const options = values.map((value) => h("option", { value, selected: value === choice[name] }, say(value)));
    const select = h("select", { class: "field", name }, options);
    select.addEventListener("change", () => {
      choice[name] = select.value;
      saveSetting(`blackjack-${name}`, select.value);
      draw();
      onchoice();
    });
    return h("label", null, label, select);
  }

  const options = h(
    "div",
    { class: "panel count-options", id: "count-options", popover: "auto" },
    menu("count", t("count.choose_system"), systems, (system) => t(`count.system.${system}`)),
    !first.house && menu("spread", t("count.choose_spread"), spreads, (spread) => spread || t("count.no_spread")),
    h("p", null, t("count.options_help")),
  );
  const naming = { "aria-label": t("count.options"), "data-tip": t("count.options") };
  const opener = h(
    "button",
    { type: "button", class: "button square", popovertarget: options.id, ...naming },
    icon("sliders"),
  );

  /** @type {(kind: string, name: string, value: string) => HTMLElement} */
  const figure = (kind, name, value) => h("span", { "data-count": kind }, h("small", null, name), h("b", null, value));

  /** @param {View} [view] */
  function draw(view) {
    counts = view?.counts ?? counts;
    // Past the cut card, the next bet is on a new shoe.
    if (view) figures.toggleAttribute("data-spent", view.phase === "settled" && view.shoe.left <= view.shoe.cut);
    const count = counts[systems.indexOf(choice.count)];
    toggle.ariaPressed = String(shown);
    fill(
      figures,
      shown && [
        figure("running", t("count.short.running"), number(count.running, "+")),
        count.true !== null && figure("true", t("count.short.true"), number(Math.floor(count.true * 10) / 10, "+.1")),
      ],
    );
  }

  return { element: h("div", { class: "count-plate" }, toggle, opener, options), draw, choice: () => choice };
}
