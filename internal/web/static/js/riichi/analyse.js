// The page that analyses a hand. Its address is ?hand=NOTATION, or ?picked=1m.2m.3m while
// the tiles picked so far are not a number that the server can analyse, and then the situation's fields.
// After a step, &drew= names the tile that was drawn.

import { ApiError, post } from "../api.js";
import { fill, h } from "../dom.js";
import { latestOnly, pauseForTyping } from "../latest.js";
import { setUrl } from "../router.js";
import { say, t } from "../words.js";
import { handAdviceView, setsLeftOut } from "./hand-advice.js";
import { handEditor } from "./hand-editor.js";
import { situationForm } from "./situation.js";
import { tileBack } from "./tile-art.js";
import { tileBox } from "./tile-box.js";
import { tileRow } from "./tile-row.js";
import { handSize, isTile, written } from "./tile-set.js";

/** @typedef {import("../protocol.js").DiscardAnswer} DiscardAnswer */

const examples = {
  loose: "123456m229p1789s3z",
  tie: "34m40678p23789s11z",
  pairs: "2299m337p1188s456z",
  open: "34m4067p22789s&melds=pon:777z&dora=1s",
  gates: "1112345678999p",
  orphans: "159m19p19s1234677z",
};

function exampleLinks() {
  const links = Object.entries(examples).map(([name, hand]) =>
    h("li", null, h("a", { href: `?hand=${hand}` }, t(`hand-study.example_${name}`))),
  );
  const title = t("hand-study.examples");
  return h("nav", { class: "hand-examples", "aria-label": title }, h("h2", null, title), h("ul", null, links));
}

/** What stands where the answer will be. @param {Element} picture @param {string} title @param {string} text */
function guide(picture, title, text) {
  return h("section", { class: "hand-guide" }, picture, h("h2", null, title), h("p", null, text));
}

/** @param {DiscardAnswer} answer @param {Record<string, string>} situation @param {string} drew */
function scoreAddress({ hand, tiles }, { melds, dora, seat, round }, drew) {
  const win = tiles.includes(drew) ? drew : tiles[tiles.length - 1];
  const fields = Object.entries({ hand, win, by: "tsumo", melds, dora, seat, round }).filter(([, value]) => value);
  return `/riichi/score?${new URLSearchParams(fields)}`;
}

function welcome() {
  return guide(tileRow(["1m", "1p", "1s", "6z", "7z"]), t("hand-study.welcome"), t("hand-study.welcome_help"));
}

/** @param {string[]} tiles */
function keepGoing(tiles) {
  const picture = tileRow(tiles.slice(-3));
  picture.append(tileBack());
  return guide(picture, t("hand-study.keep_going", { n: tiles.length }), t("hand-study.keep_going_help"));
}

