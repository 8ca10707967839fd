/** Invite, for a score pad or anything else that has no table around it. */

import { addActions } from "../table/controls.js";
import { byId, fill } from "../table/dom.js";
import { copyLink, shareLink } from "../table/link-box.js";
import { paintWith, state } from "../table/state.js";
import * as ways from "../table/ways-in.js";

const { chooseOrigin, chooseWay, showMoreOfWay, switchWay } = ways;

addActions({ chooseOrigin, chooseWay, copyLink, shareLink, showMoreOfWay, switchWay });
paintWith(() => {
  fill(byId("panel-body"), ...ways.waysIn(byId("panel-body").dataset.path ?? "/"));
  fill(byId("panel-notice"), state.notice?.text);
});
state.loaded = true;
ways.watchWays(() => true);
ways.lookAtWays();
