// The coach at the table: hints, the host's switch for them, and the way to a review.

import { isAlone, noAnswer } from "../../common/static/alone.js";
import { button, switchButton } from "../../common/static/controls.js";
import { h, icon } from "../../common/static/dom.js";
import { adviceWords, moreAdvice } from "../../review/static/advice.js";
import { openPanel } from "./panel.js";
import { sendWithVersion } from "./requests.js";
import { announce } from "./signals.js";
import { choice, here, isHost, notify, redraw, state } from "./state.js";

/** On the player's own device a hint may take seconds, and the first takes longest. */
const [THINKING, PATIENCE_MS] = ["The coach is thinking…", 500];

export function coachButton() {
  const { result, hand } = state.game;
  if (result && hand) {
    const { number } = hand;
    return button(`review ${number}`, [icon("review"), "Review"], ["showReview", number], ".quiet");
  }
  if (!state.game.choice) return null;
  if (!state.hint)
    return state.room.hints && button("hint", [icon("hint"), "Hint"], ["askForHint"], ".quiet");
  const label = { "aria-label": "More about this hint" };
  return button("more of hint", [icon("hint"), "More"], ["showMoreOfHint"], ".quiet", label);
}

function wholeHint() {
  const [{ hint }, seen] = [state, new Set()];
  if (!hint) return [h("p", {}, "The game has moved on.")];
  return [h("p", {}, ...adviceWords("Hint", hint, seen)), ...moreAdvice(hint, seen)];
}

export const showMoreOfHint = () => openPanel("The coach says", wholeHint);

/** @type {unknown} The choice whose hint is on its way. */
let awaited = null;

export async function askForHint() {
  const asked = choice();
  if (!asked || asked === awaited) return;
  awaited = asked;
  const slow = setTimeout(() => isAlone && choice() === asked && notify(THINKING), PATIENCE_MS);
  const { hint } = await sendWithVersion({ do: "hint" });
  clearTimeout(slow);
  awaited = null;
  if (state.notice?.text === THINKING) notify("");
  if (!hint || choice() !== asked) return;
  Object.assign(state, { hint, chosen: new Set(hint.cards) });
  announce(`Hint: ${hint.deed}. ${hint.reason}`);
  redraw();
  // The button that had the focus is gone.
  const next = document.querySelector("#actions :is(.hinted, .confirm)");
  if (next instanceof HTMLElement && document.activeElement === document.body) next.focus();
}

export function hintsSwitch() {
  const { hints, hintsShared } = state.room;
  if (!hintsShared) return null;
  if (!isHost()) return h("p", {}, `Hints are ${hints ? "on" : "off"}. The host decides.`);
  return switchButton("hints", "Hints for everyone", hints, { do: "hints", on: !hints });
}

export const recordLink = () => `${here}/record.json`;

/**
 * It opens over the table, so that the seat stays connected.
 * @param {number | null} hand A finished hand's number, or null for the whole game.
 */
export async function showReview(hand) {
  const faces = Object.fromEntries(state.room.seats.map(({ name, face }) => [name, face]));
  const [url, start] = [recordLink(), { hand, seat: state.game.seat, faces }];
  try {
    const [{ openReview }, response] = await Promise.all([
      import("../../review/static/main.js"),
      fetch(url),
    ]);
    const host = isAlone ? "This device" : "The server";
    if (!response.ok) return notify(`${host} could not give that game's record just now.`);
    await openReview(await response.blob(), { ...start, atTable: true });
  } catch {
    notify(noAnswer("The review could not be fetched. Check the connection, and try again."));
  }
}

/** The game goes on behind a review, so its way back says when it is time. */
export function paintReview() {
  const turn = document.getElementById("review-turn");
  if (turn) turn.textContent = state.game.choice ? "Your turn" : "";
}
