import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { server } from "../visitor.js";
import { t } from "../words.js";
import { tableLink, tablePath } from "./shared.js";

/**
 * A table's link, to copy or to scan. It says what to do when no other device could open it.
 * @param {string} id
 * @param {AbortSignal} signal
 */
export function invitation(id, signal) {
  const element = h("div", { class: "invite" });
  const link = h("input", { class: "field", readonly: true, "aria-label": t("friends.link") });
  link.addEventListener("focus", () => link.select());
  const button = h("button", { type: "button", class: "button", "data-action": "copy", onclick: copy });
  const outcome = h("span", { "aria-live": "polite" }, t("friends.copy"));
  button.append(outcome);

  /** A page from a LAN address is no secure context, and so has no `navigator.clipboard`. */
  async function copy() {
    link.focus();
    link.setSelectionRange(0, link.value.length);
    const copied =
      document.execCommand("copy") ||
      (await navigator.clipboard?.writeText(link.value).then(
        () => true,
        () => false,
      ));
    if (copied) button.focus();
    outcome.textContent = t(copied ? "friends.copied" : "friends.copy_by_hand");
    setTimeout(() => fill(outcome, t("friends.copy")), 2500);
  }

  /** @param {string} base "" if only this machine can reach the server */
  function draw(base) {
    link.value = (base || location.origin) + tableLink(id);
    const code = { class: "qr", src: `${tablePath(id)}/qr`, alt: t("friends.qr"), width: 200, height: 200 };
    const command = h("code", null, "parlor serve --lan");
    fill(
      element,
      base ? h("img", code) : h("p", { class: "only-here" }, t("friends.only_here"), command),
      base && h("p", { class: "muted" }, t("friends.scan")),
      h("div", { class: "invite-link" }, link, button),
    );
  }

  // Drawn at once, or the buttons around it would move under a finger. The server may have been restarted with --lan.
  const known = server.invite;
  draw(known);
  get("/api/v1/server", { signal }).then(
    ({ invite }) => {
      server.invite = invite;
      if (invite !== known) draw(invite);
    },
    () => {},
  );
  return element;
}
