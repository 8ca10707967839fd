/** What this browser remembers between visits. Private browsing may refuse, which is no fault. */

export const NAME = "cajun.name";

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
export function remember(key, text) {
  try {
    localStorage.setItem(key, text);
  } catch {
    // It will be asked for again next time.
  }
}
