/** Getting the game onto the device, and moving to a newer one between visits. */

import { showCover } from "./screen.js";

const FETCHING = "Getting the game onto this device. This happens only once.";
const RETRY_MS = 5000;
const workers = navigator.serviceWorker;

/** Download everything, carrying on after any break, and then open it. */
export async function install() {
  let trouble = "";
  showCover(FETCHING, { done: 0 });
  workers.onmessage = ({ data }) => {
    trouble = data.trouble ?? "";
    if (!trouble) showCover(FETCHING, { done: data.done });
  };
  while (!(await isInstalled())) {
    if (trouble === "QuotaExceededError") {
      const text = "This device has no room for the game, which takes about 60 MB. Make some room.";
      return showCover(text, { offer: "Try again" });
    }
    showCover("The download was cut off. It will carry on when the signal is back.");
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  location.reload();
}

async function isInstalled() {
  try {
    const { installing, waiting, active } = await workers.register("service-worker.js");
    const worker = active ?? waiting ?? installing;
    return worker !== null && (await settles(worker));
  } catch (error) {
    if (error instanceof TypeError) return false; // anything else is not for want of a signal
    throw error;
  }
}

/**
 * @param {ServiceWorker} worker
 * @returns {Promise<boolean>} Whether it has taken charge, and not failed.
 */
function settles(worker) {
  return new Promise((resolve) => {
    worker.onstatechange = () => {
      if (/^(activated|redundant)$/.test(worker.state)) resolve(worker.state === "activated");
    };
    worker.dispatchEvent(new Event("statechange"));
  });
}

/** Put a newer version in charge, if one has been downloaded. The page then starts again. */
export async function upgrade() {
  const waiting = (await workers.getRegistration())?.waiting;
  if (!waiting) return;
  workers.oncontrollerchange = () => location.reload();
  waiting.postMessage("take over");
  // A browser may put that off, and the old version is still whole meanwhile.
  await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
}

/** Download any newer version, for the next opening: now, and whenever there may be a signal. */
export function lookForUpdates() {
  const look = async () => (await workers.getRegistration())?.update().catch(() => {});
  addEventListener("online", look);
  document.addEventListener("visibilitychange", () => document.hidden || look());
  look();
}
