import { language, t } from "../words.js";

/** Says when the next card falls due, or "" if none will. @param {import("../protocol.js").DrillDeck} deck */
export function nextDue({ next_due: due }) {
  if (!due) return "";
  const minutes = Math.max(1, Math.round((due - Date.now()) / 60_000));
  const relative = new Intl.RelativeTimeFormat(language());
  let when = relative.format(Math.round(minutes / 1440), "day");
  if (minutes < 60) when = relative.format(minutes, "minute");
  else if (minutes < 1440) when = relative.format(Math.round(minutes / 60), "hour");
  return t("drill.next_due", { when });
}

/** The heading and the words for a deck with nothing due. @param {import("../protocol.js").DrillDeck} deck */
export function restingDeck(deck) {
  if (deck.cards === 0) return { title: t("drill.no_cards"), text: t("drill.how_cards") };
  return { title: t("drill.none_due"), text: `${t("drill.cards", { n: deck.cards })} ${nextDue(deck)}` };
}
