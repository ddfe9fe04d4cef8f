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

function navigation() {
  const pages = Object.entries(routes);
  const games = new Set(pages.flatMap(([, route]) => route.game ?? []));
  const groups = [...games].map((game) =>
    h(
      "div",
      { class: "nav-group", role: "group", "aria-label": t(game) },
      h("span", { "aria-hidden": "true" }, t(game)),
      pages.map(([href, route]) => {
        const current = href === location.pathname && "page";
        return route.game === game && route.label && h("a", { href, "aria-current": current }, t(route.label));
      }),
    ),
  );
  return h("nav", { "aria-label": t("page.menu") }, groups);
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
