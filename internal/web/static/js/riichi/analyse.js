// The page that analyses a hand. Its address is ?hand=NOTATION, or ?picked=1m.2m.3m while
// the tiles picked so far are not a number that the server can analyse.
import { ApiError, post } from "../api.js";
import { fill, h } from "../dom.js";
import { setUrl } from "../router.js";
import { say, t } from "../words.js";
import { handAdviceView } from "./hand-advice.js";
import { handEditor } from "./hand-editor.js";
import { tileBack } from "./tile-art.js";
import { tileRow } from "./tile-row.js";
import { handSize, isTile, written } from "./tile-set.js";

/** @typedef {import("../protocol.js").DiscardAnswer} DiscardAnswer */

const typingPause = 300; // ms

const examples = {
  loose: "123456m229p1789s3z",
  tie: "34m40678p23789s11z",
  pairs: "2299m337p1188s456z",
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
  const folded = hand !== "" && matchMedia("(max-width: 959px)").matches;
  const editor = handEditor({ onTiles: picked, onText: typed }, { folded });

  /** Aborts the work for an edit once there is a newer one. */
  let edit = new AbortController();
  signal.addEventListener("abort", () => edit.abort());
  /** Back steps through full hands: the address of a hand still being built is replaced by the next. */
  let replace = true;

  function nextEdit() {
    edit.abort();
    edit = new AbortController();
    return edit.signal;
  }

  /** @param {Record<string, string>} position @param {number} size the tiles in it */
  function record(position, size) {
    const address = new URL(url.pathname, url);
    address.search = String(new URLSearchParams(position));
    setUrl(address, { replace });
    replace = size > 0 && size < handSize - 1;
  }

  /** @param {HTMLElement} view @param {string} [spoken] */
  function show(view, spoken = "") {
    // A shorter answer must not pull the page, and the tiles with it, from under the pointer.
    const visible = scrollY > 0 ? innerHeight - results.getBoundingClientRect().top : 0;
    results.style.setProperty("min-height", `${Math.max(visible, 0)}px`);
    results.classList.remove("stale");
    fill(results, view);
    announcer.textContent = spoken;
  }

  /**
   * @param {string} text
   * @param {AbortSignal} current
   * @returns {Promise<DiscardAnswer | ApiError | null>} null once the edit is out of date
   */
  async function ask(text, current) {
    try {
      return await post("/api/v1/riichi/discard", { hand: text }, { signal: current });
    } catch (error) {
      if (current.aborted) return null;
      if (error instanceof ApiError) return error;
      throw error;
    }
  }

  /** @param {DiscardAnswer} answer */
  function advise(answer) {
    record({ hand: answer.hand }, answer.tiles.length);
    show(handAdviceView(answer), say(answer.reason));
  }

  /** @param {string[]} tiles */
  async function picked(tiles) {
    const current = nextEdit();
    if (tiles.length % 3 === 0) {
      record(tiles.length ? { picked: tiles.join(".") } : {}, tiles.length);
      return tiles.length ? show(keepGoing(tiles), t("hand-study.keep_going", { n: tiles.length })) : show(welcome());
    }
    const answer = await ask(written(tiles), current);
    if (answer instanceof ApiError) {
      show(guide(tileBack(), t("hand-study.unread"), answer.message), answer.message);
    } else if (answer) {
      advise(answer);
    }
  }

  /** Text that is still being typed is tried after a pause, and never scolded. @param {string} text @param {boolean} finished */
  async function typed(text, finished) {
    if (text.trim() === "") {
      editor.showTiles([]);
      return picked([]);
    }
    const current = nextEdit();
    if (!finished) await new Promise((resume) => setTimeout(resume, typingPause));
    const answer = await ask(text, current);
    if (!answer) return;
    if (!(answer instanceof ApiError)) {
      editor.showTiles(answer.tiles);
      advise(answer);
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
    h("div", { class: "panel" }, title, editor.element),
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
