import { setting } from "./settings.js";

/** @import { Message } from "./protocol.js" */

/** Each language under its own name. @type {Record<string, string>} */
export const languages = { en: "English", ja: "日本語", ko: "한국어", zh: "中文", ru: "Русский" };

const placeholder = /\{(\w+)(?::(\+?(?:[.%]\d)?))?\}/g;

let current = "en";
/** @type {Record<string, Record<string, string>>} */
let catalogue = {};
/** The language's Intl objects are slow to make, so they are kept. @type {Intl.PluralRules} */
let plurals;
/** By the fixed count of decimals, or "" for up to three. @type {Record<string, Intl.NumberFormat>} */
let numberFormats = {};

/** The code of the page's language. */
export function language() {
  return current;
}

/** The language asked for by the address, else by an earlier choice, else by the server. */
export function preferredLanguage() {
  const asked = [
    new URLSearchParams(location.search).get("lang"),
    setting("language", ""),
    document.documentElement.lang,
  ];
  return asked.find((code) => code && Object.hasOwn(languages, code)) ?? "en";
}

/** @param {string} code */
export async function loadLanguage(code) {
  const response = await fetch(`/api/v1/messages/${code}`);
  if (!response.ok) throw new Error(`messages for ${code}: ${response.status}`);
  catalogue = await response.json();
  current = code;
  plurals = new Intl.PluralRules(code);
  numberFormats = {};
  document.documentElement.lang = code;
}

/**
 * Writes a message of the catalogue. The argument `n` picks the plural form.
 * @param {string} id
 * @param {Record<string, unknown> | null} [args]
 * @returns {string}
 */
export function t(id, args) {
  const forms = catalogue[id];
  if (!forms) return missing(id);
  const count = args?.n;
  const category = Number.isInteger(count) ? plurals.select(Number(count)) : "other";
  return (forms[category] ?? forms.other).replace(placeholder, (_, name, format) => {
    const value = args?.[name];
    return value === undefined || value === null ? missing(`${id} ${name}`) : write(value, format);
  });
}

/**
 * Writes a message that the server sent.
 * @param {Message} message
 */
export function say(message) {
  return t(message.id, message.args);
}

/**
 * Writes a number with the language's separators, rounding half away from zero and never signing a zero.
 * @param {number} x
 * @param {string} [format] as in a placeholder: ".2", "%0", "+%1"
 */
export function number(x, format = "") {
  const percent = format.includes("%");
  const fixed = /\d/.exec(format)?.[0] ?? "";
  const decimals = Number(fixed || 3);
  const size = Math.round(Math.abs(percent ? x * 100 : x) * 10 ** decimals) / 10 ** decimals;
  numberFormats[fixed] ??= new Intl.NumberFormat(current, {
    minimumFractionDigits: Number(fixed),
    maximumFractionDigits: decimals,
  });
  const digits = numberFormats[fixed].format(size);
  const plus = format.startsWith("+") ? "+" : "";
  const sign = x < 0 ? "−" : plus;
  return `${size === 0 ? "" : sign}${digits}${percent ? "%" : ""}`;
}

/**
 * @param {unknown} value
 * @param {string | undefined} format
 * @returns {string}
 */
function write(value, format) {
  if (typeof value === "number") return number(value, format);
  if (Array.isArray(value)) return value.map((item) => write(item, format)).join(t("app.list_separator"));
  return typeof value === "object" ? say(/** @type {Message} */ (value)) : String(value);
}

/** @param {string} name */
function missing(name) {
  console.error(`missing message: ${name}`);
  return `⟦${name}⟧`;
}
