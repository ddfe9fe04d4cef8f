/** @typedef {{url: URL, signal: AbortSignal}} Context The signal aborts when the page is left or drawn again. */
/** @typedef {{render: (root: HTMLElement, context: Context) => unknown}} Page */

/**
 * The pages by path. `game` and `label` are message IDs, which make the title and the navigation.
 * @type {Record<string, {game?: string, label?: string, load: () => Promise<Page>}>}
 */
export const routes = {
  "/": { load: () => import("./home.js") },
  "/settings": { label: "storage.title", load: () => import("./settings/page.js") },
  "/table": { load: () => import("./table/page.js") },
  "/blackjack/play": { game: "page.blackjack", label: "page.play", load: () => import("./blackjack/play.js") },
  "/blackjack/friends": { game: "page.blackjack", label: "friends.nav", load: () => import("./blackjack/friends.js") },
  "/blackjack/rules": { game: "page.blackjack", label: "page.rules", load: () => import("./blackjack/rules.js") },
  "/blackjack/analyse": { game: "page.blackjack", label: "page.analyse", load: () => import("./blackjack/analyse.js") },
  "/blackjack/drill": { game: "page.blackjack", label: "drill.nav", load: () => import("./drill/page.js") },
  "/blackjack/review": { game: "page.blackjack", label: "replay.nav", load: () => import("./blackjack/review.js") },
  "/blackjack/chart": { game: "page.blackjack", label: "chart-page.nav", load: () => import("./blackjack/chart.js") },
  "/blackjack/lab": { game: "page.blackjack", label: "lab.nav", load: () => import("./blackjack/lab.js") },
  "/blackjack/progress": {
    game: "page.blackjack",
    label: "progress.nav",
    load: () => import("./progress/progress.js"),
  },
  "/blackjack/learn": { game: "page.blackjack", label: "page.learn", load: () => import("./blackjack/learn.js") },
  "/riichi/play": { game: "page.riichi", label: "page.play", load: () => import("./riichi/table/play.js") },
  "/riichi/friends": { game: "page.riichi", label: "friends.nav", load: () => import("./riichi/friends.js") },
  "/riichi/solo": { game: "page.riichi", label: "board.solo", load: () => import("./riichi/table/play.js") },
  "/riichi/rules": { game: "page.riichi", label: "page.rules", load: () => import("./riichi/rules.js") },
  "/riichi/analyse": { game: "page.riichi", label: "page.analyse", load: () => import("./riichi/analyse.js") },
  "/riichi/drill": { game: "page.riichi", label: "drill.nav", load: () => import("./drill/page.js") },
  "/riichi/review": { game: "page.riichi", label: "replay.nav", load: () => import("./riichi/review/page.js") },
  "/riichi/score": { game: "page.riichi", label: "calculator.nav", load: () => import("./riichi/score.js") },
  "/riichi/yaku": { game: "page.riichi", label: "riichi-setup.nav_yaku", load: () => import("./riichi/yaku.js") },
  "/riichi/progress": { game: "page.riichi", label: "progress.nav", load: () => import("./progress/progress.js") },
  "/riichi/learn": { game: "page.riichi", label: "page.learn", load: () => import("./riichi/learn.js") },
};
