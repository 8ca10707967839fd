/** Invite, for a score pad or anything else that has no table around it. */

import { addActions } from "../../../site/common/static/controls.js";
import { byId, fill } from "../../../site/common/static/dom.js";
import { unrooted } from "../../../site/common/static/paths.js";
import { copyLink, shareLink } from "../../../site/table/static/link-box.js";
import { paintWith, state } from "../../../site/table/static/state.js";
import * as ways from "../../../site/table/static/ways-in.js";

const { chooseOrigin, chooseWay, showMoreOfWay, switchWay } = ways;

addActions({ chooseOrigin, chooseWay, copyLink, shareLink, showMoreOfWay, switchWay });
paintWith(() => {
  fill(byId("panel-body"), ...ways.waysIn(unrooted(byId("panel-body").dataset.path ?? "")));
  fill(byId("panel-notice"), state.notice?.text);
});
state.loaded = true;
ways.watchWays(() => true);
ways.lookAtWays();
