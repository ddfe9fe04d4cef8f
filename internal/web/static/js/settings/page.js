import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { server } from "../visitor.js";
import { t } from "../words.js";
import { backupPanel } from "./backup.js";
import { devicesPanel, signInPanel } from "./devices.js";
import { generalPanel } from "./general.js";
import { profilesPanel } from "./profiles.js";

/** @import { Storage } from "../protocol.js" */

/**
 * @param {HTMLElement} root
 * @param {import("../routes.js").Context} context
 */
export async function render(root, { signal }) {
  const columns = server.owner ? await ownersColumns(signal) : guestsColumns(signal);
  const drawn = columns.map((panels) => h("div", null, panels));
  root.append(h("div", { class: "page settings" }, h("h1", null, t("storage.title")), drawn));
}

/** @type {(title: string, ...body: import("../dom.js").Child[]) => HTMLElement} */
const panel = (title, ...body) => h("section", { class: "panel" }, h("h2", null, title), ...body);

/** @param {AbortSignal} signal */
function guestsColumns(signal) {
  const data = panel(t("storage.your_data"), h("p", { class: "muted" }, t("hosting.guest_data")));
  return [
    [panel(t("storage.general"), generalPanel(signal))],
    [data, server.shared && panel(t("hosting.are_you_owner"), signInPanel())],
  ];
}

/** @param {AbortSignal} signal */
async function ownersColumns(signal) {
  /** @type {Storage} */
  const storage = await get("/api/v1/storage", { signal });
  const profiles = profilesPanel(storage.profiles);
  const general = h("div", null, generalPanel(signal));
  const refresh = async () => {
    profiles.show((await get("/api/v1/storage")).profiles);
    fill(general, generalPanel(signal));
  };
  const place = [
    h("p", { class: "muted" }, t("storage.kept_in")),
    h("p", null, h("code", null, storage.file)),
    h("p", { class: "muted" }, t("storage.elsewhere"), " ", h("samp", null, "parlor --data …")),
  ];
  const devices = server.shared && panel(t("hosting.devices"), devicesPanel());
  return [
    [panel(t("storage.count.profiles"), profiles.element), panel(t("storage.general"), general)],
    [devices, panel(t("storage.backup"), backupPanel(refresh)), panel(t("storage.your_data"), place)],
  ];
}
