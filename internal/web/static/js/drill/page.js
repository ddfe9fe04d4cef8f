import { get } from "../api.js";
import { showMenu } from "./menu.js";
import { MISTAKES, planInAddress } from "./plan.js";
import { sit } from "./sitting.js";

/** @import { DrillMenu, Question, Verdict } from "../protocol.js" */

/**
 * What a game draws of a question. The timer starts once it is `ready`. `showVerdict` may return working that
 * belongs beside the scene where there is room, and else under it.
 * @typedef {{element: Element, ready?: Promise<unknown>, showVerdict: (verdict: Verdict) => Element | void}} Scene
 */
/**
 * @typedef {object} GameDrills
 * @property {(question: Question, page: {answer: (text: string) => void, signal: AbortSignal}) => Scene} scene
 * @property {() => Record<string, string> | Promise<Record<string, string>>} [ruleOptions]
 */

/** @type {Record<string, () => Promise<GameDrills>>} */
const games = {
  blackjack: () => import("../blackjack/drill.js"),
  riichi: () => import("../riichi/drill/drill.js"),
};

/**
 * A game's drills: the menu or, where the address names a drill or a topic, its questions.
 * @param {HTMLElement} root
 * @param {import("../routes.js").Context} context
 */
export async function render(root, { url, signal }) {
  const kind = url.pathname.split("/")[1];
  /** @returns {Promise<DrillMenu>} */
  const loadMenu = () => get(`/api/v1/drills/${kind}`, { signal });
  const name = url.searchParams.get("drill");
  if (!name && !url.searchParams.get("topic")) return showMenu(root, kind, loadMenu, signal);
  const [game, menu] = await Promise.all([games[kind](), name && name !== MISTAKES ? loadMenu() : null]);
  const rules = await game.ruleOptions?.();
  signal.throwIfAborted();
  const plan = planInAddress(kind, menu?.drills ?? [], url.searchParams);
  return sit(root, { ...plan, options: { ...rules, ...plan.options } }, game, signal);
}
