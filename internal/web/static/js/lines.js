import { ApiError, ownHeaders } from "./api.js";
import { t } from "./words.js";

/**
 * Posts a body whose answer comes a line of JSON at a time. Aborting the signal stops the work on the server.
 * @param {string} path
 * @param {Blob | string} body
 * @param {AbortSignal} signal
 * @param {(line: any) => boolean} online says whether this line was the last
 */
export async function postForLines(path, body, signal, online) {
  const response = await fetch(path, { method: "POST", headers: ownHeaders(), body, signal }).catch(() => null);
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
    if (online(answer)) return;
  }
}
