// A question's page: fetching its verdict, and sending its link.

import { isAlone, noAnswer } from "../../common/static/alone.js";
import { copyFromField, linkField } from "../../common/static/copy-link.js";
import { byId, fill, h } from "../../common/static/dom.js";

/** The coach is busy or still loading, and says so. */
const ASK_AGAIN = 202;
const PAUSE_MS = 1500;

async function showVerdict() {
  const place = byId("verdict");
  const answer = await fetch(String(place.dataset.path)).catch(() => null);
  const html = answer?.ok && (await answer.text().catch(() => ""));
  if (!html) {
    const again = h("a.button", { href: "" }, "Try again");
    return fill(place, h("p.waiting", {}, noAnswer("The coach could not be reached.")), again);
  }
  const { body } = new DOMParser().parseFromString(html, "text/html");
  fill(place, ...body.children);
  if (answer.status === ASK_AGAIN) setTimeout(showVerdict, PAUSE_MS);
}

/** @param {string} name */
const preview = (name) =>
  document.querySelector(`[property="og:${name}"]`)?.getAttribute("content");

async function send() {
  // A pocket's link is its top page's address, of which no other phone can make a preview.
  if (isAlone) linkField().value = parent.location.href;
  byId("sending").hidden = false;
  const text = isAlone ? `${preview("title")} ${preview("description")}` : `${preview("title")}`;
  // compat: tested for here. Plain HTTP has no sharing, and neither do most computers.
  if (navigator.share) await navigator.share({ text, url: linkField().value }).catch(() => {});
  else byId("copied").textContent = await copyFromField();
}

document.getElementById("send")?.addEventListener("click", send);
showVerdict();
