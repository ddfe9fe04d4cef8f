import { ApiError } from "../api.js";
import { fill, h, setAttributes } from "../dom.js";
import { latestOnly } from "../latest.js";
import { setUrl } from "../router.js";
import { t } from "../words.js";
import { rulesInAddress } from "./address.js";
import { basic, labForm } from "./lab-form.js";
import { labResults } from "./lab-results.js";
import { simulate } from "./lab-run.js";
import { loadRuleBook } from "./rule-book.js";
import { rulesDrawer } from "./rules-drawer.js";

/** @import { SimAnswer } from "../protocol.js" */

/** How many sample trips are drawn. */
const paths = "20";

/**
 * Simulates a way of playing, and again whenever a setting changes. The address holds every setting and the seed,
 * so it always gives the same figures.
 * @param {HTMLElement} root
 * @param {import("../routes.js").Context} context
 */
export async function render(root, { url, signal }) {
  const book = await loadRuleBook();
  signal.throwIfAborted();
  let rules = rulesInAddress(book, url);
  const settings = { ...book.presets.find(({ name }) => name === rules.rules)?.settings, ...rules };
  const fields = labForm(url.searchParams, book.systems, settings.decks !== "infinite" && settings.penetration !== "0");
  const results = labResults();
  const running = latestOnly(signal);
  /** @type {SimAnswer | undefined} */
  let latest;

  const error = h("p", { class: "error", role: "alert" });
  const bar = h("progress", { "aria-label": t("lab.field.rounds") });
  const dealt = h("span", { class: "muted" });
  const status = h("strong", { role: "status" });
  const doubt = h("p", { class: "sim-doubt" });
  const stop = h("button", { type: "button", class: "button", id: "stop", onclick: cancel }, t("lab.stop"));
  const page = h("div", { class: "page sim" });

  /** @param {"running" | "done" | "stopped" | "refused"} state */
  function enter(state) {
    page.dataset.state = state;
    fill(status, t(`lab.state.${state}`));
    const idle = state !== "running";
    setAttributes(stop, { "aria-disabled": String(idle), "data-tip": t(idle ? "lab.stop_idle" : "lab.stop_help") });
    fill(doubt, idle && latest && Math.abs(latest.ev) < 2 * latest.se && t("sim.unsure"));
    if (idle && !latest) show(undefined);
  }

  /** @param {SimAnswer | undefined} answer */
  function show(answer) {
    latest = answer;
    results.show(answer);
    setAttributes(results.element, { "aria-busy": null });
    bar.value = answer ? answer.rounds / answer.wanted : 0;
    fill(dealt, answer && t("lab.dealt", { rounds: answer.rounds, wanted: answer.wanted }));
  }

  function cancel() {
    if (page.dataset.state !== "running") return;
    running.abort();
    enter("stopped");
  }

  /** @param {boolean} replace whether this takes the place of the last step of the history */
  async function run(replace) {
    const current = running.next();
    const query = { ...rules, ...fields.read() };
    setUrl(`?${new URLSearchParams(query)}`, { replace });
    latest = undefined;
    fill(error);
    fill(dealt);
    setAttributes(bar, { value: null });
    setAttributes(results.element, { "aria-busy": "true" });
    enter("running");
    try {
      await simulate({ ...query, count: query.count === basic ? "" : query.count, paths }, current, show);
      enter("done");
    } catch (failure) {
      if (failure instanceof DOMException) return;
      if (!(failure instanceof ApiError)) throw failure;
      fill(error, failure.message);
      enter("refused");
    }
  }

  const choice = rulesDrawer(book, t("page.rules"), rules, (next) => {
    rules = next;
    run(false);
  });
  const start = h("button", { class: "button primary", id: "run", "data-tip": t("lab.run_help") }, t("lab.run"));
  const form = h(
    "form",
    { class: "panel sim-form" },
    choice.element,
    fields.element,
    h("div", { class: "sim-buttons" }, start, stop),
  );
  form.addEventListener("change", () => run(false));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    run(false);
    if (matchMedia("(width < 860px)").matches) bar.scrollIntoView();
  });
  fill(
    page,
    h("header", null, h("h1", null, t("lab.title")), h("p", { class: "muted" }, t("lab.lead"))),
    form,
    h(
      "div",
      { class: "sim-output" },
      h("div", { class: "sim-progress" }, status, dealt, bar),
      error,
      results.element,
      doubt,
    ),
  );
  root.append(page);
  await run(true);
}
