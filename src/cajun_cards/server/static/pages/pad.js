/** A score pad: printing it, and keeping up with it for those who follow. */

const ASK_EVERY = 1500;
const PATIENCE = 8000;

const pad = /** @type {HTMLElement} */ (document.getElementById("pad"));

async function follow() {
  if (!document.hidden) {
    const inTouch = await catchUp().catch(() => false);
    document.getElementById("line")?.toggleAttribute("hidden", inTouch);
  }
  setTimeout(follow, ASK_EVERY);
}

async function catchUp() {
  const signal = AbortSignal.timeout(PATIENCE);
  const response = await fetch(`${location.pathname}?seen=${pad.dataset.version}`, { signal });
  if (response.status !== 200) return response.ok;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const fresh = page.getElementById("pad");
  if (!fresh) return false;
  pad.dataset.version = fresh.dataset.version;
  pad.replaceChildren(...fresh.children);
  return true;
}

pad.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && "print" in target.dataset) print();
});
if ("following" in pad.dataset) setTimeout(follow, ASK_EVERY);