/** @param {HTMLElement} root @param {import("../routes.js").Context} context */
export async function render(root, { url, signal }) {
  const hand = url.searchParams.get("hand") ?? "";
  const results = h("div", { class: "hand-results" });
  const announcer = h("p", { class: "visually-hidden", role: "status" });
  const box = tileBox();
  const situation = situationForm(url.searchParams, box, reconsider);
  await situation.load();
  if (signal.aborted) return;
  // One of the palette and the situation is open beside an answer, and neither above one.
  const narrow = hand !== "" && matchMedia("(max-width: 959px)").matches;
  const situated = Object.keys(situation.values()).length > 0;
  situation.element.open = situated && !narrow;
  const editor = handEditor({ onTiles: picked, onText: typed }, { folded: narrow || situated, box });
  for (const fold of [situation.element, editor.element.querySelector("details")]) fold?.setAttribute("name", "fold");
  let drew = url.searchParams.get("drew") ?? "";

  const edits = latestOnly(signal);
  /** Back steps through full hands: the address of a hand still being built is replaced by the next. */
  let replace = true;
  let stepped = false;

  /** @param {Record<string, string>} position @param {number} size the tiles in it */
  function record(position, size) {
    const address = new URL(url.pathname, url);
    address.search = String(new URLSearchParams({ ...position, ...situation.values() }));
    setUrl(address, { replace });
    replace = size > 0 && size + 3 * box.melds() < handSize - 1;
  }

  /** @param {HTMLElement} view @param {string} [spoken] */
  function show(view, spoken = "") {
    // A shorter answer must not pull the page, and the tiles with it, from under the pointer.
    const visible = scrollY > 0 ? innerHeight - results.getBoundingClientRect().top : 0;
    results.style.setProperty("min-height", `${Math.max(visible, 0)}px`);
    results.classList.remove("stale");
    results.inert = false;
    fill(results, view);
    announcer.textContent = spoken;
  }

  /**
   * @param {string} text
   * @param {AbortSignal} current
   * @param {string} [draws] for the odds, which take longer
   * @returns {Promise<DiscardAnswer | ApiError | null>} null once the edit is out of date
   */
  async function ask(text, current, draws = "") {
    const query = { ...situation.values(), hand: text, draws, upgrades: String(!draws) };
    try {
      return await post("/api/v1/riichi/discard", query, { signal: current });
    } catch (error) {
      if (current.aborted) return null;
      if (error instanceof ApiError) return error;
      throw error;
    }
  }

  /** Shows an answer at once, and then fills in its odds. @param {DiscardAnswer} answer @param {AbortSignal} current */
  async function advise(answer, current) {
    if (!answer.tiles.includes(drew)) drew = "";
    record({ hand: answer.hand, ...(drew && { drew }) }, answer.tiles.length);
    const whole = setsLeftOut(answer) === 0;
    const odds = whole && situation.draws() !== "0";
    const view = handAdviceView(answer, {
      odds,
      scoreLink: whole && answer.shanten < 0 ? scoreAddress(answer, situation.values(), drew) : null,
      stepper: { step: (discard, draw) => step(answer, discard, draw), obstacle: (tile) => box.lacks([tile]) },
    });
    show(view.element, say(answer.reason));
    if (stepped) showStep();
    const withOdds = odds && (await ask(answer.hand, current, situation.draws()));
    if (withOdds instanceof ApiError) view.refuseOdds(withOdds.message);
    else if (withOdds) view.showOdds(withOdds);
  }

  /** @param {DiscardAnswer} from @param {string | null} discard @param {string} draw */
  function step({ tiles }, discard, draw) {
    // A second press on the old answer must not count its discard twice.
    results.inert = true;
    stepped = true;
    replace = false;
    drew = draw;
    situation.step(discard);
    editor.choose([...(discard ? tiles.toSpliced(tiles.indexOf(discard), 1) : tiles), draw]);
  }

  /** Brings the hand back into view, since the row that was pressed has gone. */
  function showStep() {
    stepped = false;
    results.querySelector("h2")?.focus({ preventScroll: true });
    if (results.getBoundingClientRect().top < 0) results.scrollIntoView();
    [...results.querySelectorAll(`.hand-blocks .tile-row > [data-tile="${drew}"]`)].at(-1)?.classList.add("drawn");
  }

  /** Asks again once the situation has changed. */
  function reconsider() {
    const tiles = editor.tiles();
    return tiles.length > 0 ? picked(tiles) : typed(editor.text(), true);
  }

  /** @param {string[]} tiles */
  async function picked(tiles) {
    const current = edits.next();
    const n = tiles.length;
    const lacking = box.melds() > 0 ? handSize - 1 - 3 * box.melds() - n : 0;
    if (n % 3 === 0 || lacking > 0) {
      record(n ? { picked: tiles.join(".") } : {}, n);
      if (n === 0) return show(welcome());
      if (lacking > 0)
        return show(guide(tileBack(), t("hand-study.lacking", { n: lacking }), t("hand-study.lacking_help")));
      return show(keepGoing(tiles), t("hand-study.keep_going", { n }));
    }
    const answer = await ask(written(tiles), current);
    if (answer instanceof ApiError) {
      record({ picked: tiles.join(".") }, 1);
      show(guide(tileBack(), t("hand-study.unread"), answer.message), answer.message);
    } else if (answer) {
      advise(answer, current);
    }
  }

  /** Text that is still being typed is tried after a pause, and never scolded. @param {string} text @param {boolean} finished */
  async function typed(text, finished) {
    if (text.trim() === "") {
      editor.showTiles([]);
      return picked([]);
    }
    const current = edits.next();
    if (!finished) await pauseForTyping();
    const answer = await ask(text, current);
    if (!answer) return;
    if (!(answer instanceof ApiError)) {
      editor.showTiles(answer.tiles);
      advise(answer, current);
    } else if (finished) {
      editor.refuse(answer.message);
      record({ hand: text }, 1);
      show(guide(tileBack(), t("hand-study.unread"), t("tiles.notation_help")));
    } else {
      editor.showNote(answer.message);
      results.classList.add("stale");
    }
  }

  const title = h("h1", null, t("hand-study.title"));
  const controls = h(
    "div",
    { class: "hand-controls" },
    h("div", { class: "panel" }, title, editor.element, situation.element),
    exampleLinks(),
  );
  root.append(h("div", { class: "page hand-study" }, controls, results, announcer));
  if (hand) {
    editor.showText(hand);
    await typed(hand, true);
  } else {
    editor.choose((url.searchParams.get("picked") ?? "").split(".").filter(isTile).slice(0, handSize));
  }
}
