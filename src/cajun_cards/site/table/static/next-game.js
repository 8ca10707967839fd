// After a game: playing again, and making room for those who are left out.

/** @import { Prompt } from "./action-bar.js" */

import { button } from "../../common/static/controls.js";
import { h, listed, sentences } from "../../common/static/dom.js";
import { wayBack } from "./joining.js";
import { openPanel, option } from "./panel.js";
import { currentStanding } from "./standing.js";
import { here, isAwaited, isHost, levelName, mySeat, state } from "./state.js";
import { claimButton, ownTableLink } from "./watching.js";

/**
 * @param {string} verdict
 * @returns {Prompt}
 */
export function afterGame(verdict) {
  const { you, waiting, awaited } = state.room;
  const asked = isAwaited() && "Others want to play again, and are waiting for you.";
  if (!you)
    return {
      prompt: verdict,
      advice: sentences("Type your name to join the next game.", wayBack()),
    };
  if (state.room.date) {
    const onward = h("a.button.primary.big", { href: `${here}/daily` }, "See how you did");
    return { prompt: verdict, actions: [onward] };
  }
  if (isHost() && state.room.ownLevel) return afterOwnGame(verdict);
  if (isHost()) {
    const change = button(
      "lobby",
      "Change seats or game",
      ["sendWithVersion", { do: "lobby" }],
      ".quiet",
    );
    const again = button("start", "Play again", ["sendWithVersion", { do: "start" }], ".primary");
    const advice =
      you.claimText ||
      asked ||
      (awaited.length > 0 && waiting) ||
      state.game.result?.lines.join(" ");
    return { prompt: verdict, advice, actions: [change, again] };
  }
  const actions = mySeat() ? [agreeButton("Play again")] : [claimButton(), ownTableLink()];
  return { prompt: verdict, advice: asked || sentences(you.claimText, waiting), actions };
}

/**
 * @param {string} verdict
 * @returns {Prompt}
 */
function afterOwnGame(verdict) {
  const { offer: level, streak } = currentStanding() ?? {};
  const again = button("start", "Play again", ["sendWithVersion", { do: "start" }], ".primary.big");
  if (!level) return { prompt: verdict, actions: [again] };
  const name = levelName(level);
  const advice = streak ? `${streak} in a row! Ready for ${name}?` : `A rough run. Try ${name}?`;
  const other = button(
    "level",
    `Try ${name}`,
    ["sendWithVersion", { do: "new_game", level }],
    ".quiet",
  );
  return { prompt: verdict, advice, actions: [other, again] };
}

/**
 * A player's word for the next game and, once that is given, a nudge for someone slower.
 * @param {string} label
 */
export function agreeButton(label) {
  const { you, awaited, seats } = state.room;
  if (!you?.mayAgree) return null;
  if (!you.ready) return button("ready", label, ["sendWithVersion", { do: "ready" }], ".primary");
  const at = awaited.find((seat) => seats[seat].online);
  if (at === undefined) return null;
  return button(`nudge ${at}`, `Nudge ${seats[at].name}`, { do: "nudge", seat: at });
}

function whoIsLeftOut() {
  const [first, ...more] = state.room.leftOut;
  const names = more.length > 1 ? [first, `${more.length} more`] : [first, ...more];
  return `${listed(names)} ${more.length ? "are" : "is"} waiting for a seat.`;
}

function waysToMakeRoom() {
  const { leftOut, roomier } = state.room;
  if (!leftOut.length || state.game.stage === "playing") return [];
  const change = isHost() && roomier;
  return [
    mySeat() && option("rotate", `Give my seat to ${leftOut[0]}`, { do: "rotate" }),
    change &&
      h("a.button", { href: `${here}/setup?preset=${change.preset}` }, `Switch to ${change.title}`),
  ].filter(Boolean);
}

/** Shown to those who can do something about it. */
export function leftOutBanner() {
  if (!waysToMakeRoom().length) return [];
  return [h("p", {}, whoIsLeftOut()), button("make room", "Make room", ["showMakeRoom"])];
}

export function showMakeRoom() {
  openPanel("Make room", () => {
    const ways = waysToMakeRoom();
    if (!ways.length) return [h("p", {}, "There is nothing for you to do just now.")];
    const line = mySeat() && "If you give yours, you watch and join the line.";
    return [h("p", {}, sentences(whoIsLeftOut(), line)), h("div.options", {}, ...ways)];
  });
}
