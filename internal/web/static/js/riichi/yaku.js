import { howToPlay } from "../how-to-play.js";
import { setUrl } from "../router.js";
import { segmented } from "../segmented.js";
import { t } from "../words.js";
import { closedWorth, loadYaku, yakuCards } from "./yaku-card.js";

/** @import { YakuEntry } from "../protocol.js" */

/**
 * Every yaku by its worth. With ?show=open, only those that an open hand can have.
 * @param {HTMLElement} root
 * @param {import("../routes.js").Context} context
 */
export async function render(root, { url, signal }) {
  const { yaku } = await loadYaku(signal);
  const rank = (/** @type {YakuEntry} */ { bonus, yakuman, han }) => (bonus ? 200 : yakuman ? 100 : han);
  // The yaku of lucky circumstances follow those that a player can aim for.
  const luck = (/** @type {YakuEntry} */ { example }) => Number((example.flags ?? "riichi") !== "riichi");
  const ordered = yaku.toSorted((a, b) => rank(a) - rank(b) || luck(a) - luck(b));
  const groups = [...new Set(ordered.map(rank))].map((each) => ordered.filter((entry) => rank(entry) === each));
  const chapters = groups.map((entries) => {
    const [first] = entries;
    const id = first.bonus ? "dora" : first.yakuman ? "yakuman" : `han-${first.han}`;
    return { id, title: first.bonus ? t("riichi-learn.bonuses") : closedWorth(first), body: yakuCards(entries) };
  });

  const options = ["all", "open"].map((value) => ({ value, label: t(`riichi-learn.show_${value}`) }));
  const filter = segmented(t("riichi-learn.yaku_shown"), options, (value) => {
    root.dataset.yakuShown = value;
    setUrl(value === "open" ? "?show=open" : url.pathname, { replace: true });
  });
  root.dataset.yakuShown = url.searchParams.get("show") === "open" ? "open" : "all";
  filter.select(root.dataset.yakuShown);

  howToPlay(root, url, {
    heading: t("riichi-learn.yaku_heading"),
    lead: t("riichi-learn.yaku_lead"),
    controls: filter.element,
    chapters,
    onward: [
      { href: "/riichi/play", label: t("page.play") },
      { href: "/riichi/learn", label: t("page.learn") },
    ],
  });
}
