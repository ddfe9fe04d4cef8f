import { h } from "../dom.js";
import { t } from "../words.js";

const TICK = 100;

/**
 * Times one question, and shows what is left if there is a limit. Time stands still while the page is hidden.
 * @param {number} seconds 0 for no limit
 * @param {() => void} ontimeout
 * @param {AbortSignal} signal
 */
export function questionClock(seconds, ontimeout, signal) {
  const limit = seconds * 1000;
  const bar = h("progress", { max: limit, value: limit, "aria-hidden": "true" });
  const digits = h("span", null, seconds);
  const element = h(
    "div",
    { class: "practice-clock", role: "timer", "aria-label": t("drill.timer"), hidden: !limit },
    bar,
    digits,
  );
  let spent = 0;
  let last = 0;
  let ticking = 0;

  /** The milliseconds for which it has run. */
  function read() {
    const now = performance.now();
    if (ticking && !document.hidden) spent += now - last;
    last = now;
    return Math.round(spent);
  }

  function tick() {
    const left = Math.max(limit - read(), 0);
    if (!limit) return;
    bar.value = left;
    digits.textContent = String(Math.ceil(left / 1000));
    element.classList.toggle("short", left < limit / 4);
    if (left > 0) return;
    stop();
    ontimeout();
  }

  function start() {
    read();
    if (!signal.aborted) ticking ||= setInterval(tick, TICK);
  }

  function stop() {
    const millis = read();
    clearInterval(ticking);
    ticking = 0;
    return millis;
  }

  document.addEventListener("visibilitychange", () => (last = performance.now()), { signal });
  signal.addEventListener("abort", stop);
  return { element, start, stop };
}
