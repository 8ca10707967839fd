/** The frame that shows the site's pages, and what they need of a browser but cannot get there. */

/** @import { Answer, Asked } from "./messages.js" */
/** @import { Site } from "./site.js" */

import { Previews } from "./previews.js";
import { hideCover, whileWorking } from "./screen.js";
import { socketsOf } from "./socket.js";

const frame = Object.assign(document.createElement("iframe"), { title: "Cajun Cards" });

/** @param {Site} site */
export function showSite(site) {
  const previews = new Previews(site);
  Object.assign(window, { HostSocket: socketsOf(site, previews) });
  navigator.serviceWorker.onmessage = async ({ data: { request }, ports: [port] }) => {
    if (!request || !frame.isConnected) return;
    const preview = await previews.answer(request).catch(() => null);
    port.postMessage(preview ?? (await answer(site, request)));
  };
  const followAddress = () =>
    frame.contentWindow?.location.replace(site.address + (location.hash.slice(1) || "/"));
  frame.hidden = true;
  document.body.append(frame);
  frame.onload = () => onPage(site);
  addEventListener("hashchange", followAddress);
  followAddress();
}

export function hideSite() {
  frame.remove();
}

/**
 * @param {Site} site
 * @param {Asked} request
 * @returns {Promise<Answer>}
 */
async function answer(site, request) {
  if (request.destination !== "iframe") return site.ask(request);
  const found = await whileWorking(site.ask(request));
  const name = new Headers(found.headers).get("Content-Disposition")?.match(/filename="(.*)"/);
  if (!name) return found;
  save(new File([found.body], name[1]));
  return { status: 204, headers: [], body: new ArrayBuffer(0) };
}

/**
 * Browsers go to the network for a download, past the service worker.
 * @param {File} file
 */
function save(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Site} site */
function onPage(site) {
  const page = frame.contentDocument;
  if (!page?.URL.startsWith(site.address)) return;
  const path = page.URL.slice(site.address.length);
  history.replaceState(null, "", path === "/" ? location.pathname : `#${path}`);
  document.title = page.title;
  hideCover();
  frame.hidden = false;
  frame.focus();
  for (const kind of ["click", "submit"])
    page.addEventListener(kind, ({ target }) => aim(/** @type {Element} */ (target), site), true);
}

/**
 * Keep the site's own links and forms in the frame, and all others out of it.
 * @param {Element} target
 * @param {Site} site
 */
function aim(target, site) {
  const way = target.closest("a[href], form");
  const to = way?.getAttribute(way.matches("a") ? "href" : "action") ?? "";
  const url = new URL(to, target.baseURI);
  if (!way || !url.protocol.startsWith("http")) return;
  way.setAttribute("target", url.href.startsWith(site.address) ? "_self" : "_blank");
  way.removeAttribute("download");
}
