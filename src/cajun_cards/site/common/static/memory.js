// What this browser remembers between visits. Safari clears localStorage after a week without one,
// so memory.py keeps a copy in cookies. Either may be refused, which is no fault.

import { isAlone } from "./alone.js";
import { rooted } from "./paths.js";

export const NAME = "cajun.name";

/** @param {string} key One with a path in it belongs to one page for a while, and is not copied. */
export const isLasting = (key) => /^cajun\.[a-z.-]+$/.test(key);

/** The copy. It is missing with no server, or if the script that sets it did not load. */
const copy = /** @type {{ remembered?: Record<string, string> }} */ (self).remembered;

/** @returns {Record<string, string>} */
function stored() {
  try {
    return { ...localStorage };
  } catch {
    return {};
  }
}

/** @param {string} key Starts with "cajun.". */
export const recall = (key) => stored()[key] ?? copy?.[key] ?? "";

/** All that is worth taking to another device. */
export const lasting = () => Object.entries(stored()).filter(([key]) => isLasting(key));

/** @param {string} prefix Of keys that are not copied. */
export const recallAll = (prefix) =>
  Object.entries(stored()).flatMap(([key, text]) => (key.startsWith(prefix) ? [text] : []));

/**
 * @param {string} key
 * @param {string} text
 * @returns {boolean} Whether localStorage took it, which is all that keeps a key with no copy.
 */
export function remember(key, text) {
  sendCopy(key, text);
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key One that is not copied. */
export function forget(key) {
  try {
    localStorage.removeItem(key);
  } catch {
    // With storage blocked, there is nothing to forget.
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
function sendCopy(key, text) {
  if (isAlone || !isLasting(key) || copy?.[key] === text) return;
  if (copy) copy[key] = text;
  const body = new URLSearchParams({ [key]: text });
  fetch(rooted("/memory"), { method: "POST", body, keepalive: true }).catch(() => {});
}

// The copy may be behind, or may never have been made.
for (const [key, text] of Object.entries(stored())) sendCopy(key, text);
