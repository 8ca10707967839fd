// The games that each person has won, from the table's book.

import { h } from "../../common/static/dom.js";
import { everyone, here, redraw, state } from "./state.js";

/** @type {[string, number][]} */
let wins = [];
let fetchedFor = "";

/** Fetch them again if a game has ended, or a name has changed, since they were last shown. */
async function keepCurrent() {
  const finished = state.room.pastGames + Number(state.game.stage === "over");
  const names = everyone().map((one) => one.name);
  const now = JSON.stringify([finished, names.sort()]);
  if (now === fetchedFor || !(finished || wins.length)) return;
  fetchedFor = now;
  const response = await fetch(`${here}/book/wins.json`).catch(() => null);
  const found = response?.ok ? await response.json() : wins;
  if (now !== fetchedFor) return;
  wins = found;
  redraw();
}

export function gamesWon() {
  if (state.room.date) return null;
  keepCurrent();
  const tally = wins.flatMap(([name, count], at) => [
    at ? " · " : "",
    h("bdi", {}, name),
    ` ${count}`,
  ]);
  return wins.length > 0 && h("p.wins", {}, h("b", {}, "Games won: "), ...tally);
}
