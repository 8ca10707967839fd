// The setting that plays a player's only legal card for them.
//
// A card that fell at once would tell the others that there was no choice. So the pause is one that
// this player has lately taken over a real choice, give or take a little.

/** @import { Choice } from "../../common/static/types/frames.js" */

import { move } from "./hand.js";
import { paced } from "./motion.js";
import { preferences } from "./preferences.js";
import { choice, state } from "./state.js";

/** Milliseconds. */
const SHORTEST = 500;
const LONGEST = 8000;
const WITH_NOTHING_TO_HIDE = 900;
/** The latest pauses. These stand in until the player's own have pushed them out. */
let pauses = [1600, 2200, 2800, 3400, 4200];

/** @type {Choice | null} */
let asked = null;
/** When it was asked, until it is answered. */
let since = /** @type {number | null} */ (null);
let timer = 0;

/** @param {Choice | null} of */
const legalCards = (of) =>
  Object.values((of?.kind === "play" && of.cards) || {}).flatMap((offer) => offer.move ?? []);

/** A card that was taken back stays in the hand, or nothing before it could be. */
export const playsItself = () =>
  preferences.onlyCard &&
  legalCards(choice()).length === 1 &&
  choice() !== state.takenBack &&
  (choice() !== asked || since !== null) &&
  !state.room.vote;

export function playOnlyCard() {
  if (state.game.choice !== asked) {
    [asked, since] = [state.game.choice, performance.now()];
    cancel();
  }
  if (state.sending && since !== null) {
    if (legalCards(asked).length > 1) pauses = [...pauses.slice(1), performance.now() - since];
    since = null;
  }
  if (playsItself()) timer ||= setTimeout(() => move(legalCards(asked)), pause());
  else cancel();
}

function cancel() {
  clearTimeout(timer);
  timer = 0;
}

/** Bots take no notice of time, and everyone knows that a last card is the only one. */
function pause() {
  const people = state.room.seats.filter((seat) => seat.member !== null).length;
  if (people < 2 || state.game.cards.length < 2) return paced(WITH_NOTHING_TO_HIDE);
  const earlier = pauses[Math.floor(Math.random() * pauses.length)];
  return Math.max(SHORTEST, Math.min(LONGEST, earlier) * (0.8 + 0.4 * Math.random()));
}
