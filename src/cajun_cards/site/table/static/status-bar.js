// What is always in sight above the table: the hand's number, trump, and the stakes or the score.

/** @import { Fact } from "../../common/static/types/frames.js" */
/** @import { WholeHand } from "./state.js" */

import { isAlone } from "../../common/static/alone.js";
import { pip, SUITS } from "../../common/static/cards.js";
import { button } from "../../common/static/controls.js";
import { byId, fill, h } from "../../common/static/dom.js";
import { hasTeams, isHost, nearTeam, state, teamName, teamOf, who } from "./state.js";

/**
 * @param {string} label
 * @param {(Node | string)[]} value
 */
const fact = (label, ...value) => h("div.fact", {}, h("dt", {}, label), h("dd", {}, ...value));

export function paintStatusBar() {
  const { title, hands, target, teams } = state.room.setting;
  const { hand, stage } = state.game;
  const progress = hand ? `Hand ${hand.number}${hands ? ` of ${hands}` : ""}` : "Take your seats";
  fill(
    byId("heading"),
    h("b", {}, title),
    " ",
    h("span", {}, progress, target && hand && ` · to ${target}`),
    hand && state.room.hintsShared && state.room.hints && h("small", {}, "Hints are on"),
  );
  document.body.dataset.stage = stage;
  byId("show-sheet").hidden = stage === "lobby" && !state.room.pastGames;
  byId("show-call").hidden = isAlone || stage !== "lobby" || !(state.room.you?.call || isHost());
  document.body.dataset.teams = String(hasTeams());
  byId("unread").textContent = state.unread ? String(Math.min(state.unread, 9)) : "";
  const bar = byId("status-bar");
  if (hand) fill(bar, handFacts(hand));
  else fill(bar, ...(stage === "lobby" ? [...Array(teams).keys()].map(teamButton) : []));
}

/** @param {WholeHand} hand */
export const handFacts = (hand) => h("dl", {}, trump(hand), ...facts(hand.facts));

/** @param {WholeHand} hand */
function trump({ trump: suit, turned }) {
  const label = turned ? `Trump · ${turned[0].replace("T", "10")} turned` : "Trump";
  const element = fact(label, ...(suit ? [pip(suit), SUITS[suit]] : ["not yet"]));
  element.classList.add(suit ? "trump" : "no-trump");
  return element;
}

/**
 * The teams come last, and the player's own first among them.
 * @param {Fact[]} all
 */
function facts(all) {
  const rank = (/** @type {Fact} */ { team }) =>
    team === undefined ? 0 : team === nearTeam() ? 1 : 2;
  const sorted = [...all].sort((a, b) => rank(a) - rank(b));
  return sorted.map(({ label, value, note, seat, team }) => {
    const small = note ? [h("small", {}, ` ${note}`)] : [];
    if (team === undefined)
      return fact(seat === undefined ? label : `${label}: ${who(seat)}`, value, ...small);
    const element = fact(teamName(team), value, ...small);
    element.classList.add(team === nearTeam() ? "ours" : "theirs");
    return element;
  });
}

/** @param {number} team */
function teamButton(team) {
  const may = isHost() || teamOf(state.game.seat) === team;
  const label = [h("bdi", {}, teamName(team)), may && h("small", {}, "rename")];
  const theirs = team !== nearTeam() ? ".theirs" : "";
  return button(`team ${team}`, label, ["askForTeamName", team], `.team${theirs}`, {
    disabled: !may,
  });
}
