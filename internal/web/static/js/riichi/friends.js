import { fill, h } from "../dom.js";
import { setUrl } from "../router.js";
import { segmented } from "../segmented.js";
import { optionRow } from "../table/options-form.js";
import { moreRules, setUpPage } from "../table/set-up.js";
import { t } from "../words.js";
import { changedSwitches, choiceAt, lengthCard, levelOptions, switchRow } from "./rules.js";
import { isSolo, lengthCards } from "./rules-lengths.js";
import { ruleSwitches } from "./rules-switches.js";

/**
 * Sets up a riichi table for friends. Bots of one level take the seats that stay empty.
 * @param {HTMLElement} root
 * @param {import("../routes.js").Context} context
 */
export function render(root, { url, signal }) {
  const lengths = lengthCards().filter(({ length }) => !isSolo(length));
  const choice = choiceAt(url, lengths);
  const fields = () => ({
    length: choice.length,
    bots: choice.bot0,
    ...Object.fromEntries(changedSwitches(choice).map((name) => [name, choice[name]])),
  });
  const choose = (/** @type {string} */ name, /** @type {string} */ value) => {
    choice[name] = value;
    setUrl(`?${new URLSearchParams(fields())}`, { replace: true });
    draw();
  };

  const cards = lengths.map((card) =>
    lengthCard({ ...card, about: t(`friends.length.${card.length}`) }, () => choose("length", card.length)),
  );
  const bots = segmented(t("friends.option.bots"), levelOptions(), (level) => choose("bot0", level));
  const rows = ruleSwitches().map(({ name, label, options }) =>
    switchRow(name, label, options, (value) => choose(name, value)),
  );
  const summary = h("div", { class: "friends-summary", role: "status" });

  function draw() {
    const changed = changedSwitches(choice);
    for (const card of cards) card.setAttribute("aria-pressed", String(card.value === choice.length));
    bots.select(choice.bot0);
    for (const { name, select, element } of rows) {
      select(choice[name]);
      element.classList.toggle("changed", changed.includes(name));
    }
    const n = changed.length;
    fill(
      summary,
      h("h2", null, t(`mahjong.length.${choice.length}`)),
      h(
        "p",
        null,
        `${t("calculator.rules")}: `,
        n > 0 ? t("calculator.rules_changed", { n }) : t("calculator.rules_default"),
      ),
      h("p", null, t("friends.seat_count", { n: 4 })),
    );
  }
  draw();

  const choices = h(
    "div",
    { class: "setup" },
    h("h2", null, t("riichi-setup.length")),
    h("div", { class: "preset-grid", role: "group", "aria-label": t("riichi-setup.length") }, cards),
  );
  const switches = moreRules(rows.map(({ element }) => element));
  const seating = optionRow("bots", bots.element);
  root.append(
    setUpPage("riichi", { choices, seating, switches, summary, fields: () => ({ ...fields(), seats: "4" }) }, signal),
  );
}
