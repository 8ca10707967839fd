/**
 * Keeping the games from being cleared. Safari deletes a site's storage after a week without a
 * visit, but not a Home Screen app's, which is separate.
 */

import { showBanner, showCover } from "./screen.js";

const { standalone } = /** @type {{ standalone?: boolean }} Only Safari has it. */ (navigator);
const HOW = navigator.maxTouchPoints
  ? "Tap Share, then Add to Home Screen, and open Cajun Cards from there."
  : "In the File menu choose Add to Dock, and open Cajun Cards from there.";
const WHY = "Safari erases your games if you stay away for a week.";
const READY = "Ready. Cajun Cards now plays with no signal.";
const WELCOMED = `cajun.welcomed ${location.pathname}`;

/** In Safari, ask her to move before there is anything to lose, or to download twice. */
export async function leadToHomeScreen() {
  if (standalone !== false || localStorage.getItem(WELCOMED)) return;
  await new Promise((resolve) =>
    showCover(`${HOW} Here, ${WHY}`, { offer: "Play here anyway", onTap: () => resolve(null) }),
  );
}

/** Ask the browser to keep the storage, and say what she should know at this opening. */
export function welcome() {
  const isFirst = !localStorage.getItem(WELCOMED);
  localStorage.setItem(WELCOMED, "yes");
  // Firefox asks her, so only once. The others decide by use, and may say yes later.
  if (isFirst || !navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.();
  if (isFirst && standalone) showBanner(READY, "Played in Safari? Bring your games.");
  else if (isFirst) showBanner(READY);
  else if (standalone === false) showBanner(`${WHY} ${HOW}`, "Take your games with you.");
}
