// The ending of today's deal: the coach's part when it comes, its review, and the line to send.

import { byId } from "../../common/static/dom.js";
import { ASK_AGAIN, prepareEnding } from "./preparing.js";

const table = location.pathname.replace(/\/daily$/, "");

async function showCoached() {
  await prepareEnding(table);
  const asked = fetch(location.href).then((response) => response.text());
  const fresh = new DOMParser().parseFromString(await asked.catch(() => ""), "text/html");
  if (!fresh.title || fresh.querySelector("[data-waiting]")) setTimeout(showCoached, ASK_AGAIN);
  for (const part of fresh.querySelectorAll("[data-coached]"))
    byId(part.id).replaceChildren(...part.childNodes);
}

/** @param {number | null} hand A review of one opens on the decision that mattered most in it. */
async function review(hand) {
  const url = `${table}/record.json`;
  const response = await fetch(url).catch(() => null);
  if (!response?.ok) return location.assign(url); // that page says what is wrong
  const { openReview } = await import("../../review/static/main.js");
  await openReview(await response.blob(), { hand, seat: 0, atTable: false });
}

/** Over plain HTTP a browser offers neither sharing nor the clipboard, but only the old command. */
function sendLine() {
  const line = byId("line");
  const text = line.textContent ?? "";
  // compat: tested for here.
  if ("share" in navigator) return navigator.share({ text }).catch(() => {});
  getSelection()?.selectAllChildren(line);
  const copied = document.execCommand("copy");
  byId("copied").textContent = copied ? "Copied. Paste it in a text." : "Hold it down to copy it.";
}

if ("share" in navigator) byId("send-line").textContent = "Share this line";
byId("send-line").addEventListener("click", sendLine);
byId("turning").addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement) review(Number(target.dataset.hand) || null);
});
if (document.querySelector("[data-waiting]")) showCoached();
