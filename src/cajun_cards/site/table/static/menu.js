// The menu, and the things that it leads to.

/** @import { Child } from "../../common/static/dom.js" */

import { isAlone } from "../../common/static/alone.js";
import { leaveDialogs } from "../../common/static/back.js";
import { byId, h } from "../../common/static/dom.js";
import { rooted } from "../../common/static/paths.js";
import { confirm, openPanel, option } from "./panel.js";
import { send, sendWithVersion } from "./requests.js";
import { here, isHost, isSolo, levelName, mySeat, notify, state } from "./state.js";

export function showMenu() {
  openPanel("Menu", () => {
    const { setting, ownLevel } = state.room;
    const link = (/** @type {string} */ href, /** @type {string} */ label) =>
      h("a.button", { href }, label);
    const group = (/** @type {string} */ name, /** @type {Child[]} */ ...items) =>
      items.some(Boolean) && h("section.menu-group", {}, h("h3", {}, name), ...items);
    const help = group(
      "Help",
      link(`${here}/rules`, "How to play"),
      option("settings", "Settings", ["showSettings"]),
    );
    const home = link(rooted("/"), "Home");
    if (state.room.date) return [link(rooted("/daily"), "Today's deal"), help, home];
    const inGame = state.game.stage !== "lobby";
    return [
      group(
        "This game",
        inGame && isHost() && option("new game", "New game", ["showNewGame"]),
        inGame && mySeat() && option("undo", "Take back my move", ["takeBack"]),
      ),
      ownLevel
        ? group(
            `Playing on ${levelName(ownLevel)}`,
            link(rooted(`/play/${setting.game}`), "Level and rules"),
            !isAlone && link(rooted("/new"), "Invite the family"),
          )
        : group(
            "The table",
            option("players", "Players", ["showPlayers"]),
            !isAlone && option("invite", "Invite", ["showInvite"]),
          ),
      help,
      home,
    ];
  });
}

export function paintTalkTool() {
  byId("show-talk").hidden = isSolo();
}

export function showNewGame() {
  const isPlaying = state.game.stage === "playing";
  if (isPlaying && !isSolo()) return confirmStop();
  if (!isPlaying) return void sendWithVersion({ do: state.room.ownLevel ? "start" : "lobby" });
  openPanel("New game?", () => [
    h("p", {}, "This one is put away unfinished, and counts as neither a win nor a loss."),
    option("deal anew", "Deal a new game", ["newGame"], ".primary"),
    state.game.result && option("stop", "Stop the game, and score it", ["confirmStop"]),
  ]);
}

export async function newGame() {
  // The computer players may have played on beyond what is shown.
  const { stale } = await send({ do: "new_game", version: state.newest });
  if (stale) notify("The game moved on just then. Ask again.");
}

/** @param {boolean} out */
export async function sitOut(out) {
  if (!(await send({ do: "sit_out", out })).error)
    notify(`You will ${out ? "sit out" : "be dealt in"} next hand.`);
}

/** On a slow connection, a second tap comes before the first is answered. */
let takingBack = false;

export async function takeBack() {
  if (takingBack) return;
  const why = state.room.you?.noTakeBack;
  if (why) return notify(why);
  takingBack = true;
  // The bots may have played on beyond what is shown, and that is taken back too.
  const { stale } = await send({ do: "take_back", version: state.newest });
  takingBack = false;
  if (stale) notify("The game moved on just then. Ask again if you still need to.");
}

export function confirmStop() {
  if (!state.game.result) return notify("A game can be stopped between hands.");
  confirm("Stop the game?", state.room.setting.stopping, "Stop it", [
    "sendWithVersion",
    { do: "stop" },
  ]);
}

export function confirmLeave() {
  const playing = mySeat() && state.game.stage === "playing";
  const text = playing
    ? "A computer player will take your seat for the rest of this game. To step away and keep it, just close this page."
    : "You stay one of the family, and can sit down again any time.";
  const forGood = "You cannot come back to it, or to its book. To keep it, choose Home instead.";
  confirm("Leave the table?", isAlone ? forGood : text, "Leave", ["leave", isAlone]);
}

/** @param {boolean} forGood */
export async function leave(forGood) {
  await leaveDialogs();
  if (!(await send({ do: "leave", for_good: forGood })).error) location.assign(rooted("/"));
}
