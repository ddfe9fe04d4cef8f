/** @typedef {ReturnType<typeof tableMotion>} Motion */

/**
 * Time and movement at a table. Reduced motion keeps the pauses, so that events can still be followed one by one;
 * an instant table has neither.
 * @param {boolean} instant
 * @param {() => boolean} [hurried] it is instant for now
 */
export function tableMotion(instant, hurried = () => false) {
  const reduced = matchMedia("(prefers-reduced-motion: reduce)");

  /**
   * @param {Element} element
   * @param {Keyframe[]} keyframes
   * @param {number} duration in milliseconds
   * @returns {Promise<unknown>} settles when the movement ends or is cancelled
   */
  async function animate(element, keyframes, duration) {
    if (instant || hurried() || reduced.matches) return;
    return element.animate(keyframes, { duration, easing: "cubic-bezier(.25, .7, .3, 1)" }).finished.catch(() => {});
  }

  /** @param {number} milliseconds */
  async function pause(milliseconds) {
    if (instant || hurried() || milliseconds <= 0) return;
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
  }

  return { animate, pause };
}

/**
 * The `translate` and `scale` that lay an element whose box is `own` over the box `other`.
 * @param {DOMRect} own
 * @param {DOMRect} other
 */
export function over(own, other) {
  const x = other.x + other.width / 2 - own.x - own.width / 2;
  const y = other.y + other.height / 2 - own.y - own.height / 2;
  return { translate: `${x}px ${y}px`, scale: String(own.width && other.width ? other.width / own.width : 1) };
}
