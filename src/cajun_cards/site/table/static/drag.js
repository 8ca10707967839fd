// Dragging a card from the hand to the felt, by finger or mouse.

/** @import { Choice } from "../../common/static/types/frames.js" */
/** @import { Box } from "./placement.js" */
/**
 * @typedef {object} Drag
 * @property {HTMLElement} holder What is moved. It leaves the page when its card is played.
 * @property {PointerEvent} down
 * @property {boolean} [slid] Whether a finger has moved, so that the browser may make no click.
 * @property {{ asked: Choice, move: string, top: number, felt: Box, hand: Box }} [lifted]
 */

import { byId } from "../../common/static/dom.js";
import { move, tapCard } from "./hand.js";
import { slideBack } from "./motion.js";
import { choice, state } from "./state.js";

/** Pixels that an unsteady finger may drift, in a tap. */
const DRIFT = 16;
/** Milliseconds after letting go in which a click may still come, or the card be shown played. */
const AFTERWARD = 300;

/** @type {Drag | null} */
let drag = null;
/** A click before this time is only the end of a drag. */
let noClickUntil = 0;

export function listenForDrags() {
  const hand = byId("hand");
  hand.addEventListener("pointerdown", press);
  hand.addEventListener("click", (event) => {
    if (event.timeStamp < noClickUntil) event.stopPropagation();
  });
  hand.addEventListener("touchmove", keepFromBrowser, { passive: false });
  addEventListener("pointermove", follow);
  addEventListener("pointerup", letGo);
  addEventListener("pointercancel", letGo);
}

/** @param {PointerEvent} down */
function press(down) {
  const holder = down.target instanceof Element && down.target.closest(".held");
  if (!(holder instanceof HTMLElement) || !down.isPrimary || down.button || state.sending) return;
  if (drag) putBack(drag.holder);
  drag = { holder, down };
  noClickUntil = 0;
}

/**
 * Whatever `touch-action` says, Chromium makes a fling of a flick, and spends the next tap on
 * stopping it. Only a gesture's first move can be relied on to prevent that.
 * @param {TouchEvent} event
 */
function keepFromBrowser(event) {
  if (!drag || !event.cancelable) return;
  event.preventDefault();
  drag.slid = true;
}

/** @param {PointerEvent} event */
function follow(event) {
  if (event.pointerId !== drag?.down.pointerId) return;
  const [across, down] = [event.clientX - drag.down.clientX, event.clientY - drag.down.clientY];
  if (!noClickUntil && Math.hypot(across, down) > DRIFT) lift(drag);
  if (!drag.lifted) return;
  drag.holder.style.translate = `${across}px ${down}px`;
  drag.holder.classList.toggle("over-felt", isOverFelt(event, drag));
}

/**
 * A card that makes no move by itself stays in the hand, and answers as it does to a tap.
 * @param {Drag} it
 */
function lift(it) {
  noClickUntil = Number.POSITIVE_INFINITY;
  const [asked, card = ""] = [choice(), it.holder.dataset.key];
  const made = asked?.most === undefined && asked?.cards?.[card]?.move;
  if (!asked || !made) return tapCard(card);
  const [felt, hand] = ["felt", "hand"].map((id) => byId(id).getBoundingClientRect());
  it.lifted = { asked, move: made, top: it.holder.getBoundingClientRect().top, felt, hand };
  it.holder.classList.add("dragged");
}

/**
 * It is enough that the card's top edge has reached the felt, once the finger has left the hand.
 * @param {PointerEvent} event
 * @param {Drag} it
 */
function isOverFelt({ clientX: x, clientY: y }, { down, lifted }) {
  if (!lifted) return false;
  const isIn = (/** @type {Box} */ box, at = y) =>
    box.left <= x && x <= box.right && box.top <= at && at <= box.bottom;
  const top = lifted.top + y - down.clientY;
  return !isIn(lifted.hand) && (isIn(lifted.felt) || isIn(lifted.felt, top));
}

/** @param {PointerEvent} event */
async function letGo(event) {
  if (event.pointerId !== drag?.down.pointerId) return;
  const { holder, lifted, slid } = drag;
  const dropped = event.type === "pointerup" && isOverFelt(event, drag);
  drag = null;
  if (slid && !noClickUntil && event.type === "pointerup") holder.click(); // an unsteady tap
  if (slid || noClickUntil) noClickUntil = event.timeStamp + AFTERWARD;
  if (!lifted) return;
  if (!dropped || choice() !== lifted.asked) return putBack(holder);
  state.chosen.clear();
  await move([lifted.move]);
  setTimeout(() => putBack(holder), AFTERWARD); // if it was refused
}

/** @param {HTMLElement} holder */
function putBack(holder) {
  if (holder.isConnected) slideBack(holder);
  holder.classList.remove("dragged", "over-felt");
}
