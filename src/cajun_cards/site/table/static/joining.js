// Giving a name, and saying whether a place at the table is one's own.

/** @import { Identity } from "../../common/static/types/frames.js" */
/** @import { Prompt } from "./action-bar.js" */

import { button } from "../../common/static/controls.js";
import { h } from "../../common/static/dom.js";
import { NAME, recall, remember } from "../../common/static/memory.js";
import { closePanel, lineForm, openPanel, option } from "./panel.js";
import { send } from "./requests.js";
import { notify, state } from "./state.js";

const rememberedName = recall(NAME);

/** Whether a name was given in order to play the next game, and no seat has been asked for yet. */
let forNextGame = false;

/** @param {string} name */
export async function join(name) {
  forNextGame = !state.room.you && state.game.stage === "over";
  if ((await send({ do: "join", name })).error) return;
  remember(NAME, name.trim());
  closePanel();
  claimNextGame();
  mentionNamesake(name);
}

/**
 * A messaging app's own browser often stays connected after its user has moved to another.
 * @param {string} typed
 */
function mentionNamesake(typed) {
  const { seats, you } = state.room;
  const same = ({ name = "" }) => name.toLowerCase() === typed.trim().toLowerCase();
  const other = seats.find((seat) => seat.online && seat.member !== you?.member && same(seat));
  if (other)
    notify(`${other.name} is already here. If that is you, close the other browser.`, "namesake");
}

export async function disown() {
  if (!(await send({ do: "reclaim", yes: false })).error) claimNextGame();
}

/** Someone who may have a seat already is first asked who they are. */
function claimNextGame() {
  if (!forNextGame || state.room.you?.identity) return;
  forNextGame = false;
  if (state.game.seat === null) send({ do: "claim", seat: "next_game" });
}

export const nameForm = () =>
  lineForm({ id: "name", label: "Your name", submit: "Join", value: rememberedName }, ["join"]);

export function askForName() {
  const value = state.room.you?.name;
  openPanel("Your name", () => [
    lineForm({ id: "new-name", label: "Your name", submit: "Save", value }, ["join"]),
  ]);
}

/** For a visitor with no name: a way to say who they were, with no typing. */
export function returnButton() {
  const [only, ...more] = state.room.away;
  if (!only) return null;
  if (more.length) return button("been here", "I've played here before", ["askWhoIsBack"]);
  return button(`come back ${only}`, `I'm ${only}`, ["comeBackAs", only]);
}

export function askWhoIsBack() {
  openPanel("Who are you?", () => [
    h(
      "div.options",
      {},
      ...state.room.away.map((name) => option(name, `I'm ${name}`, ["comeBackAs", name])),
    ),
    h("p", {}, "If your name is missing, close the table in the browser that you had before."),
  ]);
}

/** @param {string} name */
export async function comeBackAs(name) {
  await join(name);
  if (state.room.you?.identity?.yes) send({ do: "reclaim", yes: true });
}

/** How the browsers inside Facebook, Messenger and other apps name themselves. */
const IN_APP = /FBAN|FB_IAB|Instagram|Snapchat|; wv\)/;

/** For a visitor with no name. Each browser has its own cookies, and so its own seats. */
export function wayBack() {
  const away = state.room.seats.some(({ member, online }) => member !== null && !online);
  if (away) return "Had a seat here? You can have it back.";
  return IN_APP.test(navigator.userAgent)
    ? "This app may forget your seat. Its ⋯ menu can open your usual browser."
    : "";
}

/** @param {string} look */
export function carryOnButton(look) {
  const seat = state.room.carryOn;
  return seat !== null && button("carry on", "Carry on the game", { do: "claim", seat }, look);
}

/**
 * @param {Identity} identity
 * @returns {Prompt}
 */
export function whoAreYou({ question, advice, yes, no, ownerAsked }) {
  if (state.room.vote?.role === "asker") {
    const who = ownerAsked ? "the server's owner, or someone here," : "someone who knows you";
    return { prompt: question, advice: `Waiting for ${who} to tap Yes.` };
  }
  // In a paused game there is nothing to go on with, and saying no would close the way back.
  if (state.room.paused && !yes && !ownerAsked)
    return { prompt: question, advice: `${advice} ${state.room.waiting}` };
  const actions = [
    carryOnButton(".quiet") || button("disown", no, ["disown"], ".quiet"),
    yes && button("reclaim", yes, { do: "reclaim", yes: true }, ".primary"),
  ];
  return { prompt: question, advice, actions };
}
