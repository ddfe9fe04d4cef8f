import { get, isSaving } from "./api.js";
import { h } from "./dom.js";
import { server } from "./visitor.js";
import { t } from "./words.js";

/** @import { Message, Storage } from "./protocol.js" */

/**
 * Keeps a banner above every page for as long as progress is not being saved.
 * @param {HTMLElement} main
 */
export function startUnsavedBanner(main) {
  const banner = h("p", { class: "unsaved", role: "alert" });
  /** @type {Message | null} */
  let trouble = null;
  const draw = () => {
    banner.textContent = trouble && t(trouble.id, trouble.args);
  };
  document.addEventListener("pagechange", draw);
  const ask = async () => {
    /** @type {Storage | null} */
    const storage = isSaving() || !server.owner ? null : await get("/api/v1/storage").catch(() => null);
    const cause = server.owner ? storage?.trouble : { id: "refusals/hosting.not_saving" };
    trouble = (!isSaving() && cause) || null;
    draw();
  };
  document.addEventListener("savingchange", ask);
  ask();
  // Tables fill the height that is left under the header.
  new ResizeObserver(() => {
    const bottom = banner.offsetTop + banner.offsetHeight;
    main.style.setProperty("--header-height", banner.offsetHeight ? `${bottom}px` : "");
  }).observe(banner);
  main.before(banner);
}
