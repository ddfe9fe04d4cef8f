import { h } from "./dom.js";

const margin = 8;
const hoverDelay = 450;

const tip = h("div", { id: "tooltip", class: "tooltip", role: "tooltip", hidden: true });
/** @type {Element | null} */
let owner = null;
let timer = 0;

/**
 * Shows an element's `data-tip` beside it, within the window.
 * @param {Element} element
 */
function showTooltip(element) {
  hideTooltip();
  const text = element.getAttribute("data-tip");
  if (!text || !element.isConnected) return;
  owner = element;
  element.setAttribute("aria-describedby", tip.id);
  (element.closest("dialog") ?? document.body).append(tip);
  tip.textContent = text;
  tip.hidden = false;
  const box = element.getBoundingClientRect();
  const left = Math.min(box.left + (box.width - tip.offsetWidth) / 2, innerWidth - tip.offsetWidth - margin);
  const above = box.top - tip.offsetHeight - margin;
  tip.style.setProperty("translate", `${Math.max(margin, left)}px ${above < margin ? box.bottom + margin : above}px`);
}

/**
 * Changes an element's tooltip, closing the old one if it is showing.
 * @param {Element} element
 * @param {string} text
 */
export function setTooltip(element, text) {
  if (owner === element && tip.textContent !== text) hideTooltip();
  element.setAttribute("data-tip", text);
}

function hideTooltip() {
  clearTimeout(timer);
  owner?.removeAttribute("aria-describedby");
  owner = null;
  tip.hidden = true;
}

/** Gives every element with `data-tip` a tooltip on hover and focus. A term or a disabled control also shows it on a tap. */
export function startTooltips() {
  const tipped = (/** @type {Event} */ { target }) => (target instanceof Element ? target.closest("[data-tip]") : null);
  /** @type {Element | null} */
  let hovered = null;
  document.addEventListener("pointerover", (event) => {
    const element = tipped(event);
    if (event.pointerType === "touch" || element === hovered) return;
    hovered = element;
    hideTooltip();
    if (element) timer = setTimeout(() => showTooltip(element), element.matches(".term") ? 0 : hoverDelay);
  });
  document.addEventListener("focusin", (event) => {
    const element = tipped(event);
    // A dialog that has just opened is to be read, and a tip would cover it.
    if (element?.matches(":focus-visible:not([autofocus])")) showTooltip(element);
  });
  // Capturing sees a control as it was when pressed, before its own handler disables it.
  document.addEventListener(
    "click",
    (event) => {
      const element = tipped(event);
      if (element?.matches(".term, [aria-disabled=true]")) showTooltip(element);
      else hideTooltip();
    },
    true,
  );
  for (const type of ["focusout", "scroll", "keydown", "pagechange"])
    document.addEventListener(type, hideTooltip, true);
}
