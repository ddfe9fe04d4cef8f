import { ApiError } from "../../api.js";
import { fill, h } from "../../dom.js";
import { latestOnly } from "../../latest.js";
import { postForLines } from "../../lines.js";
import { t } from "../../words.js";
import { chooseSeat } from "./record-seat.js";

/** @import { RecordContents } from "../../protocol.js" */

/** The server's limit, in MiB. A larger file is not even sent. */
const mostMiB = 8;

/**
 * Takes a record that is chosen, or dropped or pasted anywhere on the page, and leads on to its review.
 * @param {AbortSignal} signal
 */
export function recordBox(signal) {
  const reading = latestOnly(signal);
  const error = h("p", { class: "error", role: "alert" });
  const picker = h("input", { type: "file", hidden: true });
  const text = h("textarea", {
    class: "field",
    rows: 1,
    spellcheck: "false",
    placeholder: t("riichi-review.paste_here"),
    "aria-label": t("riichi-review.paste_here"),
  });
  const element = h(
    "section",
    { class: "record-box" },
    h(
      "div",
      null,
      h("h2", null, t("riichi-review.add")),
      h("p", { class: "muted" }, t("riichi-review.add_help", { most: mostMiB })),
    ),
    h(
      "div",
      { class: "record-ways" },
      text,
      h("button", { type: "button", class: "button", onclick: () => picker.click() }, t("riichi-review.choose_file")),
    ),
    [picker, error],
  );

  /** @param {Blob | undefined} record */
  async function read(record) {
    if (!record || element.querySelector("dialog[open]")) return;
    const asking = reading.next();
    if (record.size > mostMiB << 20) return fill(error, t("riichi-review.too_large", { most: mostMiB }));
    fill(error);
    element.ariaBusy = "true";
    try {
      // A copy, since the file may change while a seat is chosen.
      const copy = new Blob([await record.arrayBuffer()]);
      await postForLines("/api/v1/riichi/records/read", copy, asking, (/** @type {RecordContents} */ { games }) => {
        chooseSeat(element, copy, games, signal);
        return true;
      });
    } catch (failure) {
      if (asking.aborted) return;
      fill(error, failure instanceof ApiError ? failure.message : t("riichi-review.unreadable"));
    }
    element.ariaBusy = null;
  }

  /** Files come before text. @param {DataTransfer | null} data */
  function take(data) {
    if (data && data.files.length > 1) return fill(error, t("riichi-review.one_file"));
    const words = data?.getData("text/plain").trim();
    return read(data?.files[0] ?? (words ? new Blob([words]) : undefined));
  }

  picker.addEventListener("change", async () => {
    await read(picker.files?.[0]);
    picker.value = "";
  });
  // A phone's keyboard inserts what was copied without a paste event.
  text.addEventListener("input", () => text.value.trim() && read(new Blob([text.value])));
  document.addEventListener(
    "paste",
    (event) => {
      if (event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      take(event.clipboardData);
    },
    { signal },
  );
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(
      type,
      (event) => {
        event.preventDefault();
        element.classList.toggle("dropping", type === "dragover");
        if (type === "drop") take(event.dataTransfer);
      },
      { signal },
    );
  }
  return element;
}
