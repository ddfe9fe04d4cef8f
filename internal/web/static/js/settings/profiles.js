import { ApiError, post } from "../api.js";
import { fill, h } from "../dom.js";
import { icon } from "../icon.js";
import { profileName, switchProfile } from "../settings.js";
import { t } from "../words.js";

/** @import { ProfileSums } from "../protocol.js" */

/** @param {ProfileSums[]} profiles */
export function profilesPanel(profiles) {
  const list = h("ul", { class: "profiles" });
  const dialog = h("dialog", { class: "profile-dialog", "aria-labelledby": "profile-question" });

  /** @param {ProfileSums[]} listed */
  const show = (listed) => fill(list, listed.map(row));

  /** @param {ProfileSums} profile */
  function row({ name, games, cards }) {
    const shown = name || t("storage.unnamed");
    const mine = name === profileName();
    const rename = () =>
      ask(t("storage.rename_title", { name: shown }), t("storage.rename"), name, async (to) => {
        if (to === name && name) return;
        show((await post("/api/v1/profiles/rename", { name, to })).profiles);
        if (mine) switchProfile(to);
      });
    const remove = () =>
      ask(t("storage.delete_title", { name: shown }), t("storage.delete"), null, async () => {
        show((await post("/api/v1/profiles/delete", { name })).profiles);
        if (mine) switchProfile("");
      });
    /** @type {(action: string, title: string, picture: "pencil" | "bin", onclick: () => void) => HTMLElement} */
    const tool = (action, title, picture, onclick) => {
      const labels = { "aria-label": `${title}: ${shown}`, "data-tip": title, "data-action": action };
      return h("button", { type: "button", class: "button quiet square", ...labels, onclick }, icon(picture));
    };
    const holds = `${t("storage.games", { n: games })} · ${t("storage.cards", { n: cards })}`;
    return h(
      "li",
      { "data-profile": name },
      h(
        "button",
        { type: "button", class: "profile", "aria-pressed": String(mine), onclick: () => mine || switchProfile(name) },
        icon("person"),
        h("span", null, h("bdi", null, shown), h("small", { class: "muted" }, holds)),
      ),
      tool("rename", t("storage.rename"), "pencil", rename),
      tool("delete", t("storage.delete"), "bin", remove),
    );
  }

  /**
   * Asks for a name or, with none to start from, for leave to delete. A refusal keeps the dialog open.
   * @param {string} title
   * @param {string} verb
   * @param {string | null} name
   * @param {(name: string) => Promise<void>} act
   */
  function ask(title, verb, name, act) {
    const deleting = name === null;
    const field = h("input", { class: "field", name: "name", value: name, autocomplete: "off", required: true });
    const error = h("p", { class: "error", role: "alert" });
    const confirm = h("button", { type: "submit", class: deleting ? "button danger" : "button primary" }, verb);
    const onsubmit = async (/** @type {Event} */ event) => {
      event.preventDefault();
      confirm.disabled = true;
      try {
        await act(field.value.trim());
        dialog.close();
      } catch (failure) {
        if (!(failure instanceof ApiError)) throw failure;
        error.textContent = failure.message;
      } finally {
        confirm.disabled = false;
      }
    };
    const cancel = h("button", { type: "button", class: "button", onclick: () => dialog.close() }, t("storage.cancel"));
    const body = deleting ? h("p", null, t("storage.delete_help")) : h("label", null, t("storage.name"), field);
    const buttons = h("div", { class: "settings-buttons" }, cancel, confirm);
    fill(dialog, h("form", { onsubmit }, h("h2", { id: "profile-question" }, title), body, error, buttons));
    dialog.showModal();
    field.select();
  }

  const create = () =>
    ask(t("storage.new_profile"), t("storage.create"), "", async (name) => {
      await post("/api/v1/profiles/create", { name });
      switchProfile(name, ["language", "muted"]);
    });
  const creator = { type: "button", class: "button", "data-action": "create", onclick: create };
  show(profiles);
  const help = h("p", { class: "muted" }, t("storage.profiles_help"));
  return { element: [help, list, h("button", creator, t("storage.new_profile")), dialog], show };
}
