import { routes } from "./routes.js";

/** @typedef {{name: string, href: string, label: string}} GamePage The name is the last part of its path. */

/** The pages that people come back to, in the order in which the header and the home page offer them. */
const MAIN = ["play", "friends", "analyse", "drill", "review", "progress"];

/**
 * A game's labelled pages: the main ones, and the rest in the order of the routes.
 * @param {string} game its message ID
 * @returns {{main: GamePage[], more: GamePage[]}}
 */
export function gamePages(game) {
  const pages = Object.entries(routes).flatMap(([href, route]) =>
    route.game === game && route.label ? { name: href.slice(href.lastIndexOf("/") + 1), href, label: route.label } : [],
  );
  return {
    main: MAIN.flatMap((name) => pages.filter((page) => page.name === name)),
    more: pages.filter((page) => !MAIN.includes(page.name)),
  };
}
