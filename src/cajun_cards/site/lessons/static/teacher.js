// What the teacher says and shows, and the buttons that answer.

/** @import { Advice, Scene } from "../../common/static/types/frames.js" */

import { cardName, picture } from "../../common/static/cards.js";
import { button } from "../../common/static/controls.js";
import { byId, fill, h, markContents } from "../../common/static/dom.js";
import { withTerms } from "../../rules/static/terms.js";
import { deciding } from "../../table/static/action-bar.js";
import { flourish } from "../../table/static/moments.js";
import { announce, offerFocus } from "../../table/static/signals.js";
import { state } from "../../table/static/state.js";
import { lesson } from "./course.js";

const CARD = /\[(\w\w)\]/g;
const PIPS = /** @type {Record<string, string>} */ ({ c: "♣", d: "♦", h: "♥", s: "♠" });

/** @type {Scene | null} */
let spoken = null;

/** The teacher waits for the cards to come to rest. */
const isTalking = () => !state.behind;

export function paintTeacher() {
  const { scene, answers } = lesson;
  const talking = isTalking();
  const bar = byId("action-bar");
  bar.dataset.step = talking && !state.sending ? `${scene.number} ${scene.kind}` : "";
  byId("teacher").className = talking ? scene.kind : "watching";
  fill(byId("progress"), `Step ${scene.number} of ${scene.steps}`);
  byId("show-undo").toggleAttribute("disabled", !answers.length);
  fill(byId("prompt"), talking && isAsking() && h("span.your-turn", {}, "Your turn"), " ", title());
  fill(byId("advice"), ...(talking ? worded(scene.words) : state.log.slice(-1)));
  fill(byId("lesson-notice"), state.notice?.text ?? (talking && tip()));
  byId("lesson-notice").classList.toggle("refusal", Boolean(state.notice));
  if (lesson.retrying) pointAt(scene.right);
  fill(byId("actions"), ...(talking ? buttons() : []));
  markContents(bar, { "has-actions": "#actions > *", "has-bids": ".bids" });
  paintPicture(talking ? scene.picture : []);
}

const isAsking = () => lesson.scene.kind === "ask";
const title = () => (isTalking() ? lesson.scene.title : "Watch the table…");

function tip() {
  if (lesson.resumed) return "This is where you left off. Menu can start over.";
  return lesson.scene.number === 1 && "Tap any dotted word to see what it means.";
}

/** @param {string} text */
function worded(text) {
  const seen = new Set();
  return text.split(CARD).flatMap((part, at) => (at % 2 ? corner(part) : withTerms(part, seen)));
}

/**
 * The selector keeps an iPhone from drawing the pip as an emoji.
 * @param {string} card
 */
const corner = (card) =>
  h(
    "dh".includes(card[1]) ? "b.corner.red" : "b.corner",
    { role: "img", "aria-label": cardName(card) },
    `${card[0].replace("T", "10")}${PIPS[card[1]]}\ufe0e`,
  );

/**
 * The table marks a hint's button and cards.
 * @param {string} move
 */
function pointAt(move) {
  state.hint = /** @type {Advice} */ ({ move, cards: move.split(" ") });
}

function buttons() {
  const { kind, number, steps } = lesson.scene;
  const { choice } = state.game;
  if (choice) return deciding(choice).actions ?? [];
  if (kind === "slip") return [button("again", "Try again", ["stepBack"], ".primary")];
  if (number === steps) return [button("finish", "Finish", ["finishLesson"], ".primary")];
  return [button("next", "Next", ["stepOn"], ".primary")];
}

/** @param {Scene["picture"]} cards */
function paintPicture(cards) {
  byId("lesson-picture").hidden = !cards.length;
  byId("felt").classList.toggle("pictured", cards.length > 0);
  fill(
    byId("lesson-picture"),
    ...cards.map(({ card, caption }) =>
      h("figure", {}, picture(card), h("figcaption", {}, caption)),
    ),
  );
}

/** Once for each step: read it out, and put a keyboard on its first control. */
export function speak() {
  const { scene } = lesson;
  if (scene === spoken || !isTalking() || state.sending) return;
  spoken = scene;
  announce(`${scene.title}. ${scene.words.replace(CARD, (_, card) => cardName(card))}`);
  offerFocus();
  // The table marks a trick's moment as it takes the trick in, and this one is left lying.
  const { hand } = state.game;
  if (hand?.moment?.card && hand.turn === null && hand.trick.length) flourish(hand.moment);
}
