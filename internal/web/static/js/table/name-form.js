import { ApiError } from "../api.js";
import { h } from "../dom.js";
import { setting } from "../settings.js";
import { t } from "../words.js";

/**
 * Asks for the name that the others will see, and sends it once at a time.
 * @param {string} label of its button
 * @param {(name: string) => Promise<unknown>} submit a refusal that it throws is shown
 */
export function nameForm(label, submit) {
  const name = h("input", { class: "field", name: "name", maxlength: 40, autocomplete: "nickname", dir: "auto" });
  name.value = setting("table-name", "");
  name.placeholder = t("friends.name");
  const button = h("button", { class: "button primary" }, label);
  const error = h("p", { class: "error", role: "alert" });
  const field = h("label", null, h("span", { class: "muted" }, t("friends.name")), name);
  const form = h("form", { class: "name-form" }, field, button, error);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (button.ariaDisabled === "true") return;
    button.ariaDisabled = "true";
    try {
      await submit(name.value.trim());
    } catch (failure) {
      if (!(failure instanceof ApiError)) throw failure;
      error.textContent = failure.message;
    } finally {
      button.ariaDisabled = "false";
    }
  });
  return form;
}
