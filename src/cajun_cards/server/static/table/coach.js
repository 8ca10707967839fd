// The coach at the table: hints, the host's switch for them, and the way to a review.

import { button, switchButton } from "./controls.js";
import { h, icon } from "./dom.js";
import { announce } from "./signals.js";
import { sendWithVersion } from "./socket.js";
import { choice, here, isHost, notify, redraw, state } from "./state.js";

export function coachButton() {
  const { result, hand } = state.game;
  if (result && hand) {
    const { number } = hand;
    return button(`review ${number}`, [icon("review"), "Review"], ["showReview", number], ".quiet");
  }
  const may = state.room.hints && state.game.choice && !state.hint;
  return may && button("hint", [icon("hint"), "Hint"], ["askForHint"], ".quiet");
}

export async function askForHint() {
  const asked = choice();
  if (!asked) return;
  const { hint } = await sendWithVersion({ do: "hint" });
  if (!hint || choice() !== asked) return;
  Object.assign(state, { hint, chosen: new Set(hint.cards) });
  announce(`Hint: ${hint.deed}. ${hint.numbers} ${hint.reason}`);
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

/**
 * It opens over the table, so that the seat stays connected.
 * @param {number | null} hand A finished hand's number, or null for the whole game.
 */
export async function showReview(hand) {
  try {
    const [{ openReview }, record] = await Promise.all([
      import("../review/main.js"),
      fetch(`${here}/record.json`).then((response) => response.blob()),
    ]);
    await openReview(record, { hand, seat: state.game.seat, atTable: true });
  } catch {
    notify("The review could not be fetched. Check the connection, and try again.");
  }
}

/** The game goes on behind a review, so its way back says when it is time. */
export function paintReview() {
  const turn = document.getElementById("review-turn");
  if (turn) turn.textContent = state.game.choice ? "Your turn" : "";
}
