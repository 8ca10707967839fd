// Giving a name, or saying that one has played here before.

/** @import { LostSeat } from "../../common/static/types/frames.js" */
/** @import { Prompt } from "./action-bar.js" */

import { button } from "../../common/static/controls.js";
import { byId, h } from "../../common/static/dom.js";
import { NAME, recall, remember } from "../../common/static/memory.js";
import { portraitChoices } from "./own-portrait.js";
import { closePanel, lineForm, openPanel, option } from "./panel.js";
import { send } from "./requests.js";
import { everyone, here, state } from "./state.js";

const rememberedName = recall(NAME);

/**
 * @param {string} name
 * @param {boolean} isNew Whether they have said that they are not the member of that name.
 */
async function joinAs(name, isNew) {
  const forNextGame = !state.room.you && state.game.stage === "over";
  const { error, namesake } = await send({ do: "join", name, new: isNew });
  if (namesake !== undefined) return askIfNamesake(name, namesake, error);
  if (error) return;
  remember(NAME, name.trim());
  closePanel();
  if (forNextGame) send({ do: "claim", seat: "next_game" });
}

export const join = (/** @type {string} */ name) => joinAs(name, false);
export const joinAsNew = (/** @type {string} */ name) => joinAs(name, true);

/**
 * @param {string} name
 * @param {number} member
 * @param {string} [question]
 */
function askIfNamesake(name, member, question) {
  const who = `${here.split("/").pop()}-${member}`;
  openPanel("Welcome back?", () => [
    h("p", {}, question),
    h(
      "form.pair",
      { method: "post", action: `${here}/return` },
      option("new", "No, I'm new", ["joinAsNew", name]),
      h("button.button.primary", { name: "who", value: who }, "Yes, that's me"),
    ),
  ]);
}

export const nameForm = () =>
  lineForm({ id: "name", label: "Your name", submit: "Join", value: rememberedName }, ["join"]);

export function askForName() {
  const value = state.room.you?.name;
  openPanel("Your name and picture", () => [
    lineForm({ id: "new-name", label: "Your name", submit: "Save", value }, ["join"]),
    portraitChoices(),
  ]);
}

const isAnyoneAway = () => everyone().some((one) => one.member !== null && !one.online);

/** For a visitor with no name: a way to say who they are, with no typing. */
export const returnButton = () =>
  isAnyoneAway() && h("a.button", { href: `${here}/return` }, "I've played here before");

export const dismissMore = () => byId("more").remove();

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
 * @param {LostSeat} lostSeat
 * @returns {Prompt}
 */
export function aboutLostSeat({ question, advice, yes, no }) {
  if (state.room.vote?.role === "asker") return { prompt: question };
  const actions = [
    carryOnButton(".quiet") || button("disown", no, { do: "reclaim", yes: false }, ".quiet"),
    yes && button("reclaim", yes, { do: "reclaim", yes: true }, ".primary"),
  ];
  return { prompt: question, advice, actions };
}
