// The top page. It keeps Python running while the site's own pages come and go in a frame.

/** @import { Trouble } from "./messages.js" */

import { hideSite, showSite } from "./frame.js";
import { leadToHomeScreen, welcome } from "./home-screen.js";
import { install, lookForUpdates, upgrade } from "./install.js";
import { showBanner, showCover, withdraw } from "./screen.js";
import { Site } from "./site.js";

const HOME = new URL(".", location.href).href;
const LOCK = `cajun ${HOME}`;
/** A page that is being reloaded holds the lock a moment longer. */
const LOCK_PATIENCE_MS = 1500;
const ELSEWHERE = "Cajun Cards is open in another tab or window.";

/** @type {Partial<Record<Trouble, string>>} Play goes on after these. */
const WARNINGS = {
  full: "This device is full, so that was not saved. Make some room, and try it again.",
  unsaved: "This device could not save that. Try it again.",
};
/** @type {Partial<Record<Trouble, string>>} */
const ENDINGS = {
  "no storage":
    "This browser will not let Cajun Cards keep your games. Allow this site to store data, or " +
    "open it in a window that is not private.",
  newer: "Your games are from a newer Cajun Cards. Go online, and open it again to update it.",
  broken: "Something went wrong, and Cajun Cards has stopped. Your games are saved.",
};

/** @type {Site | null} */
let site = null;

/** @param {Trouble} trouble */
function onTrouble(trouble) {
  const warning = WARNINGS[trouble];
  if (warning) return showBanner(warning);
  site?.stop();
  hideSite();
  if (trouble === "replaced") showCover(ELSEWHERE, { offer: "Play here", onTap: takeOver });
  else showCover(ENDINGS[trouble] ?? "", { offer: "Try again" });
}

/** It starts afresh, since the other tab may have moved on to a newer version. */
function takeOver() {
  navigator.locks.request(LOCK, { steal: true }, () => location.reload());
}

async function run() {
  showCover("Shuffling…");
  await upgrade();
  site = new Site(`${HOME}app`, onTrouble);
  site.addEventListener("saved", () => withdraw(Object.values(WARNINGS)));
  showSite(site);
  welcome();
  site.ready.then(lookForUpdates);
  await new Promise(() => {}); // the lock is held for as long as the page lives
}

async function start() {
  if (!navigator.serviceWorker.controller) return leadToHomeScreen().then(install);
  const signal = AbortSignal.timeout(LOCK_PATIENCE_MS);
  await navigator.locks.request(LOCK, { signal }, run);
}

addEventListener("pagehide", () => site?.stop());
window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
start().catch((error) => {
  if (/^(Abort|Timeout)Error$/.test(error.name)) return onTrouble("replaced");
  console.error(error);
  onTrouble(/^(Security|NotSupported)Error$/.test(error.name) ? "no storage" : "broken");
});
