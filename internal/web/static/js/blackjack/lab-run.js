import { ApiError } from "../api.js";
import { language, t } from "../words.js";

/** @import { SimAnswer } from "../protocol.js" */

/**
 * Runs a simulation, reporting its results so far as they arrive. Aborting the signal stops it on the server.
 * @param {Record<string, string>} query
 * @param {AbortSignal} signal
 * @param {(answer: SimAnswer) => void} onprogress
 */
export async function simulate(query, signal, onprogress) {
  const headers = { "Accept-Language": language(), "Content-Type": "application/json" };
  const request = { method: "POST", headers, body: JSON.stringify(query), signal };
  const response = await fetch("/api/v1/blackjack/sim", request).catch(() => null);
  const reader = response?.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const chunk = await reader?.read().catch(() => null);
    signal.throwIfAborted();
    if (!chunk || chunk.done) throw new ApiError(0, "unreachable", t("page.unreachable"));
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    // Each line holds everything so far, so only the newest is read.
    const line = lines.at(-1);
    if (!line) continue;
    const answer = JSON.parse(line);
    if (answer.error) throw new ApiError(response?.status ?? 0, answer.error.code, answer.error.message);
    onprogress(answer);
    if (answer.done) return;
  }
}
