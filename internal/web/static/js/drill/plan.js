import { setUrl } from "../router.js";
import { saveSetting, setting } from "../settings.js";

/** @import { Drill } from "../protocol.js" */

/**
 * @typedef {object} Plan What a sitting practises, and how.
 * @property {string} kind
 * @property {string} drill
 * @property {string} topic
 * @property {Record<string, string>} options
 * @property {number} timer seconds for each question; 0 for no limit
 * @property {number} questions 0 for no limit
 * @property {number | null} seed
 */

/** The drill of the cards that are due. */
export const MISTAKES = "mistakes";

/** The choices that every drill shares, until a person makes their own. */
const PACE = { timer: "0", questions: "10" };

/**
 * The choices last made for a drill, or with "pace" those that all of a game's drills share.
 * @param {string} kind
 * @param {string} name
 */
const remembered = (kind, name) => new URLSearchParams(setting(`${kind}-drill-${name}`, ""));

/** @param {string} kind @param {string} name a drill's, or "pace" @param {string} option @param {string} value */
export function remember(kind, name, option, value) {
  const choices = remembered(kind, name);
  choices.set(option, value);
  saveSetting(`${kind}-drill-${name}`, String(choices));
}

/** @param {string} kind */
export function paceOf(kind) {
  return { ...PACE, ...Object.fromEntries(remembered(kind, "pace")) };
}

/** Each option of a drill as it was last chosen, if that is still a choice. @param {string} kind @param {Drill} drill */
export function optionsOf(kind, drill) {
  const last = remembered(kind, drill.name);
  const chosen = drill.options.map(({ name, choices }) => [
    name,
    (choices.find(({ value }) => value === last.get(name)) ?? choices[0]).value,
  ]);
  return /** @type {Record<string, string>} */ (Object.fromEntries(chosen));
}

/**
 * Reads a plan from the address. What that leaves out is as last chosen, and is written into it.
 * @param {string} kind
 * @param {Drill[]} drills
 * @param {URLSearchParams} asked
 * @returns {Plan}
 */
export function planInAddress(kind, drills, asked) {
  const query = new URLSearchParams(asked);
  const drill = drills.find(({ name }) => name === query.get("drill"));
  const options = drill ? optionsOf(kind, drill) : {};
  const { timer, questions } = paceOf(kind);
  const length = query.get("drill") === MISTAKES ? {} : { questions };
  for (const [name, value] of Object.entries({ ...options, timer, ...length })) {
    if (!query.get(name)) query.set(name, value);
  }
  setUrl(`?${query}`, { replace: true });
  const whole = (/** @type {string} */ name) =>
    /^\d{1,15}$/.test(query.get(name) ?? "") ? Number(query.get(name)) : null;
  return {
    kind,
    drill: query.get("drill") ?? "",
    topic: query.get("topic") ?? "",
    options: Object.fromEntries(Object.keys(options).map((name) => [name, query.get(name) ?? ""])),
    timer: whole("timer") ?? 0,
    questions: whole("questions") ?? 0,
    seed: whole("seed"),
  };
}
