// The table's page: it joins the line, the director and the painters together.

import { paintDock } from "./action-bar.js";
import { loadArtwork } from "./cards.js";
import { paintReview } from "./coach.js";
import { byId, fill, h } from "./dom.js";
import { paintFelt } from "./felt.js";
import { listenForKeys, paintHand } from "./hand.js";
import { showLastTrick, showLog, showSheet } from "./history.js";
import { paintHouse } from "./lobby.js";
import { showMenu } from "./menu.js";
import { paintPanel } from "./panel.js";
import { doneWithResult, enqueue, holdStillUnderFinger } from "./playback.js";
import { preferences } from "./preferences.js";
import { paintResult } from "./result.js";
import { feelNudges, signal } from "./signals.js";
import { connect } from "./socket.js";
import { paintWith, redraw, state } from "./state.js";
import { paintFacts } from "./status-bar.js";
import { hear, showTalk } from "./talk.js";

function paintLine() {
  const reload = h("a", { href: location.pathname }, "Reload");
  byId("line").hidden = state.connected;
  fill(
    byId("line"),
    ...(state.shutOut ? [state.shutOut, " ", reload] : ["Reconnecting… Your seat is safe."]),
  );
}

const paintSize = () => document.body.classList.toggle("large", preferences.large);

// The hand is painted before the felt, so that a played card leaves one before it joins the other.
paintWith(
  paintSize,
  paintLine,
  paintFacts,
  paintHouse,
  paintDock,
  paintHand,
  paintFelt,
  paintResult,
  paintPanel,
  paintReview,
  signal,
);
document.addEventListener("line", paintLine);
addEventListener("resize", redraw);
holdStillUnderFinger();
listenForKeys();

const tools = {
  menu: showMenu,
  last: showLastTrick,
  log: showLog,
  sheet: showSheet,
  talk: showTalk,
};
for (const [name, show] of Object.entries(tools)) {
  byId(`show-${name}`).addEventListener("click", () => state.loaded && show());
}

await loadArtwork();
connect((frame) => {
  state.room = { ...state.room, ...frame.room };
  state.newest = frame.version;
  hear(frame.talk ?? [], frame.first);
  feelNudges();
  if (state.room.you?.ready) doneWithResult();
  if (frame.game) enqueue(frame);
  redraw();
});
