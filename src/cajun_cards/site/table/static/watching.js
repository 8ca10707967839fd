// What someone with no seat is told, and how they ask for one.

/** @import { You } from "../../common/static/types/frames.js" */
/** @import { Prompt } from "./action-bar.js" */

import { button } from "../../common/static/controls.js";
import { h, listed, sentences } from "../../common/static/dom.js";
import { rooted } from "../../common/static/paths.js";
import { carryOnButton, wayBack } from "./joining.js";
import { openPanel, option } from "./panel.js";
import { isHost, nameOf, state } from "./state.js";

export const ownTableLink = () =>
  h("a.button.quiet", { href: rooted("/new") }, "Start your own table");

export function whoIsWatching() {
  const names = state.room.watchers.filter((one) => one.online).map((one) => one.name);
  return names.length > 0 && h("p", {}, h("b", {}, "Watching: "), listed(names));
}

export function claimButton() {
  const label = state.room.you?.claim === null ? "Ask for a seat" : "Seat asked for";
  return button("claim", label, ["showClaims"], ".primary");
}

/**
 * @param {string} prompt
 * @param {string} wait For whom the next deal waits, if it does.
 * @returns {Prompt}
 */
export function watching(prompt, wait) {
  const { you } = state.room;
  if (!you) {
    const next = wayBack() || "Type your name to talk, or to ask for a seat.";
    return { prompt, advice: `You are watching. ${next}` };
  }
  const deal =
    isHost() &&
    state.game.result &&
    button("deal", "Deal now", ["sendWithVersion", { do: "deal" }]);
  const advice = sentences(you.claimText || "You are watching.", wait);
  return { prompt, advice, actions: [claimButton(), deal] };
}

/** @returns {Prompt} */
export function whilePaused() {
  const { you, waiting, carryOn, seats } = state.room;
  const prompt = "The game is paused.";
  if (!you) {
    const several = seats.filter(({ member }) => member !== null).length > 1;
    const advice = sentences(waiting, several ? wayBack() : "First, type your name.");
    return { prompt, advice };
  }
  if (typeof you.claim === "number" || carryOn === null)
    return { prompt, advice: sentences(waiting, you.claimText), actions: [ownTableLink()] };
  return { prompt, advice: waiting, actions: [carryOnButton(".primary")] };
}

export function showClaims() {
  openPanel("Ask for a seat", () => {
    const { openSeats, you } = state.room;
    const claim = (/** @type {You["claim"]} */ seat, /** @type {string} */ label) =>
      seat !== you?.claim && option(`claim ${seat}`, label, { do: "claim", seat });
    return [
      you?.claimText && h("p", {}, you.claimText),
      h(
        "div.options",
        {},
        ...openSeats.map((at) => claim(at, `Take ${nameOf(at)}'s seat at the next deal`)),
        claim("next_game", "A seat in the next game"),
        claim(null, "Just watch"),
      ),
    ];
  });
}
