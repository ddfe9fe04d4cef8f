// Work that newer work replaces, such as the answer to an edit.

/** Milliseconds without a key before typed text is tried, so that the "1" of "10" is not refused. */
const typingPause = 300;

/**
 * Keeps one piece of work alive at a time.
 * @param {AbortSignal} [leaving] aborts the work under way
 */
export function latestOnly(leaving) {
  let current = new AbortController();
  const abort = () => current.abort();
  leaving?.addEventListener("abort", abort);
  return {
    abort,
    /** Aborts the work under way, and returns the signal for the next. */
    next() {
      abort();
      current = new AbortController();
      return current.signal;
    },
  };
}

/** Waits long enough for another key to replace this edit. @returns {Promise<void>} */
export function pauseForTyping() {
  return new Promise((resume) => setTimeout(resume, typingPause));
}
