import { h } from "../dom.js";
import { t } from "../words.js";

/**
 * A button that shows the key which presses it.
 * @param {string} label
 * @param {string | undefined} key as table/keys.js names it
 * @param {import("../dom.js").Attributes} attributes
 */
export function keyButton(label, key, attributes) {
  const cap = key && ({ Space: t("felt.space_key"), Escape: "Esc", Slash: "?" }[key] ?? key);
  return h(
    "button",
    { type: "button", "aria-keyshortcuts": key, ...attributes, class: `button keyed ${attributes.class ?? ""}` },
    h("span", null, label),
    cap && h("kbd", { "aria-hidden": "true" }, cap),
  );
}
