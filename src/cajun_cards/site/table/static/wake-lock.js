// Keeps a seated player's screen on, where the browser allows: over HTTPS, and from iOS 16.4.

import { state } from "./state.js";

/** Milliseconds without a move or a tap, after which the table is taken to be forgotten. */
const FORGOTTEN = 10 * 60_000;

/** @type {Promise<{ released: boolean, release: () => unknown } | null>} */
let lock = Promise.resolve(null);
let lastVersion = 0;
let forgotten = false;
let timer = 0;

export function keepAwake() {
  if (state.version !== lastVersion) stir();
  lastVersion = state.version;
  // In turn, so that two are never held. The browser releases one whenever the page is hidden.
  lock = lock.then((held) => {
    const seated = state.loaded && state.game.seat !== null && !state.refusal;
    if (seated && !forgotten && !document.hidden)
      return held?.released === false ? held : request();
    held?.release();
    return null;
  });
}

// compat: it is undefined where it is not offered.
const request = () => navigator.wakeLock?.request("screen").catch(() => null) ?? null;

function stir() {
  forgotten = false;
  clearTimeout(timer);
  timer = setTimeout(() => {
    forgotten = true;
    keepAwake();
  }, FORGOTTEN);
}

// Safari may refuse until the player has tapped something.
for (const kind of ["click", "visibilitychange"]) {
  document.addEventListener(kind, () => {
    stir();
    keepAwake();
  });
}
