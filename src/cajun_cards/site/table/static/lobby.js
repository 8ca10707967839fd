// Before a game: team names, the rules in force, and starting.

/** @import { NameTeam } from "../../common/static/types/requests.js" */
/** @import { Prompt } from "./action-bar.js" */

import { button } from "../../common/static/controls.js";
import { byId, counted, fill, h, listed, sentences } from "../../common/static/dom.js";
import { withTerms } from "../../rules/static/terms.js";
import { hintsSwitch } from "./coach.js";
import { playedToday } from "./daily.js";
import { wayBack } from "./joining.js";
import { agreeButton } from "./next-game.js";
import { closePanel, lineForm, openPanel } from "./panel.js";
import { send } from "./requests.js";
import { hasTeams, here, isHost, isSolo, memberName, nameOf, state } from "./state.js";
import { whoIsWatching } from "./watching.js";
import { gamesWon } from "./wins.js";

/** So few leave the felt room to spare, which the sheet under it can have. */
const FEW_SEATS = 6;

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
  const { you, host, alone, botsToStart } = state.room;
  if (!you) return { prompt: "Come on in. What do they call you?", advice: wayBack() };
  if (!isHost()) {
    const more = state.game.seat === null ? standing() : seated();
    return { prompt: `Waiting for ${memberName(host)} to start.`, ...more };
  }
  const filled = botsToStart > 0 && `The computer will fill ${counted(botsToStart, "seat")}.`;
  const [prompt, tip] = isSolo()
    ? ["Start when you are ready.", "Tap a computer player to choose how well it plays."]
    : [
        alone ? "Invite the family, or just start." : "Start when everyone is here.",
        "Tap a seat to move, or to put a computer player in it.",
      ];
  return {
    prompt,
    advice: you.claimText || sentences(filled || tip, partners()),
    actions: [
      h("a.button.quiet", { href: `${here}/setup` }, "Change game"),
      button("start", "Start the game", ["sendWithVersion", { do: "start" }], ".primary"),
    ],
  };
}

/** For someone who is not playing yet. A player has it under How to play. */
export function teachMeLink() {
  const { stage, seat, result } = state.game;
  const idle = stage === "lobby" || (seat === null && !result);
  return idle && h("a.button.quiet", { href: `${here}/learn` }, "Teach me");
}

const partners = () => hasTeams() && "Partners sit opposite.";

function seated() {
  const { you, waiting, awaited } = state.room;
  const slow = you?.ready && awaited.length > 0 && `Not ready yet: ${listed(awaited.map(nameOf))}.`;
  const advice = sentences(waiting, slow) || sentences("Tap a seat to move.", partners());
  return { advice, actions: [agreeButton("I'm ready")] };
}

function standing() {
  const { you, waiting, seats } = state.room;
  if (you?.claimText) {
    const out = button("claim", "Just watch", { do: "claim", seat: null }, ".quiet");
    return { advice: you.claimText, actions: [out] };
  }
  if (seats.some(({ member }) => member === null))
    return { advice: sentences("You are watching. Tap a free seat to sit.", waiting) };
  const line = button("claim", "Get in line", { do: "claim", seat: "next_game" }, ".primary");
  return { advice: "You are watching. Every seat is taken.", actions: [line] };
}

export function paintHouseRules() {
  const house = byId("house-rules");
  house.hidden = state.game.stage !== "lobby";
  if (house.hidden) return;
  const { setting, seats } = state.room;
  house.classList.toggle("roomy", seats.length <= FEW_SEATS);
  const seen = new Set();
  fill(
    house,
    h("h2", {}, setting.title, " ", h("a", { href: `${here}/rules` }, "How to play")),
    h("p", {}, ...withTerms(setting.summary, seen)),
    setting.differences.length > 0 &&
      h("ul", {}, ...setting.differences.map((text) => h("li", {}, ...withTerms(text, seen)))),
    hintsSwitch(),
    whoIsWatching(),
    gamesWon(),
    playedToday(),
  );
}
