/** @type {(storage: "localStorage" | "sessionStorage", key: string) => any} */
export function recall(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(storage: "localStorage" | "sessionStorage", key: string, value: unknown) => void} */
export function keep(storage, key, value) {
  try {
    window[storage].setItem(key, JSON.stringify(value));
  } catch {
    // A browser that refuses storage starts afresh on each visit.
  }
}
