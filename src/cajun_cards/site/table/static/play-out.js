// A hand with nothing left to play for. The table plays it out once every page has shown why.

/** @import { Happening, Play } from "../../common/static/types/frames.js" */
/** @import { WholeGame } from "./state.js" */

import { sendWithVersion } from "./requests.js";
import { state } from "./state.js";

/** @type {WholeGame | null} */
let reported = null;

/**
 * A decided hand is nobody's turn, and its deciding trick stays on the table.
 * @param {WholeGame} game
 * @returns {WholeGame}
 */
export function atRest(game) {
  const { hand } = game;
  if (!hand?.decided) return game;
  const last = hand.trick.length ? null : hand.lastTrick;
  const lying = last && { trick: last.plays, winning: last.winner };
  return { ...game, hand: { ...hand, ...lying, turn: null } };
}

/** A new connection shows the game anew, so a server that has restarted is told again. */
export function reportRested() {
  const { game, behind } = state;
  if (!game.hand?.decided || game.seat === null || behind || game === reported) return;
  reported = game;
  queueMicrotask(() => sendWithVersion({ do: "rested" }));
}

/**
 * The tricks that events finish.
 * @param {Play[]} begun
 * @param {Happening[]} events
 */
export function tricksOf(begun, events) {
  const tricks = [];
  let plays = begun;
  for (const { kind, seat, card } of events) {
    if (typeof seat !== "number") continue;
    if (kind === "played" && card) plays = [...plays, { seat, card }];
    if (kind !== "trick_won") continue;
    tricks.push({ plays, winner: seat });
    plays = [];
  }
  return tricks;
}
