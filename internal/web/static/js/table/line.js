import { ApiError } from "../api.js";
import { t } from "../words.js";

// In milliseconds.
const retryDelays = [200, 500, 1000, 2000, 3000];
const answerWithin = 10000;
const greetedWithin = 5000;
const quietFor = 6000;

/**
 * Gives up on an answer that does not come, as when a phone has left the network without a word.
 * @template T
 * @param {Promise<T>} answer
 * @returns {Promise<T>}
 */
export function timely(answer) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new ApiError(0, "unreachable", t("page.unreachable"))), answerWithin);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * A seat's socket, and when to try it again. A browser shows a page no pings, so silence is checked by asking.
 * @param {object} ends
 * @param {(message: any) => void} ends.hear
 * @param {() => void} ends.dropped the socket has closed, or never answered
 * @param {() => void} ends.doubt nothing has come for a while, or the device has just woken
 * @param {() => void} ends.retry
 * @param {AbortSignal} signal
 */
export function tableLine({ hear, dropped, doubt, retry }, signal) {
  /** @type {WebSocket | undefined} */
  let socket;
  let failures = 0;
  let waiting = false;
  /** For whichever comes next: the greeting's answer, a check on the silence, or a retry. */
  let timer = 0;

  /** @param {() => void} then @param {number} delay */
  function after(then, delay) {
    clearTimeout(timer);
    if (!signal.aborted) timer = setTimeout(then, delay);
  }

  function check() {
    after(check, quietFor);
    doubt();
  }

  function tryNow() {
    waiting = false;
    clearTimeout(timer);
    retry();
  }

  /** @param {import("./seat.js").Seat} seat @param {number} seq the last event that has come */
  function open({ path, token }, seq) {
    close();
    const opened = new WebSocket(`${location.origin.replace(/^http/, "ws")}${path}/events`);
    socket = opened;
    opened.onopen = () => opened.send(JSON.stringify({ token, after: seq, room: true }));
    opened.onmessage = ({ data }) => {
      failures = 0;
      after(check, quietFor);
      hear(JSON.parse(data));
    };
    opened.onclose = dropped;
    after(dropped, greetedWithin * (1 + Math.min(failures, 3)));
  }

  function close() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = undefined;
  }

  /** Closes, and calls `retry` after a delay that grows. It returns how many tries have failed in a row. */
  function retryLater() {
    close();
    waiting = true;
    after(tryNow, retryDelays[Math.min(failures, retryDelays.length - 1)] * (0.75 + Math.random() / 2));
    return failures++;
  }

  function wake() {
    if (document.hidden) return;
    if (waiting) tryNow();
    else if (socket?.readyState === WebSocket.OPEN) doubt();
  }
  document.addEventListener("visibilitychange", wake, { signal });
  for (const type of ["online", "offline", "pageshow"]) addEventListener(type, wake, { signal });
  signal.addEventListener("abort", close);

  return { open, close, retryLater };
}
