import { ApiError } from "../../api.js";
import { h } from "../../dom.js";
import { saveFile } from "../../save-file.js";
import { t } from "../../words.js";

const formats = [
  { format: "tenhou6", name: "tenhou.net/6", extension: "json" },
  { format: "mjai", name: "mjai", extension: "jsonl" },
];

/**
 * A button for each format of the game's record. It is fetched and then saved, since a link would put the seat's
 * token in an address.
 * @param {{client: {readFile: (path: string) => Promise<Blob>}, signal: AbortSignal}} source of `/record`
 * @param {HTMLElement} error where a refusal is shown
 */
export function downloads({ client, signal }, error) {
  /** @param {string} format @param {string} extension */
  async function save(format, extension) {
    error.textContent = "";
    try {
      saveFile(await client.readFile(`/record?format=${format}`), `parlor-${localTime()}.${extension}`);
    } catch (failure) {
      if (failure instanceof ApiError) error.textContent = failure.message;
      else if (!signal.aborted) throw failure;
    }
  }
  const buttons = formats.map(({ format, name, extension }) => {
    const help = t("results.download", { format: name });
    const onclick = () => save(format, extension);
    return h(
      "button",
      { type: "button", class: "button", value: format, "aria-label": help, "data-tip": help, onclick },
      name,
    );
  });
  return h("div", { class: "standings-record" }, h("span", null, t("results.record")), buttons);
}

/** Such as "2026-12-25-0930". */
function localTime() {
  const now = new Date();
  const stamp = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  return stamp.slice(0, 16).replace("T", "-").replace(":", "");
}
