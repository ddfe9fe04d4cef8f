import { fill, h, setAttributes } from "./dom.js";
import { gamePages } from "./game-pages.js";
import { icon } from "./icon.js";
import { setUrl, showPage } from "./router.js";
import { routes } from "./routes.js";
import { profileName, saveSetting } from "./settings.js";
import { isMuted, setMuted } from "./sound.js";
import { language, languages, loadLanguage, t } from "./words.js";

/**
 * Draws the navigation, the language switch and the mute, keeping the focus where it was.
 * @param {HTMLElement} header
 */
export function drawHeader(header) {
  const focused = header.contains(document.activeElement) ? document.activeElement?.id : "";
  const links = navigation();
  const menu = h(
    "button",
    {
      type: "button",
      id: "menu",
      class: "button quiet square",
      "aria-label": t("page.menu"),
      "aria-expanded": "false",
    },
    icon("menu"),
  );
  menu.addEventListener("click", () => menu.setAttribute("aria-expanded", String(links.classList.toggle("open"))));
  const logo = h("img", { src: "/static/icon.svg", alt: "", width: 28, height: 28 });
  fill(header, h("a", { class: "brand", href: "/" }, logo, "parlor"), links, languageSwitch(), mute(), menu);
  if (focused) document.getElementById(focused)?.focus();
}

/** On a wide screen, this page's game has its main links in the bar. The rest, and each other game's, are folded. */
function navigation() {
  const games = new Set(Object.values(routes).flatMap((route) => route.game ?? []));
  const groups = [...games].map((game) => {
    const { main, more } = gamePages(game);
    const here = routes[location.pathname]?.game === game;
    const inMore = more.some(({ href }) => current(href));
    const group = h(
      "div",
      { class: "nav-group", role: "group", "aria-label": t(game) },
      h("span", { "aria-hidden": "true" }, t(game)),
      here ? [links(main), folded(t("page.more"), more, inMore)] : folded(t(game), [...main, ...more], false),
    );
    group.classList.toggle("elsewhere", !here);
    return group;
  });
  return h("nav", { "aria-label": t("page.menu") }, groups, settingsLink());
}

/** @param {import("./game-pages.js").GamePage[]} pages */
function links(pages) {
  const anchors = pages.map(({ href, label }) =>
    h("a", { class: "nav-link", href, "aria-current": current(href) }, t(label)),
  );
  return h("div", { class: "nav-links" }, anchors);
}

/** @param {string} href */
function current(href) {
  return href === location.pathname && "page";
}

/** @param {string} name @param {import("./game-pages.js").GamePage[]} pages @param {boolean} holdsThisPage */
function folded(name, pages, holdsThisPage) {
  const fold = h("div", { class: holdsThisPage ? "nav-fold here" : "nav-fold" }, links(pages));
  fold.prepend(unfolder(fold, name));
  return fold;
}

/** It shows whose games are being kept, if that profile has a name. */
function settingsLink() {
  const href = "/settings";
  const label = routes[href]?.label;
  if (!label) return null;
  const name = profileName();
  return h(
    "a",
    { class: "nav-link nav-settings", href, "aria-current": current(href), "data-tip": t(label) },
    icon("person"),
    h("span", null, t(label)),
    name && h("bdi", null, name),
  );
}

/**
 * The button that shows a folded group's links, until Escape or until the focus leaves the group.
 * @param {HTMLElement} group
 * @param {string} name
 */
function unfolder(group, name) {
  const button = h("button", { type: "button", "aria-expanded": "false" }, name);
  const show = (/** @type {boolean} */ shown) => button.setAttribute("aria-expanded", String(shown));
  // Safari gives a pressed button or link no focus, so the group takes it.
  group.tabIndex = -1;
  button.addEventListener("click", (event) => {
    event.stopPropagation(); // A table takes the focus from any button that is clicked.
    show(button.ariaExpanded !== "true");
  });
  group.addEventListener("focusout", ({ relatedTarget }) => {
    if (!(relatedTarget instanceof Node && group.contains(relatedTarget))) show(false);
  });
  group.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    show(false);
    button.focus();
  });
  return button;
}

function languageSwitch() {
  const options = Object.entries(languages).map(([code, name]) =>
    h("option", { value: code, lang: code, selected: code === language() }, name),
  );
  const select = h("select", { id: "language", class: "field", "aria-label": t("page.language") }, options);
  select.addEventListener("change", async () => {
    await loadLanguage(select.value);
    saveSetting("language", language());
    const url = new URL(location.href);
    if (url.searchParams.has("lang")) {
      url.searchParams.set("lang", language());
      setUrl(url, { replace: true });
    }
    await showPage();
  });
  return select;
}

function mute() {
  const button = h("button", {
    type: "button",
    id: "mute",
    class: "button quiet square",
    "aria-label": t("page.mute"),
  });
  const draw = () => {
    const muted = isMuted();
    setAttributes(button, { "aria-pressed": String(muted), "data-tip": t(muted ? "page.unmute" : "page.mute") });
    fill(button, icon(muted ? "muted" : "sound"));
  };
  button.addEventListener("click", () => {
    setMuted(!isMuted());
    draw();
  });
  draw();
  return button;
}
