/**
 * The name of a pressed key: "H", "1", "Space", "Backspace". A Latin letter is taken as typed; on any other
 * layout, and under an input method, the key's place on the keyboard names it.
 * @param {KeyboardEvent} event
 */
function keyName({ key, code }) {
  if (/^[a-z\d]$/i.test(key)) return key.toUpperCase();
  return key === "Enter" ? "Space" : code.replace(/^(Key|Digit)/, "");
}

/**
 * Makes each key press the visible button under `root` whose `aria-keyshortcuts` names it, an enabled one
 * before a disabled one; Enter counts as Space.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function bindKeys(root, signal) {
  /** A menu keeps the focus after a pick with the pointer, but has no claim on Space then. @type {EventTarget | null} */
  let pointedMenu = null;
  document.addEventListener(
    "pointerdown",
    ({ target }) => {
      if (target instanceof HTMLSelectElement) pointedMenu = target;
    },
    { signal },
  );
  document.addEventListener(
    "focusout",
    ({ target }) => {
      if (target === pointedMenu) pointedMenu = null;
    },
    { signal },
  );

  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const name = keyName(event);
    const busy = name === "Space" ? "input, textarea, select, button, a" : "input, textarea";
    if (event.target instanceof Element && event.target !== pointedMenu && event.target.closest(busy)) return;
    const scope = root.querySelector("dialog[open]") ?? root;
    const buttons = [...scope.querySelectorAll("button")];
    const keyed = buttons.filter((each) => each.getAttribute("aria-keyshortcuts") === name && each.offsetParent);
    const button = keyed.find((each) => each.ariaDisabled !== "true") ?? keyed[0];
    if (!button) return;
    event.preventDefault();
    button.click();
  }
  document.addEventListener("keydown", press, { signal });

  // A clicked button must not keep the focus, or Space would press it again instead of its own button.
  document.addEventListener(
    "click",
    ({ detail }) => {
      const focused = document.activeElement;
      if (detail > 0 && focused instanceof HTMLButtonElement) focused.blur();
    },
    { signal },
  );
}
