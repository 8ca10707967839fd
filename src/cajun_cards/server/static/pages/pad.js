/** A score pad: printing it, and keeping up with it for those who follow. */

const POLL_MS = 1500;
const TIMEOUT_MS = 8000;

const pad = /** @type {HTMLElement} */ (document.getElementById("pad"));

async function follow() {
  if (!document.hidden) {
    const online = await catchUp().catch(() => false);
    document.getElementById("offline")?.toggleAttribute("hidden", online);
  }
  setTimeout(follow, POLL_MS);
}

async function catchUp() {
  const patience = new AbortController();
  const { signal } = patience;
  setTimeout(() => patience.abort(), TIMEOUT_MS);
  const response = await fetch(`${location.pathname}?seen=${pad.dataset.version}`, { signal });
  if (response.status !== 200) return response.ok;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const fresh = page.getElementById("pad");
  if (!fresh) return false;
  pad.dataset.version = fresh.dataset.version;
  pad.className = fresh.className;
  pad.replaceChildren(...fresh.children);
  return true;
}

pad.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && "print" in target.dataset) print();
});
if ("following" in pad.dataset) setTimeout(follow, POLL_MS);
