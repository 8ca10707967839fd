// What is always in sight above the table: the hand's number, trump, and the stakes or the score.

/** @import { Hand } from "./types.js" */

import { pip, SUITS } from "./cards.js";
import { hintsAreShared } from "./coach.js";
import { button } from "./controls.js";
import { byId, fill, h, number } from "./dom.js";
import { isHost, isPedro, state, teamName, who } from "./state.js";

/**
 * @param {string} label
 * @param {(Node | string)[]} value
 */
const fact = (label, ...value) => h("div.fact", {}, h("dt", {}, label), h("dd", {}, ...value));

export function paintStatusBar() {
  const { title, hands, target } = state.room.setting;
  const { hand, stage } = state.game;
  const progress = hand ? `Hand ${hand.number}${hands ? ` of ${hands}` : ""}` : "Take your seats";
  fill(
    byId("heading"),
    h("b", {}, title),
    " ",
    h("span", {}, progress, target && hand && ` · to ${target}`),
    hand && hintsAreShared() && state.room.hints && h("small", {}, "Hints are on"),
  );
  document.body.dataset.stage = stage;
  document.body.dataset.game = state.room.setting.game;
  byId("unread").textContent = state.unread ? String(Math.min(state.unread, 9)) : "";
  if (hand)
    fill(byId("status-bar"), h("dl", {}, trump(hand), ...(isPedro() ? pedro(hand) : bourre(hand))));
  else fill(byId("status-bar"), ...(isPedro() && stage === "lobby" ? [0, 1].map(teamButton) : []));
}

/** @param {Hand} hand */
function trump({ trump: suit, turned }) {
  const label = turned ? `Trump · ${turned[0].replace("T", "10")} turned` : "Trump";
  const element = fact(label, ...(suit ? [pip(suit), SUITS[suit]] : ["not yet"]));
  element.classList.add(suit ? "trump" : "no-trump");
  return element;
}

/** @param {Hand} hand */
const bourre = ({ pot = 0, penalty = 0, turn, phase }) => {
  const over = turn === null && phase !== "play";
  if (phase === "over") return [];
  return [
    fact(over ? "Next pot" : "Pot", number(pot)),
    !over && fact("Bourré costs", number(penalty)),
  ];
};

/** @param {Hand} hand */
function pedro({ bid, bidder, points = [], scores, trump: suit }) {
  const ours = (state.game.seat ?? 0) % 2;
  const team = (/** @type {number} */ side) =>
    fact(teamName(side), number(scores[side]), h("small", {}, suit ? ` took ${points[side]}` : ""));
  const bidding =
    typeof bidder === "number" ? fact(`Bid: ${who(bidder)}`, `${bid}`) : fact("Bid", "none");
  return [bidding, team(ours), team(1 - ours)];
}

/** @param {number} team */
function teamButton(team) {
  const may = isHost() || (state.game.seat !== null && state.game.seat % 2 === team);
  const label = [h("bdi", {}, teamName(team)), may && h("small", {}, "rename")];
  const theirs = team !== (state.game.seat ?? 0) % 2 ? ".theirs" : "";
  return button(`team ${team}`, label, ["askForTeamName", team], `.team${theirs}`, {
    disabled: !may,
  });
}
