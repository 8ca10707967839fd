/** What the shell itself shows: a cover in place of the site, and a banner above it. */

const cover = /** @type {HTMLElement} */ (document.querySelector("#cover"));
const words = /** @type {HTMLElement} */ (cover.querySelector("#words"));
const bar = /** @type {HTMLProgressElement} */ (cover.querySelector("progress"));
const button = /** @type {HTMLButtonElement} */ (cover.querySelector("button"));
const working = /** @type {HTMLElement} */ (document.querySelector("#working"));
const banner = /** @type {HTMLElement} */ (document.querySelector("#banner"));

/**
 * @param {string} text
 * @param {{ done?: number, offer?: string, onTap?: () => void }} [more] `done` is from 0 to 1.
 */
export function showCover(text, { done, offer = "", onTap = () => location.reload() } = {}) {
  cover.hidden = false;
  if (words.textContent !== text) words.textContent = text;
  Object.assign(bar, { hidden: done === undefined, value: done ?? 0 });
  Object.assign(button, { hidden: !offer, textContent: offer, onclick: onTap });
}

export function hideCover() {
  cover.hidden = true;
}

/**
 * Show that something is on its way, until it comes.
 * @template T
 * @param {Promise<T>} coming
 */
export function whileWorking(coming) {
  working.hidden = !cover.hidden;
  return coming.finally(() => {
    working.hidden = true;
  });
}

/** @param {string[]} texts Take down the banner, if it says one of these. */
export function withdraw(texts) {
  banner.hidden ||= texts.includes(banner.firstElementChild?.textContent ?? "");
}

/**
 * @param {string} text It stays until it is tapped away.
 * @param {string} [aboutBackups] The words of a link to the page for backups.
 */
export function showBanner(text, aboutBackups = "") {
  const link = Object.assign(document.createElement("a"), { href: "#/device" });
  link.textContent = aboutBackups;
  banner.firstElementChild?.replaceChildren(text, ...(aboutBackups ? [" ", link] : []));
  banner.hidden = false;
}

banner.addEventListener("click", () => {
  banner.hidden = true;
});
