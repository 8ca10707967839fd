// The table's page: it connects the socket, the playback and the parts that draw.

/** @import { Frame } from "../../common/static/types/frames.js" */

import { loadArtwork } from "../../common/static/cards.js";
import { addActions } from "../../common/static/controls.js";
import { useGlossary } from "../../rules/static/terms.js";
import { paintActionBar } from "./action-bar.js";
import * as actions from "./actions.js";
import { paintBubbles } from "./bubbles.js";
import { paintReview } from "./coach.js";
import { paintConnection } from "./connection.js";
import { keepEndingReady } from "./daily.js";
import { listenForDrags } from "./drag.js";
import { paintFelt } from "./felt.js";
import { listenForKeys, paintHand } from "./hand.js";
import { followNewLink, paintFarLinkNews, showNewLink } from "./invite.js";
import { paintHouseRules } from "./lobby.js";
import { paintTalkTool } from "./menu.js";
import { paintReactions } from "./moments.js";
import { playOnlyCard } from "./only-card.js";
import { bringPortrait } from "./own-portrait.js";
import { paintPanel } from "./panel.js";
import { reportRested } from "./play-out.js";
import { doneWithResult, enqueue, holdStillUnderFinger } from "./playback.js";
import { preferences } from "./preferences.js";
import { connect, send } from "./requests.js";
import { paintResult } from "./result.js";
import { checkNudges, signal } from "./signals.js";
import { everyone, paintWith, redraw, state } from "./state.js";
import { paintStatusBar } from "./status-bar.js";
import { receiveTalk } from "./talk.js";
import { countHands } from "./tips.js";
import { keepAwake } from "./wake-lock.js";

const paintSize = () => document.body.classList.toggle("large", preferences.large);

function chooseGlossary() {
  const { setting, teams } = state.room;
  const names = everyone().map((one) => one.name);
  useGlossary(setting.rules, [...names, ...teams], redraw);
}

// The hand is painted before the felt, so that a played card leaves one before it joins the other.
// The felt measures itself, so all else that takes room comes before it.
paintWith(
  chooseGlossary,
  paintSize,
  paintConnection,
  paintStatusBar,
  paintTalkTool,
  paintHouseRules,
  paintActionBar,
  paintReactions,
  paintHand,
  paintResult,
  paintFelt,
  paintBubbles,
  paintPanel,
  paintFarLinkNews,
  paintReview,
  keepEndingReady,
  signal,
  keepAwake,
  playOnlyCard,
  reportRested,
  countHands,
);
document.addEventListener("connection", paintConnection);
addEventListener("resize", redraw);
holdStillUnderFinger();
listenForKeys();
listenForDrags();
addActions(actions);

/** @param {Frame} frame */
function onFrame(frame) {
  state.room = { ...state.room, ...frame.room };
  state.newest = frame.version;
  receiveTalk(frame.talk ?? [], frame.first);
  checkNudges();
  bringPortrait();
  if (state.room.you?.ready) doneWithResult();
  if (frame.first && state.room.you?.up) send({ do: "sit_down" });
  if (frame.game) enqueue(frame);
  // Computer players' moves come in a rush, and each is drawn in its turn.
  const isMove = frame.events?.length && !frame.talk && !frame.hand?.number;
  if (!isMove) redraw();
  if (frame.first) showNewLink();
}

loadArtwork().then(() => connect(onFrame, followNewLink));
