// Before a game: names, the rules in force, games won, and starting.

/** @import { NameTeam } from "../types/requests.js" */
/** @import { Prompt } from "./action-bar.js" */

import { NAME, recall, remember } from "../memory.js";
import { hintsSwitch } from "./coach.js";
import { button } from "./controls.js";
import { byId, counted, fill, h, listed } from "./dom.js";
import { closePanel, lineForm, openPanel } from "./panel.js";
import { send } from "./socket.js";
import { hasTeams, here, isHost, state } from "./state.js";

const rememberedName = recall(NAME);

/** @param {string} name */
export async function join(name) {
  const forNextGame = !state.room.you && state.game.stage === "over";
  if ((await send({ do: "join", name })).error) return;
  remember(NAME, name.trim());
  closePanel();
  if (forNextGame) send({ do: "claim", seat: "next_game" });
}

export const nameForm = () =>
  lineForm({ id: "name", label: "Your name", submit: "Join", value: rememberedName }, ["join"]);

export function askForName() {
  const value = state.room.you?.name;
  openPanel("Your name", () => [
    lineForm({ id: "new-name", label: "Your name", submit: "Save", value }, ["join"]),
  ]);
}

/** @param {number} team */
export function askForTeamName(team) {
  const field = {
    id: "team-name",
    label: "Team name",
    submit: "Save",
    value: state.room.teams[team],
  };
  openPanel("Name the team", () => [lineForm(field, ["nameTeam", team])]);
}

/**
 * @param {number} team
 * @param {string} name
 */
export async function nameTeam(team, name) {
  const request = /** @type {NameTeam} */ ({ do: "team", team, name });
  if (!(await send(request)).error) closePanel();
}

/** @returns {Prompt} */
export function inLobby() {
  const { seats, you, host, watchers, alone, botsToStart } = state.room;
  if (!you) return { prompt: "Come on in. What do they call you?" };
  const partners = hasTeams() ? " Partners sit opposite." : "";
  if (!isHost()) {
    const name = [...seats, ...watchers].find((one) => one.member === host)?.name;
    const advice =
      state.game.seat === null
        ? "You are watching. Tap a free seat to sit."
        : "Tap a seat to move.";
    return { prompt: `Waiting for ${name} to start.`, advice: advice + partners };
  }
  const start = botsToStart ? `Start with ${counted(botsToStart, "bot")}` : "Start the game";
  return {
    prompt: alone ? "Invite the family, or just start." : "Start when everyone is here.",
    advice: `Tap a seat to move, or to put a bot in it.${partners}`,
    actions: [
      h("a.button.quiet", { href: `${here}/setup` }, "Change game"),
      button("start", start, ["sendWithVersion", { do: "start" }], ".primary"),
    ],
  };
}

export function gamesWon() {
  const { wins } = state.game;
  const tally = wins.flatMap(([name, count], at) => [
    at ? " · " : "",
    h("bdi", {}, name),
    ` ${count}`,
  ]);
  return wins.length > 0 && h("p.wins", {}, h("b", {}, "Games won: "), ...tally);
}

export function paintHouseRules() {
  const house = byId("house-rules");
  house.hidden = state.game.stage !== "lobby";
  if (house.hidden) return;
  const { setting, watchers } = state.room;
  const watching = watchers.filter((one) => one.online).map((one) => one.name);
  fill(
    house,
    h("h2", {}, setting.title, " ", h("a", { href: `${here}/rules` }, "How to play")),
    h("p", {}, setting.summary),
    setting.differences.length > 0 &&
      h("ul", {}, ...setting.differences.map((text) => h("li", {}, text))),
    hintsSwitch(),
    watching.length > 0 && h("p", {}, h("b", {}, "Watching: "), listed(watching)),
    gamesWon(),
  );
}
