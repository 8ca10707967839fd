// The invite to this table.

import { leaveDialogs } from "../../common/static/back.js";
import { button } from "../../common/static/controls.js";
import { byId, fill, h } from "../../common/static/dom.js";
import { rooted, unrooted } from "../../common/static/paths.js";
import { isShowing, openPanel } from "./panel.js";
import { here, isFounder, memberName, state } from "./state.js";
import { farLinkNews, lookAtWays, watchWays, waysIn } from "./ways-in.js";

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
  const name = memberName(state.room.founder);
  return isFounder() ? "Open it in the Menu: Players, then Our table." : `${name} can open it.`;
}

/** @param {string} path The table's new address, or the page where this browser must wait. */
export async function followNewLink(path) {
  await leaveDialogs();
  location.replace(rooted(path) + (isFounder() && !/return$/.test(path) ? NEW_LINK : ""));
}

/** The founder has a new link to pass on. */
export function showNewLink() {
  if (location.hash !== NEW_LINK) return;
  history.replaceState(null, "", here);
  showInvite();
}
