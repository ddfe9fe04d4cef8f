import { ApiError, getFile, postFile } from "../api.js";
import { fill, h } from "../dom.js";
import { icon } from "../icon.js";
import { saveFile } from "../save-file.js";
import { loadSettings } from "../settings.js";
import { server } from "../visitor.js";
import { t } from "../words.js";

/** @import { Imported } from "../protocol.js" */

const counts = /** @type {const} */ (["profiles", "games", "rounds", "cards", "answers", "settings"]);

/** @param {() => Promise<void>} refresh shows what an import has changed */
export function backupPanel(refresh) {
  const outcome = h("div", { class: "backup-outcome", role: "status" });
  const picker = h("input", { type: "file", hidden: true });
  const choose = h("button", { type: "button", class: "button", onclick: () => picker.click() }, t("storage.import"));
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    choose.disabled = true;
    fill(outcome, h("p", { class: "muted" }, t("storage.importing", { name: file.name })));
    try {
      /** @type {Imported} */
      const imported = await postFile("/api/v1/import", file);
      await loadSettings();
      await refresh();
      fill(outcome, summary(imported));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      fill(outcome, h("p", { class: "error" }, error.message, " ", t("storage.nothing_imported")));
    } finally {
      picker.value = "";
      choose.disabled = false;
    }
  });
  // A link lets the browser stream the file to its disk, but cannot carry the owner's secret.
  const link = { class: "button primary", href: "/api/v1/export", download: "parlor.jsonl" };
  const save = h("a", link, icon("download"), t("storage.export"));
  save.addEventListener("click", async (event) => {
    if (!server.shared) return;
    event.preventDefault();
    try {
      saveFile(await getFile(link.href), `parlor-${new Date().toISOString().slice(0, 10)}.jsonl`);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      fill(outcome, h("p", { class: "error" }, error.message));
    }
  });
  return [
    h("p", { class: "muted" }, t("storage.backup_help")),
    h("div", { class: "settings-buttons" }, save, choose, picker),
    outcome,
  ];
}

/** @param {Imported} imported */
function summary({ read, added }) {
  if (counts.every((name) => added[name] === 0)) return h("p", null, t("storage.nothing_new"));
  const rows = counts.map((name) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, t(`storage.count.${name}`)),
      h("td", null, read[name]),
      h("td", null, added[name]),
    ),
  );
  const headings = [t("storage.in_file"), t("storage.added")].map((text) => h("th", { scope: "col" }, text));
  return h("table", null, h("caption", null, t("storage.imported")), h("tr", null, h("td"), headings), rows);
}
