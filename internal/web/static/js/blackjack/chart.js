import { ApiError, getFile, post } from "../api.js";
import { fill, h, setAttributes } from "../dom.js";
import { icon } from "../icon.js";
import { latestOnly } from "../latest.js";
import { setUrl } from "../router.js";
import { saveFile } from "../save-file.js";
import { t } from "../words.js";
import { rulesInAddress } from "./address.js";
import { placeKey } from "./chart-grid.js";
import { chartSheet } from "./chart-sheet.js";
import { studies } from "./chart-studies.js";
import { loadRuleBook, readRules } from "./rule-book.js";
import { rulesDrawer } from "./rules-drawer.js";

/** @import { Place } from "./chart-grid.js" */
/** @import { Side } from "./chart-sheet.js" */
/** @import { RuleBook, RuleChoice } from "./rule-book.js" */

/** In the address, the fields of the second rule set start with this. */
const versus = "vs.";

/** @param {RuleBook} book @param {URLSearchParams} query */
function readSecond(book, query) {
  const fields = [...query].flatMap(([key, value]) =>
    key.startsWith(versus) ? [[key.slice(versus.length), value]] : [],
  );
  return fields.length > 0 ? readRules(book, new URLSearchParams(fields)) : undefined;
}

/** @param {URLSearchParams} query @returns {Place | undefined} */
function readPlace(query) {
  const [kind, hand, up] = (query.get("cell") ?? "").split("-");
  return up ? { kind, hand, up } : undefined;
}

/**
 * Basic strategy for any rules. The address holds the rules, those compared with them, and the open cell.
 * @param {HTMLElement} root
 * @param {import("../routes.js").Context} context
 */
export async function render(root, { url, signal }) {
  const book = await loadRuleBook();
  signal.throwIfAborted();
  let rules = rulesInAddress(book, url);
  let second = readSecond(book, url.searchParams);
  let place = readPlace(url.searchParams);
  const drawing = latestOnly(signal);
  const studying = latestOnly(signal);
  /** The rules of the panels under the chart. @type {RuleChoice | undefined} */
  let studied;

  const error = h("p", { class: "error", role: "alert" });
  const sheet = h("div", { class: "chart-sheet" });
  const comparison = h("div", { class: "chart-comparison" });
  const simulate = h("a", { class: "button" }, t("chart-page.simulate"));
  const below = studies((changed) => {
    compare(readRules(book, new URLSearchParams(changed)));
    scrollTo(0, 0);
  });

  /** @param {boolean} replace */
  function record(replace) {
    const query = new URLSearchParams(rules);
    for (const [key, value] of Object.entries(second ?? {})) query.set(versus + key, value);
    if (place) query.set("cell", placeKey(place));
    setUrl(`?${query}`, { replace });
  }

  /** @param {RuleChoice} rules @param {AbortSignal} current @returns {Promise<Side>} */
  async function ask(rules, current) {
    return { rules, chart: await post("/api/v1/blackjack/chart", rules, { signal: current }) };
  }

  async function show() {
    const current = drawing.next();
    simulate.href = `/blackjack/lab?${new URLSearchParams(rules)}`;
    setAttributes(sheet, { "aria-busy": "true" });
    try {
      draw(await Promise.all((second ? [rules, second] : [rules]).map((each) => ask(each, current))));
      error.textContent = "";
    } catch (failure) {
      if (failure instanceof DOMException) return;
      if (!(failure instanceof ApiError)) throw failure;
      error.textContent = failure.message;
      fill(sheet);
    }
    below.element.hidden = error.textContent !== "";
    setAttributes(sheet, { "aria-busy": null });
  }

  /** @param {Side[]} sides */
  function draw(sides) {
    const parts = chartSheet(sides, place, (opened) => {
      place = opened;
      record(true);
    });
    fill(sheet, parts);
    if (studied === rules) return;
    studied = rules;
    below.show(sides[0].chart, rules, studying.next());
  }

  async function save() {
    try {
      saveFile(
        await getFile(`/api/v1/blackjack/chart/csv?${new URLSearchParams(rules)}`, { signal }),
        `parlor-chart-${rules.rules}.csv`,
      );
    } catch (failure) {
      if (failure instanceof ApiError) error.textContent = failure.message;
      else if (!signal.aborted) throw failure;
    }
  }

  function changed() {
    record(false);
    show();
  }

  /** @param {RuleChoice | undefined} other */
  function compare(other) {
    second = other;
    const drawer = drawComparison();
    comparison.querySelector("button")?.focus();
    changed();
    return drawer;
  }

  function drawComparison() {
    if (!second) {
      const onclick = () => compare(rules)?.open();
      fill(
        comparison,
        h("button", { type: "button", class: "button", id: "compare", onclick }, t("chart-page.compare")),
      );
      return undefined;
    }
    const drawer = rulesDrawer(book, t("chart-page.second"), second, (next) => {
      second = next;
      changed();
    });
    const name = t("chart-page.stop_comparing");
    const stop = {
      type: "button",
      class: "button quiet square",
      id: "stop-comparing",
      "aria-label": name,
      "data-tip": name,
    };
    fill(comparison, drawer.element, h("button", { ...stop, onclick: () => compare(undefined) }, icon("clear")));
    return drawer;
  }
  drawComparison();

  const choice = rulesDrawer(book, t("page.rules"), rules, (next) => {
    rules = next;
    changed();
  });
  const printer = h("button", { type: "button", class: "button", onclick: () => print() }, t("chart-page.print"));
  const saver = h(
    "button",
    { type: "button", class: "button", id: "save-csv", "data-tip": t("chart-page.csv_help"), onclick: save },
    "CSV",
  );
  root.append(
    h(
      "div",
      { class: "page chart-page" },
      h(
        "header",
        null,
        h("h1", null, t("chart-page.title")),
        h("div", { class: "chart-actions" }, printer, saver, simulate),
      ),
      h("div", { class: "chart-rules" }, choice.element, comparison),
      error,
      sheet,
      below.element,
    ),
  );
  await show();
}
