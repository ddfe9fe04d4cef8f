import { ApiError, get } from "../api.js";
import { fill, h } from "../dom.js";
import { icon } from "../icon.js";
import { navigate, setUrl } from "../router.js";
import { actionButton } from "../table/action-button.js";
import { bindKeys } from "../table/keys.js";
import { liveRegion } from "../table/live-region.js";
import { t } from "../words.js";
import { followGrading } from "./backlog.js";
import { Cursor } from "./cursor.js";
import { strideButtons } from "./strides.js";
import { summary } from "./summary.js";
import { costTimeline } from "./timeline.js";
import { dateText } from "./wording.js";

/** @import { Position, Stride } from "./cursor.js" */

/**
 * The review of the game in the address. Without a round it opens on the summary.
 * @template {import("./reviewer.js").Round} R
 * @param {HTMLElement} root
 * @param {import("../routes.js").Context} context
 * @param {import("./reviewer.js").Reviewer<R>} reviewer
 */
export async function showReview(root, { url, signal }, reviewer) {
  const { kind } = reviewer;
  const query = url.searchParams;
  const id = query.get("game") ?? "";
  const whole = (/** @type {string} */ name) => Math.max(Number.parseInt(query.get(name) ?? "", 10) || 0, 0);
  const path = `/api/v1/games/${encodeURIComponent(id)}`;
  /** @type {(wait: boolean) => Promise<import("../protocol.js").Timeline>} */
  const readLine = (wait) => get(`${path}?wait=${wait}`, { signal });
  /** @type {Cursor<R>} */
  const cursor = new Cursor(await readLine(false), (round) => get(`${path}/${kind}/${round}`, { signal }));
  await cursor.go({ round: whole("round") || cursor.line.rounds[0].number, event: whole("event") });
  let summing = !query.has("round") || query.get("view") === "summary";
  let revealed = query.get("reveal") === "true";

  const stage = reviewer.stage(cursor.line.game, cursor.replay, signal);
  const timeline = costTimeline(reviewer, jump);
  const strides = strideButtons(kind, take);
  const live = liveRegion();
  const body = h("div", { class: "coach-body", tabindex: 0, role: "group", "aria-label": t("felt.coach") });
  const where = h("h2");
  const warning = h("p", { class: "error", role: "alert" });
  const sums = tool("summary", "timeline", "S", () => look(!summing, revealed));
  const reveal = tool("reveal", "eye", "H", () => look(summing, !revealed));
  const retry = tool("retry", "undo", "T", () => {
    const offer = retryOffer();
    if ("href" in offer) navigate(offer.href);
  });
  const element = h(
    "div",
    { class: "review", "data-kind": kind },
    heading(cursor.line.game, reviewer),
    h("div", { class: "review-tools" }, sums.element, reveal.element, retry.element),
    h("div", { class: "review-table" }, stage.element),
    timeline.element,
    h("aside", { class: "panel coach" }, where, body),
    strides.element,
    warning,
    live.element,
  );

  /** From the summary, the first mistake may be the very step that is showing. @type {typeof cursor.toward} */
  const toward = (stride, way) => {
    const { round, event } = cursor.position;
    return cursor.toward(stride, way, { round, event: summing && way > 0 ? event - 1 : event });
  };

  function retryOffer() {
    const { round, event } = cursor.position;
    return stage.retry(cursor.replay, cursor.step, `${id}/${round}/${event}`);
  }

  /** Presses wait their turn, so that none is lost while a round is read. */
  let moves = Promise.resolve();

  /** @param {() => Position | undefined} target @param {boolean} stepping a step leaves no entry for Back */
  function move(target, stepping) {
    moves = moves.then(async () => {
      const position = target();
      if (!position || signal.aborted) return;
      const { round, step } = cursor;
      element.ariaBusy = "true";
      try {
        await cursor.go(position);
        signal.throwIfAborted();
        const replace = stepping && !summing;
        summing = false;
        draw(cursor.round === round && cursor.step === step + 1);
        record(replace);
      } catch (error) {
        if (error instanceof ApiError) fill(warning, error.message);
        else if (!signal.aborted) console.error(error);
      }
      element.ariaBusy = null;
    });
  }

  /** @param {Position} position */
  function jump(position) {
    move(() => position, false);
  }

  /** The summary covers its own step, which is therefore the next move. @param {Stride} stride @param {1 | -1} way */
  function take(stride, way) {
    move(() => (summing && stride === "move" && way > 0 ? cursor.position : toward(stride, way)), stride === "move");
  }

  /** @param {boolean} atSummary @param {boolean} atHidden */
  function look(atSummary, atHidden) {
    [summing, revealed] = [atSummary, atHidden];
    draw(false);
    record(true);
  }

  /** @param {boolean} replace */
  function record(replace) {
    const { round, event } = cursor.position;
    const address = new URLSearchParams({ game: id, round: String(round), event: String(event) });
    if (summing) address.set("view", "summary");
    if (revealed) address.set("reveal", "true");
    setUrl(`?${address}`, { replace });
  }

  /** Draws all that comes from the timeline. */
  function drawCosts() {
    timeline.draw(cursor.line, cursor.position);
    strides.draw(
      (stride, way) => toward(stride, way) ?? (summing && stride === "move" && way > 0),
      cursor.line.game.waiting > 0,
    );
    if (summing) fill(body, summary(cursor.line, reviewer, jump));
  }

  /** @param {boolean} moving */
  function draw(moving) {
    const { line, replay, round, step } = cursor;
    const name = reviewer.roundName(round, line.rounds.find(({ number }) => number === round)?.label ?? "").full;
    Object.assign(element.dataset, cursor.position, { view: summing ? "summary" : "move" });
    fill(warning);
    fill(
      where,
      summing ? t("replay.tool.summary") : [name, " ", h("small", null, `${step + 1} / ${replay.steps.length}`)],
    );
    stage.draw(replay, step, { revealed, moving });
    drawCosts();
    if (!summing) fill(body, stage.explain(replay, step));
    body.scrollTop = 0;
    sums.element.ariaPressed = String(summing);
    const secret = stage.whyNoReveal?.(replay) ?? "";
    reveal.block(secret);
    reveal.element.ariaPressed = String(revealed && !secret);
    const offer = retryOffer();
    retry.block("blocked" in offer ? offer.blocked : "");
    const said = [where, ...(summing ? [] : body.querySelectorAll(".coach-situation, .verdict, .advice-reason"))];
    live.announce(said.map((line) => line.textContent).join(" "));
  }

  root.append(element);
  draw(false);
  bindKeys(root, signal);
  if (cursor.line.game.waiting === 0) return;
  followGrading(readLine, (line) => {
    cursor.line = line;
    drawCosts();
  });
}

/**
 * @param {string} name
 * @param {Parameters<typeof icon>[0]} picture
 * @param {string} key
 * @param {() => void} onpress
 */
function tool(name, picture, key, onpress) {
  const button = actionButton(
    { action: name, label: t(`replay.tool.${name}`), help: t(`replay.tool_help.${name}`), key },
    onpress,
  );
  button.element.prepend(icon(picture));
  return button;
}

/** @param {import("../protocol.js").PastGame} game @param {import("./reviewer.js").Reviewer<any>} reviewer */
function heading(game, { kind, describe }) {
  const { title, detail } = describe(game);
  const back = t(`replay.history.${kind}`);
  return h(
    "div",
    { class: "review-heading" },
    h("a", { class: "button square", href: `/${kind}/review`, "aria-label": back, "data-tip": back }, icon("list")),
    h(
      "div",
      { class: "table-title" },
      h("h1", null, title),
      h("p", null, h("span", null, detail && h("span", { class: "table-summary" }, detail), dateText(game))),
    ),
  );
}
