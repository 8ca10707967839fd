// Links to this table: the invite, and a player's own link for another device.

import { leaveDialogs } from "./back.js";
import { button } from "./controls.js";
import { byId, h } from "./dom.js";
import { openPanel } from "./panel.js";
import { send } from "./socket.js";
import { here, isFounder, notify, state } from "./state.js";

const NEW_LINK = "#invite";

const invite = byId("room").dataset.invite ?? "";
const field = () => /** @type {HTMLInputElement} */ (byId("link"));

byId("panel").addEventListener("focusin", ({ target }) => target === field() && field().select());

export async function copyLink() {
  field().select();
  const copied = await navigator.clipboard?.writeText(field().value).then(
    () => true,
    () => false,
  );
  notify(copied || document.execCommand("copy") ? "Copied." : "Hold the link down to copy it.");
}

export function shareLink() {
  // compat: the button is offered only where there is sharing.
  navigator.share({ title: "Come play cards", url: field().value }).catch(() => {});
}

/**
 * A link, with ways to pass it on. Over plain HTTP a browser offers neither clipboard nor sharing.
 * @param {string} url
 * @param {boolean} [shareable]
 */
function linkBox(url, shareable = true) {
  const text = h(
    "a.button",
    { href: `sms:?&body=${encodeURIComponent(`Come play cards: ${url}`)}` },
    "Text it",
  );
  const pass =
    "share" in navigator
      ? button("share", "Share", ["shareLink"])
      : matchMedia("(pointer: coarse)").matches && text;
  return [
    h("input", { id: "link", type: "text", readonly: true, value: url, "aria-label": "Link" }),
    h("div.pair", {}, button("copy", "Copy the link", ["copyLink"], ".primary"), shareable && pass),
  ];
}

export function showInvite() {
  const notes = () =>
    /** @type {HTMLTemplateElement} */ (byId("invite")).content.cloneNode(true).childNodes;
  openPanel("Invite the family", () => [
    state.room.closed && h("p", {}, h("b", {}, "This table is closed to newcomers. "), howToOpen()),
    ...notes(),
    ...(invite ? linkBox(invite) : []),
  ]);
}

function howToOpen() {
  const { seats, watchers, founder } = state.room;
  const name = [...seats, ...watchers].find((one) => one.member === founder)?.name;
  return isFounder() ? "Open it in the Menu, under Who can come in." : `${name} can open it.`;
}

/** @param {string} path The table's new address. */
export async function followNewLink(path) {
  await leaveDialogs();
  location.replace(path + (isFounder() ? NEW_LINK : ""));
}

/** The founder has a new link to pass on. */
export function showNewLink() {
  if (location.hash !== NEW_LINK) return;
  history.replaceState(null, "", here);
  showInvite();
}

export async function showMoveLink() {
  const { secret } = await send({ do: "link" });
  if (!secret) return;
  // After the #, a secret is never sent on in a request, so no log or link preview can hold it.
  const url = `${invite || location.origin + here}/move#${secret}`;
  openPanel("Move to another device", () => [
    h("p", {}, "Open this link on your other device, now or later. It works once."),
    h(
      "p",
      {},
      h("b", {}, "Keep it to yourself: "),
      "whoever opens it takes your seat and sees your cards.",
    ),
    !invite &&
      h(
        "p",
        {},
        "This table is open only to this computer, so the link works in its other browsers alone.",
      ),
    ...linkBox(url, false),
  ]);
}
