/**
 * Makes rows of buttons a single tab stop, within which the arrow keys, Home and End move.
 * @param {HTMLButtonElement[][]} rows
 */
export function arrowKeys(rows) {
  const buttons = rows.flat();
  /** @param {HTMLButtonElement} stop */
  const stopAt = (stop) => {
    for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  };
  stopAt(buttons[0]);
  rows.forEach((row, y) => {
    row.forEach((button, x) => {
      const place = buttons.indexOf(button);
      /** @param {HTMLButtonElement[] | undefined} other */
      const across = (other) => other?.[Math.min(x, other.length - 1)];
      /** @type {Record<string, HTMLButtonElement | undefined>} */
      const targets = {
        ArrowLeft: buttons[place - 1],
        ArrowRight: buttons[place + 1],
        ArrowUp: across(rows[y - 1]),
        ArrowDown: across(rows[y + 1]),
        Home: row[0],
        End: row.at(-1),
      };
      button.addEventListener("focus", () => stopAt(button));
      button.addEventListener("keydown", (event) => {
        if (!Object.hasOwn(targets, event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        targets[event.key]?.focus();
      });
    });
  });
}
