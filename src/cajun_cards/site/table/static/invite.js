// Links to this table: the invite, and a player's own link for another device.

import { leaveDialogs } from "../../common/static/back.js";
import { button } from "../../common/static/controls.js";
import { byId, fill, h } from "../../common/static/dom.js";
import { rooted, unrooted } from "../../common/static/paths.js";
import { linkBox } from "./link-box.js";
import { isShowing, openPanel } from "./panel.js";
import { send } from "./requests.js";
import { here, isFounder, state } from "./state.js";
import { farLinkNews, likeliestOrigin, lookAtWays, watchWays, waysIn } from "./ways-in.js";

const NEW_LINK = "#invite";

function invitePanel() {
  return [
    state.room.closed && h("p", {}, h("b", {}, "This table is closed to newcomers. "), howToOpen()),
    ...waysIn(unrooted(here)),
  ];
}

export function showInvite() {
  openPanel(`Invite the family to ${state.room.setting.title}`, invitePanel);
  lookAtWays();
}

watchWays(() => isShowing(invitePanel));
if (byId("room").dataset.owner !== undefined) lookAtWays();

/** The owner is told if the far-away link breaks, until they have looked at it. */
export function paintFarLinkNews() {
  const news = farLinkNews();
  byId("far-link").hidden = !(news && state.connected);
  fill(byId("far-link"), h("span", {}, news), news && button("look", "Look", ["showInvite"]));
}

function howToOpen() {
  const { seats, watchers, founder } = state.room;
  const name = [...seats, ...watchers].find((one) => one.member === founder)?.name;
  return isFounder() ? "Open it in the Menu, under Who can come in." : `${name} can open it.`;
}

/** @param {string} path The table's new address. */
export async function followNewLink(path) {
  await leaveDialogs();
  location.replace(rooted(path) + (isFounder() ? NEW_LINK : ""));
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
  const origin = await likeliestOrigin();
  // After the #, a secret is never sent on in a request, so no log or link preview can hold it.
  const url = `${origin ? origin + unrooted(here) : location.origin + here}/move#${secret}`;
  openPanel("Move to another device", () => [
    h("p", {}, "Open this link on your other device, now or later. It works once."),
    h(
      "p",
      {},
      h("b", {}, "Keep it to yourself: "),
      "whoever opens it takes your seat and sees your cards.",
    ),
    !origin &&
      h(
        "p",
        {},
        "This table is open only to this computer, so the link works in its other browsers alone. Invite lets in other devices.",
      ),
    ...linkBox(url, false),
  ]);
}
