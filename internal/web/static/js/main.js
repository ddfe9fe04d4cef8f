import { drawHeader } from "./header.js";
import { startRouter } from "./router.js";
import { startTooltips } from "./tooltip.js";
import { loadLanguage, preferredLanguage } from "./words.js";

const header = /** @type {HTMLElement} */ (document.getElementById("header"));

await loadLanguage(preferredLanguage());
document.addEventListener("pagechange", () => drawHeader(header));
startTooltips();
await startRouter();
