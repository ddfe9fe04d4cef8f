import { ApiError } from "./api.js";
import { h } from "./dom.js";
import { routes } from "./routes.js";
import { t } from "./words.js";

let visit = new AbortController();
let shownAddress = "";

/**
 * Records an address in the history without drawing anything.
 * @param {string | URL} url
 * @param {{replace?: boolean}} [options]
 */
export function setUrl(url, { replace = false } = {}) {
  const target = new URL(url, location.href);
  const lang = new URLSearchParams(location.search).get("lang");
  if (lang && !target.searchParams.has("lang")) target.searchParams.set("lang", lang);
  if (replace || target.href === location.href) history.replaceState(null, "", target);
  else history.pushState(null, "", target);
  shownAddress = address();
}

/**
 * Goes to a page of this site.
 * @param {string | URL} url
 * @param {{replace?: boolean}} [options]
 */
export function navigate(url, options) {
  setUrl(url, options);
  scrollTo(0, 0);
  document.getElementById("main")?.focus({ preventScroll: true });
  return showPage();
}

/** Draws the page at the current address from scratch, and fires "pagechange" on the document. */
export async function showPage() {
  visit.abort();
  visit = new AbortController();
  shownAddress = address();
  const { signal } = visit;
  const url = new URL(location.href);
  const route = routes[url.pathname.replace(/(.)\/$/, "$1")];
  const names = route ? [route.label, route.game] : ["page.not_found"];
  document.title = [...names.flatMap((id) => (id ? t(id) : [])), "parlor"].join(" · ");
  document.dispatchEvent(new Event("pagechange"));
  const root = h("div", { class: "page-root" });
  try {
    const module = await route?.load();
    if (signal.aborted) return;
    document.getElementById("main")?.replaceChildren(root);
    if (module) await module.render(root, { url, signal });
    else root.append(notice(t("page.not_found"), t("page.not_found_text")));
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof ApiError)) console.error(error);
    const reason = error instanceof ApiError ? error.message : t("page.unreachable");
    document.getElementById("main")?.replaceChildren(notice(t("page.failed"), reason));
  }
}

/** Takes over links within the site and the Back button, and draws the first page. */
export function startRouter() {
  addEventListener("popstate", () => address() !== shownAddress && showPage());
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a[href]") : null;
    if (!(link instanceof HTMLAnchorElement) || link.origin !== location.origin || link.target || link.download) return;
    if (event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    if (link.hash && link.pathname === location.pathname) return;
    event.preventDefault();
    navigate(link.href);
  });
  return showPage();
}

function address() {
  return location.pathname + location.search;
}

/**
 * @param {string} title
 * @param {string} text
 */
function notice(title, text) {
  return h(
    "section",
    { class: "page notice" },
    h("img", { src: "/static/icon.svg", alt: "", width: 72, height: 72 }),
    h("h1", null, title),
    h("p", { role: "alert" }, text),
    h("a", { class: "button primary", href: "/" }, t("page.home")),
  );
}
