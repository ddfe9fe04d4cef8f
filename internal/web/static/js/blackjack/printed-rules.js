import { svg } from "../dom.js";
import { t } from "../words.js";
import { isDuel } from "./wording.js";

/** An arc about one centre far above the table, `drop` units down the drawing and `half` units to each side. */
function arc(/** @type {number} */ drop, /** @type {number} */ half) {
  const radius = 900 + drop;
  const y = Math.sqrt(radius ** 2 - half ** 2) - 900;
  return `M${320 - half} ${y}A${radius} ${radius} 0 0 0 ${320 + half} ${y}`;
}

/**
 * The three lines printed on the cloth: what wins, what the dealer must do, and a band for the table's own rule.
 * @param {import("./snapshot.js").View} view
 */
function lines(view) {
  const { preset, house, rules } = view;
  const dealer = t(`felt.print_soft17.${rules.soft17}`);
  const band = [
    rules.insurance === "true" && rules.natural !== "none" && t("felt.print_insurance"),
    rules.both_bust === "push" && t("felt.both_bust"),
    rules.charlie !== "0" && t("felt.print_charlie", { cards: rules.charlie }),
    rules.card_limit !== "0" && t("felt.print_limit", { cards: rules.card_limit }),
    rules.natural !== "none" && rules.natural_tie === "dealer" && t("felt.print_tie"),
  ].find(Boolean);
  const pays = !house && rules.natural !== "none";
  const title = pays ? t("felt.print_pays", { odds: rules.blackjack_pays }) : t("felt.print_closest");
  if (preset === "pocket") return { title };
  if (isDuel(view)) return { title, dealer: t("blackjack-company.print_duel"), band };
  return { title, dealer: preset === "duel" ? t("felt.print_duel") : dealer, band };
}

/** @param {import("./snapshot.js").View} view */
export function printedRules(view) {
  const { title, dealer, band } = lines(view);
  /** @type {(name: string, text: string, drop: number) => SVGElement[]} */
  const line = (name, text, drop) => [
    svg("path", { id: `print-${name}`, d: arc(drop, 316) }),
    svg("text", { class: `print-${name}` }, svg("textPath", { href: `#print-${name}`, startOffset: "50%" }, text)),
  ];
  return svg(
    "svg",
    { class: "print", viewBox: "0 6 640 130" },
    line("title", title, 56),
    dealer && line("dealer", dealer, 84),
    band && [svg("path", { class: "print-edge", d: arc(98, 290) + arc(132, 300) }), line("band", band, 121.5)],
  );
}
