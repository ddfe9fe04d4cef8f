import { h } from "../dom.js";
import { arrow, beside, howToPlay, labelled, plate, proseWith } from "../how-to-play.js";
import { number, t } from "../words.js";
import { figure, mat, river, tiles } from "./learn-figures.js";
import { meldView } from "./meld-art.js";
import { windName, winds } from "./winds.js";
import { loadYaku, yakuCards } from "./yaku-card.js";

/** @import { HanPrice, YakuEntry } from "../protocol.js" */
/** @typedef {import("../dom.js").Child} Child */

const prose = proseWith((key) => t(`riichi-learn.term_${key}`));

/** A chapter's two paragraphs. @param {string} id */
const text = (id) => [prose(t(`riichi-learn.${id}`)), prose(t(`riichi-learn.${id}_more`))];

/** @param {HTMLElement} root @param {import("../routes.js").Context} context */
export async function render(root, { url, signal }) {
  const list = await loadYaku(signal);
  /** @type {Record<string, Child>} */
  const chapters = {
    tiles: theTiles(),
    hand: winningHand(),
    turn: turn(),
    calls: calls(),
    riichi: riichi(),
    yaku: firstYaku(list.yaku),
    dora: dora(),
    furiten: furiten(),
    defence: defence(),
    scoring: scoring(list.prices),
    game: game(),
  };
  howToPlay(root, url, {
    heading: t("riichi-learn.heading"),
    lead: t("riichi-learn.lead"),
    chapters: Object.entries(chapters).map(([id, body]) => ({ id, title: t(`riichi-learn.title_${id}`), body })),
    onward: [
      { href: "/riichi/play?lesson=first-hand", label: t("riichi-learn.first_hand") },
      { href: "/riichi/yaku", label: t("riichi-learn.all_yaku") },
    ],
  });
}

function theTiles() {
  const suits = [..."mps"].map((suit) => figure(`123456789${suit}`, t(`riichi-learn.suit_${suit}`)));
  const honours = [figure("1234z", t("riichi-learn.winds")), figure("567z", t("riichi-learn.dragons"))];
  return beside(text("tiles"), mat(10, ...suits, honours));
}

function winningHand() {
  const [run, triplet, pair] = [t("riichi-learn.run"), t("riichi-learn.triplet"), t("riichi-learn.pair")];
  const sets = [figure("234m", run), figure("567p", run), figure("789s", run), figure("777z", triplet)];
  return [text("hand"), mat(15.5, [...sets, figure("11p", pair)])];
}

function turn() {
  const pictures = {
    draw: [tiles("34p9s4z"), tiles("5*p")],
    discard: [tiles("345p9s"), arrow(), tiles("4*z")],
    win: [tiles("11p78s"), tiles("9*s")],
  };
  const steps = Object.entries(pictures).map(([step, picture], i) =>
    plate(mat(7, picture), `${i + 1}. ${t(`riichi-learn.step_${step}`)}`, prose(t(`riichi-learn.step_${step}_text`))),
  );
  return [prose(t("riichi-learn.turn")), h("ol", { class: "learn-plates learn-three" }, steps)];
}

function calls() {
  /** Each call, the tiles that it needs, and the meld that they make. @type {[string, string, string[]][]} */
  const cases = [
    ["chi", "46s", ["5s", "4s", "6s"]],
    ["pon", "77z", ["7z", "7z", "7z"]],
    ["kan", "222p", ["2p", "2p", "2p", "2p"]],
  ];
  const plates = cases.map(([kind, held, made]) =>
    plate(
      mat(9.2, [tiles(held), arrow(), meldView({ kind, tiles: made })]),
      t(`tiles.call_${kind}`),
      h("p", null, t(`riichi-learn.call_${kind}`)),
    ),
  );
  return [prose(t("riichi-learn.calls")), h("ul", { class: "learn-plates learn-three" }, plates)];
}

function riichi() {
  const ready = figure("234m11567p7*8*s777z", t("riichi-learn.tenpai"));
  return beside(
    text("riichi"),
    mat(13.4, ready, [figure("69s", t("riichi-learn.waits")), river(["43z9m1s2z8m", "9p2-s"], t("yaku.name.riichi"))]),
  );
}

/** @param {YakuEntry[]} yaku */
function firstYaku(yaku) {
  const first = ["riichi", "tanyao", "chun", "pinfu"].flatMap((name) => yaku.filter(({ id }) => id === name));
  const all = h("a", { href: "/riichi/yaku" }, t("riichi-learn.all_yaku"));
  return [prose(t("riichi-learn.yaku")), yakuCards(first), all];
}

function dora() {
  const pair = (/** @type {string} */ indicator, /** @type {string} */ next) =>
    h("div", null, figure(indicator, t("riichi-learn.indicator")), arrow(), figure(next, t("yaku.name.dora")));
  const reds = figure("0m0p0s", t("riichi-learn.red_fives"));
  return beside(text("dora"), mat(10, [pair("3p", "4*p"), pair("9s", "1*s")], reds));
}

function furiten() {
  const shape = [figure("45m", t("riichi-learn.your_shape")), arrow(), figure("3*6m", t("riichi-learn.waits"))];
  return beside(text("furiten"), mat(10, shape, river(["4z9p1s3*m6z8s"], t("riichi-learn.your_river"))));
}

function defence() {
  const choices = [
    figure("4p3z", t("riichi-learn.safe")),
    figure("17p", t("riichi-learn.safer")),
    figure("5m6s", t("riichi-learn.risky")),
  ];
  return beside(text("defence"), mat(10, river(["3z9m1s4*p5z2-m"], t("riichi-learn.their_river")), choices));
}

/** @param {HanPrice[]} prices */
function scoring(prices) {
  const rows = prices.map(({ han, limit, non_dealer, dealer }) =>
    h(
      "tr",
      null,
      h(
        "th",
        { scope: "row" },
        t("calculator.han_count", { n: han }),
        limit && h("span", { class: "muted" }, ` · ${t(`score.limit.${limit}`)}`),
      ),
      [non_dealer, dealer].map((points) => h("td", null, number(points))),
    ),
  );
  const titles = [t("riichi-learn.prices"), t("riichi-learn.non_dealer"), t("riichi-learn.dealer")];
  const head = titles.map((title) => h("th", { scope: "col" }, title));
  return beside(
    [text("scoring"), h("a", { href: "/riichi/score" }, t("riichi-learn.try_calculator"))],
    h("table", { class: "learn-payouts learn-prices" }, h("thead", null, h("tr", null, head)), h("tbody", null, rows)),
  );
}

function game() {
  const seats = winds.map((wind, i) => [
    i > 0 && arrow(),
    labelled(tiles(i === 0 ? "1*z" : `${i + 1}z`), i === 0 ? t("riichi-learn.dealer") : windName(wind)),
  ]);
  return beside(text("game"), mat(10, h("p", null, t("riichi-learn.order")), seats));
}
