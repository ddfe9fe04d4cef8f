import { fill, h, setAttributes } from "./dom.js";
import { icon } from "./icon.js";
import { setUrl, showPage } from "./router.js";
import { routes } from "./routes.js";
import { saveSetting } from "./settings.js";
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

/** On a wide screen, this page's game has its links in the bar, and each other game folds its own under its name. */
function navigation() {
  const pages = Object.entries(routes);
  const games = new Set(pages.flatMap(([, route]) => route.game ?? []));
  const groups = [...games].map((game) => {
    const links = pages.map(([href, route]) => {
      const current = href === location.pathname && "page";
      return route.game === game && route.label && h("a", { href, "aria-current": current }, t(route.label));
    });
    const here = routes[location.pathname]?.game === game;
    const group = h(
      "div",
      { class: here ? "nav-group" : "nav-group folded", role: "group", "aria-label": t(game) },
      h("span", { "aria-hidden": "true" }, t(game)),
      h("div", { class: "nav-links" }, links),
    );
    if (!here) group.prepend(unfolder(group, t(game)));
    return group;
  });
  return h("nav", { "aria-label": t("page.menu") }, groups);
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
