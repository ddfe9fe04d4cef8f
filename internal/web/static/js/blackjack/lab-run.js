import { postForLines } from "../lines.js";

/** @import { SimAnswer } from "../protocol.js" */

/**
 * Runs a simulation, reporting its results so far as they arrive. Aborting the signal stops it on the server.
 * @param {Record<string, string>} query
 * @param {AbortSignal} signal
 * @param {(answer: SimAnswer) => void} onprogress
 */
export function simulate(query, signal, onprogress) {
  return postForLines("/api/v1/blackjack/sim", JSON.stringify(query), signal, (/** @type {SimAnswer} */ answer) => {
    onprogress(answer);
    return answer.done;
  });
}
