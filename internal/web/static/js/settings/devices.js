import { ApiError, get, post } from "../api.js";
import { fill, h } from "../dom.js";
import { keyRefused, server, signIn } from "../visitor.js";
import { t } from "../words.js";

/** @import { OwnerKey } from "../protocol.js" */

/** Lets the owner sign a phone in. The code shows only when asked for, since whoever scans it is the owner. */
export function devicesPanel() {
  const outcome = h("div", { class: "devices-outcome", role: "status" });
  /** @type {(label: string, press: () => Promise<void>) => HTMLElement} */
  const button = (label, press) =>
    h("button", { type: "button", class: "button", onclick: () => press().catch(failIn(outcome)) }, label);
  const show = button(t("hosting.show_code"), async () => {
    if (outcome.querySelector("img")) return fill(outcome);
    /** @type {OwnerKey} */
    const { link, qr } = await get("/api/v1/server/key");
    const picture = { src: `data:image/svg+xml,${encodeURIComponent(qr)}`, width: 200, height: 200 };
    fill(outcome, h("img", { ...picture, alt: t("hosting.code") }), h("p", null, h("code", null, link)));
  });
  const signOut = button(t("hosting.sign_out"), async () => {
    await post("/api/v1/server/sign-out", {});
    fill(outcome, h("p", null, t("hosting.signed_out")));
  });
  return [
    h("p", { class: "muted" }, t("hosting.devices_help")),
    h("div", { class: "settings-buttons" }, server.invite ? show : null, signOut),
    outcome,
  ];
}

/** Takes the owner's link or key, for a browser that cannot simply open the link. */
export function signInPanel() {
  const outcome = h("div", { class: "devices-outcome", role: "status" });
  if (keyRefused) fill(outcome, h("p", { class: "error" }, t("refusals/hosting.bad_key")));
  const label = t("hosting.key");
  const key = h("input", {
    class: "field",
    required: true,
    autocomplete: "off",
    "aria-label": label,
    placeholder: label,
  });
  const form = h("form", { class: "sign-in" }, key, h("button", { class: "button" }, t("hosting.sign_in")));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    signIn(key.value).then(() => location.reload(), failIn(outcome));
  });
  return [h("p", { class: "muted" }, t("hosting.sign_in_help")), form, outcome];
}

/** @param {HTMLElement} outcome */
const failIn = (outcome) => (/** @type {unknown} */ error) => {
  if (!(error instanceof ApiError)) throw error;
  fill(outcome, h("p", { class: "error" }, error.message));
};
