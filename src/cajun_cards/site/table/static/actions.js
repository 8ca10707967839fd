// The page actions that a control at the table may name.

export {
  askForTableName,
  confirmLeavingForGood,
  confirmNewLink,
  confirmPassingOn,
  confirmRemoval,
  nameTable,
  showMember,
  showOurTable,
} from "./access.js";
export { confirmBid } from "./action-bar.js";
export { pinCall, showCall } from "./call.js";
export { askForHint, showMoreOfHint, showReview } from "./coach.js";
export { showTrouble } from "./connection.js";
export { showPlayedToday } from "./daily.js";
export { move, tapCard } from "./hand.js";
export { showLastTrick, showLog, showSheet } from "./history.js";
export { showInvite } from "./invite.js";
export { askForName, dismissMore, join, joinAsNew } from "./joining.js";
export { copyLink, shareLink } from "./link-box.js";
export { askForTeamName, nameTeam } from "./lobby.js";
export {
  confirmLeave,
  confirmStop,
  leave,
  newGame,
  showMenu,
  showNewGame,
  sitOut,
  takeBack,
} from "./menu.js";
export { react } from "./moments.js";
export { showMakeRoom } from "./next-game.js";
export { choosePortrait } from "./own-portrait.js";
export { closePanel } from "./panel.js";
export { send, sendWithVersion } from "./requests.js";
export { confirmHandOver, showPlayers, showSeat } from "./seat-panel.js";
export { changeSettings, showSettings } from "./settings.js";
export { say, showTalk } from "./talk.js";
export { showClaims } from "./watching.js";
export { chooseOrigin, chooseWay, showMoreOfWay, switchWay } from "./ways-in.js";
