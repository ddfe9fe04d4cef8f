import { get, post } from "../api.js";
import { number, t } from "../words.js";

/** @typedef {import("../protocol.js").BlackjackPresets} RuleBook */
/** @typedef {Record<string, string>} RuleChoice A preset under `rules`, and the switches that differ from it. */

/** @type {RuleBook | undefined} */
let loaded;

/** @returns {Promise<RuleBook>} */
export async function loadRuleBook() {
  loaded ??= /** @type {RuleBook} */ (await get("/api/v1/blackjack/presets"));
  return loaded;
}

/**
 * Reads the rules out of an address. The server judges the values.
 * @param {RuleBook} book
 * @param {URLSearchParams} query
 * @returns {RuleChoice}
 */
export function readRules(book, query) {
  const name = query.get("rules") || book.presets[0].name;
  const usual = book.presets.find((preset) => preset.name === name)?.settings ?? {};
  const asked = book.switches.map(({ key }) => [key, query.get(key)]);
  return { rules: name, ...Object.fromEntries(asked.filter(([key, value]) => value && value !== usual[String(key)])) };
}

/**
 * The rules that a table or a stored game has.
 * @param {RuleBook} book
 * @param {{preset: string, rules: Record<string, string>}} table
 */
export function rulesOf(book, { preset, rules }) {
  return readRules(book, new URLSearchParams({ ...rules, rules: preset }));
}

/**
 * The value of a switch as a player reads it.
 * @param {string} key
 * @param {string} value
 */
export function valueLabel(key, value) {
  if (value === "true" || value === "false") return t(`blackjack.value.${value}`);
  if (/^[a-z]/.test(value)) return t(`blackjack.value.${key}.${value}`);
  if (value === "0" && key !== "penetration") return t("felt.off");
  return key === "penetration" ? number(Number(value), "%0") : value.replace("-", "–");
}

/**
 * The rules that a player asks about first, in one line.
 * @param {Record<string, string>} settings
 */
export function rulesSummary({ decks, soft17, surrender }) {
  const shoe = decks === "infinite" ? t("felt.infinite_deck") : t("felt.decks", { n: Number(decks) });
  const parts = [shoe, t(`felt.soft17.${soft17}`), surrender !== "none" && t(`felt.surrender.${surrender}`)];
  return parts.filter(Boolean).join(" · ");
}

/**
 * Who has the edge under these rules, and how much, ready to show.
 * @param {RuleChoice} rules
 * @param {AbortSignal} signal
 */
export async function fetchEdge(rules, signal) {
  const { ev } = await post("/api/v1/blackjack/edge", rules, { signal });
  const side = ev > 0 ? "player" : "house";
  return {
    label: t(`felt.edge.${side}`),
    size: number(Math.abs(ev), "%2"),
    meaning: t(`felt.edge_meaning.${side}`, { amount: Math.abs(ev) * 100 }),
  };
}

/**
 * A preset's name, marked when a switch has been changed.
 * @param {string} preset
 * @param {RuleChoice} rules
 */
export function gameName(preset, rules) {
  const name = t(`blackjack.preset.${preset}`);
  return Object.keys(rules).length > 1 ? t("felt.changed_game", { name }) : name;
}
