// The score calculator. Its address holds the route's own fields; without `win`, the hand's last tile won.

import { ApiError, post } from "../api.js";
import { h } from "../dom.js";
import { latestOnly, pauseForTyping } from "../latest.js";
import { setUrl } from "../router.js";
import { t } from "../words.js";
import { handEditor } from "./hand-editor.js";
import { meldField } from "./meld-field.js";
import { scoreHeading } from "./score-heading.js";
import { positionAt, scoreAddress, understood } from "./score-position.js";
import { scoreResults } from "./score-results.js";
import { rulesFold, situationPanel } from "./score-situation.js";
import { tileBox } from "./tile-box.js";
import { tileField } from "./tile-field.js";
import { handSize, joined, sorted, written } from "./tile-set.js";

/** @import { Position } from "./score-position.js" */

const mostIndicators = 5;

/** @param {string} text @param {AbortSignal} signal @returns {Promise<string[]>} in the order typed */
async function readTiles(text, signal) {
  return text.trim() ? (await post("/api/v1/riichi/read", { tiles: text }, { signal })).tiles : [];
}

/** @param {HTMLElement} root @param {import("../routes.js").Context} context */
export async function render(root, { url, signal }) {
  const position = positionAt(url);
  /** The concealed tiles, sorted; null while the hand's text cannot be read. @type {string[] | null} */
  let tiles = null;
  const edits = latestOnly(signal);
  /** Back steps through full hands: the address of a hand still being built is replaced by the next. */
  let replace = true;
  /** The tiles of the text field, in its order. Reading the same text again leaves the winning tile alone. */
  let order = "";

  const box = tileBox();
  const folded = position.hand !== "" && matchMedia("(max-width: 999px)").matches;
  // A random hand is no win, and the page has its own button to clear everything.
  const editor = handEditor(
    { onTiles: picked, onText: typed },
    { folded, box, submit: t("calculator.submit"), actions: false },
  );
  /** @param {"dora" | "ura"} name */
  function indicators(name) {
    const words = { label: t(`calculator.${name}`), help: t(`calculator.${name}_help`) };
    return tileField({ name, ...words, most: mostIndicators, box, onChange: () => changeField(name) });
  }
  const melds = meldField({ box, onChange: () => changeField("melds") });
  const fields = { melds, dora: indicators("dora"), ura: indicators("ura") };
  const [title, situation, rules] = [scoreHeading(), situationPanel(change), rulesFold(change)];
  const results = scoreResults(signal);

  const missing = () => handSize - 3 * box.melds() - (tiles?.length ?? 0);

  function showControls() {
    for (const control of [title, situation, rules]) control.show(position, tiles ?? []);
  }

  /**
   * Does the work for an edit, in place of any earlier edit's.
   * @param {(current: AbortSignal) => Promise<void>} work
   */
  async function begin(work) {
    const current = edits.next();
    try {
      await work(current);
    } catch (error) {
      if (current.aborted || signal.aborted) return;
      if (!(error instanceof ApiError)) throw error;
      const study = new URLSearchParams({ hand: position.hand, ...(position.melds && { melds: position.melds }) });
      results.refuse(error.message, error.code.endsWith("incomplete") ? `/riichi/analyse?${study}` : undefined);
    }
  }

  function record() {
    const short = missing() > 0;
    // The server takes `win` beside a hand one tile short as that tile, so an unfinished hand names none.
    setUrl(scoreAddress({ ...position, win: short ? "" : position.win }), { replace });
    replace = short && position.hand !== "";
  }

  /** @param {AbortSignal} current */
  async function answer(current) {
    showControls();
    if (tiles?.length === 0 && !position.melds) return results.welcome();
    const meldsRead = !position.melds || box.melds() > 0;
    if (tiles && meldsRead && missing() > 0) return results.unfinished(tiles, missing());
    // Text that could not be read still goes to the server, which says why.
    /** @type {import("../protocol.js").ScoreAnswer} */
    const sheet = await post(
      "/api/v1/riichi/score",
      { ...position, win: position.win || position.hand },
      { signal: current },
    );
    Object.assign(position, understood(sheet));
    showControls();
    results.score(sheet);
  }

  /** @param {Position} changes */
  function change(changes) {
    Object.assign(position, changes);
    record();
    return begin(answer);
  }

  /** @param {keyof typeof fields} name */
  function changeField(name) {
    return change({ [name]: fields[name].text() });
  }

  /** The tile added last is the winning one, until another is chosen. @param {string[]} next */
  function picked(next) {
    /** @param {string[]} among @param {string} tile */
    const copies = (among, tile) => among.filter((other) => other === tile).length;
    const added = next.find((tile) => copies(next, tile) > copies(tiles ?? [], tile));
    tiles = sorted(next);
    order = joined(tiles);
    return change({
      hand: written(tiles),
      win: added ?? (tiles.includes(position.win) ? position.win : (tiles.at(-1) ?? "")),
    });
  }

  /** @param {string[]} read in the order typed */
  function hold(read) {
    tiles = sorted(read);
    editor.showTiles(tiles);
    position.hand = written(tiles);
    if (joined(read) !== order) position.win = read.at(-1) ?? "";
    order = joined(read);
  }

  /** @param {string} text @param {unknown} error */
  function refuseText(text, error) {
    if (!(error instanceof ApiError)) throw error;
    tiles = null;
    order = "";
    Object.assign(position, { hand: text, win: "" });
    editor.refuse(error.message);
  }

  /** Text that is still being typed is tried after a pause, and never scolded. @param {string} text @param {boolean} finished */
  function typed(text, finished) {
    return begin(async (current) => {
      if (!finished) await pauseForTyping();
      current.throwIfAborted();
      try {
        hold(await readTiles(text, current));
      } catch (error) {
        if (!finished && error instanceof ApiError) {
          editor.showNote(error.message);
          return results.dim();
        }
        refuseText(text, error);
      }
      record();
      await answer(current);
    });
  }

  /** @param {AbortSignal} current */
  async function load(current) {
    const { hand, win } = position;
    editor.showText(hand);
    const others = Object.entries(fields).map(([name, field]) => field.read(position[name]));
    await Promise.all([...others, readTiles(hand, current).then(hold, (error) => refuseText(hand, error))]);
    if (win && tiles) {
      position.win = win;
      // A winning tile that cannot be read is left for the score's refusal to name.
      const named = await readTiles(win, current).catch(() => []);
      current.throwIfAborted();
      if (named.length === 1 && missing() === 1) {
        hold([...tiles, ...named]);
        editor.showText(order);
      }
      if (named.length === 1) position.win = named[0];
    }
    replace = missing() > 0 && hand !== "";
    await answer(current);
  }

  const rows = Object.values(fields).map((field) => field.element);
  const hand = h(
    "div",
    { class: "panel score-hand" },
    editor.element,
    h("div", { class: "score-fields" }, rows),
    rules.element,
  );
  const pieces = [title.element, hand, situation.element, results.bar, results.element, results.announcer];
  showControls();
  root.append(h("div", { class: "page score-page" }, pieces));
  await begin(load);
}
