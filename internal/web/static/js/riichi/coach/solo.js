import { h } from "../../dom.js";
import { icon } from "../../icon.js";
import { navigate, showPage } from "../../router.js";
import { segmented } from "../../segmented.js";
import { saveSetting } from "../../settings.js";
import { actionButton } from "../../table/action-button.js";
import { stored } from "../../table/coaching.js";
import { leaveSeat } from "../../table/seat.js";
import { t } from "../../words.js";

/** @import { Board } from "../table/table.js" */

const forms = ["solo", "solo-silent"];
const bases = ["tiles", "odds"];

/** What solo discards are graded by. */
export const soloBasis = () => stored("solo-basis", bases, "tiles");

/** A seed that is short enough to read out. */
export const freshSeed = () => String(1 + Math.floor(Math.random() * 999_999_999));

/** This page's address with some of its fields changed, which ends a retry. @param {Record<string, string>} changes */
export function addressWith(changes) {
  const url = new URL(location.href);
  url.searchParams.delete("retry");
  for (const [name, value] of Object.entries(changes)) url.searchParams.set(name, value);
  return url;
}

/** @param {string} action @param {() => void} press */
function role(action, press) {
  return { action, label: t(`table-coach.solo.${action}`), help: t(`table-coach.solo_help.${action}`), press };
}

/** @param {Board} board */
export const newDeal = (board) => role("new-deal", board.playAgain);

/** @param {Board} board */
export function sameDealButton(board) {
  const again = role("same-deal", () => {
    leaveSeat(board.request);
    showPage();
  });
  return actionButton({ ...again, key: "G" }, again.press).element;
}

/** Copies the address, which holds the deal. The button itself says so, since a result may cover the table. @param {Board} board */
export function linkButton(board) {
  const link = role("copy-link", async () => {
    const address = new URL(location.href);
    // Whoever gets the link reads it in their own language.
    address.searchParams.delete("lang");
    try {
      await navigator.clipboard.writeText(address.href);
    } catch {
      // Browsers keep the clipboard from pages served over plain HTTP to another machine.
      prompt(link.label, address.href);
      return;
    }
    const label = t("table-coach.copied");
    button.recast({ ...link, label });
    board.announce(label);
    setTimeout(() => button.recast(link), 2000);
  });
  const button = actionButton({ ...link, key: "L" }, link.press);
  return button.element;
}

/**
 * The form of the game, the basis of its grades, and the deal. On a phone they fold behind one button.
 * @param {Board} board
 * @param {() => void} onbasis
 */
export function soloTools(board, onbasis) {
  /** @type {(name: string, values: string[], chosen: string, onchange: (value: string) => void) => HTMLElement} */
  function choice(name, values, chosen, onchange) {
    const options = values.map((value) => ({
      value,
      label: t(`table-coach.solo.${value}`),
      tip: t(`table-coach.solo_help.${value}`),
    }));
    const row = segmented(t(`table-coach.solo.${name}`), options, onchange);
    row.select(chosen);
    return row.element;
  }

  const deal = newDeal(board);
  const tools = h(
    "div",
    { class: "solo-tools", id: "solo-tools", popover: "auto" },
    choice("form", forms, board.request.length, (length) => navigate(addressWith({ length }))),
    choice("basis", bases, soloBasis(), (basis) => {
      saveSetting("solo-basis", basis);
      onbasis();
    }),
    actionButton({ ...deal, key: "N" }, deal.press).element,
    sameDealButton(board),
    linkButton(board),
  );
  const name = t("table-coach.solo.tools");
  const opener = {
    type: "button",
    class: "button solo-opener",
    popovertarget: tools.id,
    "aria-label": name,
    "data-tip": name,
  };
  return { opener: h("button", opener, icon("menu")), element: tools };
}
