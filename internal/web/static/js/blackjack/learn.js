import { post } from "../api.js";
import { h } from "../dom.js";
import { arrow, beside, howToPlay, plate, scene } from "../how-to-play.js";
import { number, t } from "../words.js";
import { adviceView } from "./advice.js";
import { hand, oddsLink, prose, stake } from "./learn-figures.js";
import { loadRuleBook } from "./rule-book.js";

/** @typedef {import("../dom.js").Child} Child */

/** @param {HTMLElement} root @param {import("../routes.js").Context} context */
export async function render(root, { url, signal }) {
  const [advice, { presets, grades }] = await Promise.all([
    post("/api/v1/blackjack/advise", { cards: "T,3", up: "6" }, { signal }),
    loadRuleBook(),
  ]);
  /** @type {[string, Child][]} */
  const chapters = [
    ["goal", goal()],
    ["values", values()],
    ["soft", softAndHard()],
    ["round", round()],
    ["actions", actions()],
    ["insurance", insurance()],
    ["payouts", payouts()],
    ["coach", coach(adviceView(advice, "hit"), grades)],
    ["house", houseGames(presets)],
  ];
  howToPlay(root, url, {
    heading: t("learn.heading"),
    lead: t("learn.lead"),
    chapters: chapters.map(([id, body]) => ({ id, title: t(`learn.title_${id}`), body })),
    onward: [
      { href: "/blackjack/play", label: t("learn.play") },
      { href: "/blackjack/analyse", label: t("learn.analyse") },
    ],
  });
}

const you = (/** @type {number} */ total) => `${t("blackjack.you")} · ${total}`;
const dealer = (/** @type {number} */ total) => `${t("blackjack.dealer")} · ${total}`;

function goal() {
  return beside(
    [prose(t("learn.goal")), prose(t("learn.goal_blackjack"))],
    scene(hand("Kh Qs", you(20)), hand("Td 8c", dealer(18)), hand("As Jd", t("blackjack.result.blackjack"))),
  );
}

function values() {
  return beside(
    prose(t("learn.values")),
    scene(hand("2c 5h 9s", "2–9"), hand("Th Jc Qd Ks", "10"), hand("Ah", t("learn.one_or_eleven"))),
  );
}

function softAndHard() {
  return beside(
    prose(t("learn.soft")),
    scene(
      hand("Ac 6d", t("blackjack.soft_total", { total: 17 })),
      arrow(),
      hand("Ac 6d 9s", t("blackjack.hard_total", { total: 16 })),
    ),
  );
}

function round() {
  const pictures = [
    scene(stake(50, number(50))),
    scene(hand("9h 3c", you(12)), hand("7s red", dealer(7))),
    scene(hand("9h 3c 7d", you(19))),
    scene(hand("7s 6h 4c", dealer(17))),
  ];
  const steps = pictures.map((picture, i) =>
    plate(picture, `${i + 1}. ${t(`learn.step_${i + 1}`)}`, prose(t(`learn.step_${i + 1}_text`))),
  );
  return h("ol", { class: "learn-plates" }, steps);
}

function actions() {
  /** Each action with a hand and an up card that call for it. @type {[string, string, number, string, number][]} */
  const cases = [
    ["hit", "8d 4s", 12, "9c", 9],
    ["stand", "Kc 4h", 14, "5d", 5],
    ["double", "6s 5h", 11, "6c", 6],
    ["split", "8h 8c", 16, "7d", 7],
    ["surrender", "Qd 6s", 16, "Kc", 10],
  ];
  const plates = cases.map(([action, cards, total, up, shown]) =>
    plate(
      scene(hand(cards, you(total)), hand(`${up} red`, dealer(shown))),
      t(`blackjack.action.${action}`),
      h("p", null, t(`blackjack.help.${action}`)),
      h("p", { class: "muted" }, t(`learn.when_${action}`)),
      oddsLink(cards, up),
    ),
  );
  return [prose(t("learn.actions")), h("ul", { class: "learn-plates learn-actions" }, plates)];
}

function insurance() {
  return beside(
    [prose(t("learn.insurance")), oddsLink("Th 9s", "Ad")],
    scene(hand("Ad red", t("blackjack.dealer")), stake(50, t("learn.bet")), stake(25, t("learn.title_insurance"))),
  );
}

function payouts() {
  const rows = Object.entries({ blackjack: 150, win: 100, push: 0, surrender: -50, lose: -100 }).map(([result, net]) =>
    h("tr", null, h("th", { scope: "row" }, t(`learn.paid_${result}`)), h("td", null, number(net, "+"))),
  );
  return beside(
    prose(t("learn.payouts")),
    h("table", { class: "learn-payouts" }, h("caption", null, t("learn.on_a_hundred")), h("tbody", null, rows)),
  );
}

/** @param {Node} advice @param {import("../protocol.js").Steps} grades */
function coach(advice, grades) {
  const example = scene(hand("Ts 3h", you(13)), hand("6d red", dealer(6)));
  return beside(
    [prose(t("learn.coach_value")), prose(t("learn.coach_cost", { ...grades })), prose(t("learn.coach_luck")), example],
    h("div", { class: "panel" }, advice),
  );
}

/** @param {{name: string, house: boolean}[]} presets */
function houseGames(presets) {
  const games = presets
    .filter(({ house }) => house)
    .map(({ name }) =>
      h(
        "li",
        null,
        h("a", { href: `/blackjack/play?rules=${name}` }, t(`blackjack.preset.${name}`)),
        h("span", null, t(`blackjack.about.${name}`)),
      ),
    );
  return [prose(t("learn.house")), h("ul", { class: "learn-house" }, games)];
}
