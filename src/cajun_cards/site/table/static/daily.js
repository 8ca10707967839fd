// Today's deal at a table: getting its ending ready, and at a family's, who has played it.

import { button } from "../../common/static/controls.js";
import { h, listed } from "../../common/static/dom.js";
import { rooted } from "../../common/static/paths.js";
import { localDate } from "../../daily/static/calendar.js";
import { prepareEnding } from "../../daily/static/preparing.js";
import { openPanel } from "./panel.js";
import { everyone, here, isSolo, redraw, state } from "./state.js";

let preparedFor = "";
let preparing = Promise.resolve();

/** The work for each hand is done while she plays the next, so that the ending is soon there. */
export function keepEndingReady() {
  const now = `${state.room.date} ${state.game.hand?.number}`;
  if (!state.room.date || !state.game.result || now === preparedFor) return;
  preparedFor = now;
  preparing = preparing.then(() => prepareEnding(here));
}

/** @type {[string, string[]][]} Each name, with a line for each game. */
let played = [];
let fetchedFor = "";

/** Fetch them again on a new date, and when someone comes, who may have just played. */
async function keepCurrent() {
  const people = everyone()
    .filter((one) => one.online)
    .map((one) => one.name);
  const now = JSON.stringify([localDate(), people.sort()]);
  if (now === fetchedFor) return;
  fetchedFor = now;
  const response = await fetch(`${here}/daily.json?date=${localDate()}`).catch(() => null);
  const found = response?.ok ? await response.json() : played;
  if (now !== fetchedFor || !(found.length || played.length)) return;
  played = found;
  redraw();
}

export function playedToday() {
  if (isSolo() || !state.room.name || !state.room.you) return null;
  keepCurrent();
  const who = played.length > 2 ? played.length : listed(played.map(([name]) => name));
  const label = `${who} played today's deal`;
  return played.length > 0 && button("daily", label, ["showPlayedToday"], ".played-today");
}

export function showPlayedToday() {
  // It opens in a new tab, so that the seat here stays connected.
  const link = { href: rooted("/daily"), target: "_blank" };
  openPanel("Today's deal", () => [
    ...played.map(([name, lines]) =>
      h("p", {}, h("b", {}, h("bdi", {}, name)), ...lines.flatMap((line) => [h("br"), line])),
    ),
    h("a.button", link, "Go to today's deal"),
  ]);
}
