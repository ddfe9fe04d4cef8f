import { drawHeader } from "./header.js";
import { startRouter } from "./router.js";
import { loadSettings } from "./settings.js";
import { startTooltips } from "./tooltip.js";
import { startUnsavedBanner } from "./unsaved.js";
import { greetServer } from "./visitor.js";
import { loadLanguage, preferredLanguage } from "./words.js";

const header = /** @type {HTMLElement} */ (document.getElementById("header"));

await greetServer();
await loadSettings();
await loadLanguage(preferredLanguage());
startUnsavedBanner(/** @type {HTMLElement} */ (document.getElementById("main")));
document.addEventListener("pagechange", () => drawHeader(header));
startTooltips();
await startRouter();
