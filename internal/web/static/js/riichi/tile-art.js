// Tiles for the page. Each picture is drawn once, into a style rule, so that a tile is one empty
// element: a far-off hand shows hundreds, and the browser need not style and lay out their strokes.
import { svg } from "../dom.js";
import { saveSetting, setting } from "../settings.js";
import { t } from "../words.js";
import { backPicture, facePicture } from "./tile-picture.js";
import { parts } from "./tile-set.js";

const pictures = new CSSStyleSheet();
document.adoptedStyleSheets = [...document.adoptedStyleSheets, pictures];
applyTileIndex(tileIndexShown());

/** The selectors that have a picture. @type {Set<string>} */
const painted = new Set();

/** @param {string} selector @param {() => SVGElement} draw */
function paint(selector, draw) {
  if (painted.has(selector)) return;
  painted.add(selector);
  const markup = encodeURIComponent(new XMLSerializer().serializeToString(draw()));
  pictures.insertRule(`${selector} { background-image: url("data:image/svg+xml,${markup}") }`);
}

/** @param {string} className @param {string} name @param {string} [tile] */
function tileElement(className, name, tile) {
  return svg("svg", {
    class: `tile ${className}`,
    viewBox: "0 0 60 84",
    role: "img",
    "aria-label": name,
    "data-tile": tile,
  });
}

/**
 * The face of a tile, five wide by seven high. CSS sizes it through --tile-width.
 * @param {string} tile such as "5m", "0p" (a red five) or "3z"
 */
export function tileFace(tile) {
  paint(`.tile-${tile}`, () => facePicture(tile, true));
  paint(`.tiles-plain .tile-${tile}`, () => facePicture(tile, false));
  return tileElement(`tile-${tile}`, tileName(tile), tile);
}

/** A tile lying face down. */
export function tileBack() {
  paint(".tile-back", backPicture);
  return tileElement("tile-back", t("tiles.back"));
}

/** A tile's name in the page's language. @param {string} tile */
export function tileName(tile) {
  const { rank, suit, red } = parts(tile);
  if (suit === "z") return t(`tiles.honour_${rank}`);
  const name = t(`tiles.suited_${suit}`, { rank });
  return red ? t("tiles.red", { tile: name }) : name;
}

/** Whether tiles carry their Latin corner index. @returns {boolean} */
export function tileIndexShown() {
  return setting("tile-index", true);
}

/** Shows or hides the corner index on every tile, and remembers the choice. @param {boolean} shown */
export function showTileIndex(shown) {
  saveSetting("tile-index", shown);
  applyTileIndex(shown);
}

/** @param {boolean} shown */
function applyTileIndex(shown) {
  document.documentElement.classList.toggle("tiles-plain", !shown);
}
