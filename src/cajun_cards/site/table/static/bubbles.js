// Words on the felt: each lies by its speaker, wherever the cards leave room.

/** @import { Box, Surroundings } from "./placement.js" */
/**
 * @typedef {object} Bubble
 * @property {HTMLElement} element
 * @property {number | null} seat Null for the table's own cry.
 * @property {number} timer
 * @property {Box} [box] Where it lies.
 * @property {string} [basis] Where the felt and its anchor were, when it was put there.
 */

import { byId, h } from "../../common/static/dom.js";
import { plateOf } from "./felt.js";
import { ABREAST, findPlace, grown, overlap, touches } from "./placement.js";
import { state, teamOf } from "./state.js";

/** From the roomiest. The last is no bigger than a plate, which it covers if all else is taken. */
const SHAPES = ["broad", "middling", "narrow", "least"];
/** Against `findPlace`'s costs: a smaller shape, and words cut off. */
const FOR_SHRINKING = 8;
const FOR_CUTTING = 260;
/** Pixels. */
const MARGIN = 2;
const TAIL = 7;

/** @type {Map<number | null, Bubble>} */
const bubbles = new Map();

/**
 * Show what a seat said, in place of what it said before.
 * @param {number} seat
 * @param {string} name
 * @param {string} text
 * @returns {boolean} Whether there was room.
 */
export function showTalkBubble(seat, name, text) {
  const words = [h("b", {}, h("bdi", {}, name)), h("span.words", {}, h("bdi", {}, text))];
  const element = h("p.bubble", { "data-speaker": seat }, ...words);
  return show(seat, element, 5000 + 50 * text.length);
}

/**
 * @param {string} text
 * @param {number} time
 */
export function showCry(text, time) {
  const element = h("p.bubble.cry", {}, h("span.words", {}, text));
  return show(null, element, time) ? element : null;
}

export function clearTalkBubbles() {
  for (const seat of bubbles.keys()) if (seat !== null) remove(seat);
}

/**
 * @param {number | null} seat
 * @param {HTMLElement} element
 * @param {number} time
 */
function show(seat, element, time) {
  remove(seat);
  byId("bubbles").append(element);
  bubbles.set(seat, { element, seat, timer: setTimeout(() => remove(seat), time) });
  paintBubbles();
  return !element.hidden;
}

/** @param {number | null} seat */
function remove(seat) {
  clearTimeout(bubbles.get(seat)?.timer);
  bubbles.get(seat)?.element.remove();
  bubbles.delete(seat);
}

/** A bubble moves only if its seat has, or if something has come under it. */
export function paintBubbles() {
  /** @type {Box[]} */
  const taken = [];
  for (const bubble of bubbles.values()) {
    const around = state.game.result ? aroundResult(bubble.seat) : aroundSeat(bubble.seat);
    around.barred = [...around.barred, ...taken].map((box) => grown(box, MARGIN));
    const { box } = bubble;
    const basis = JSON.stringify([around.bounds, around.anchor]);
    if (!box || basis !== bubble.basis || around.barred.some((other) => touches(box, other)))
      Object.assign(bubble, { basis, box: place(bubble.element, around) });
    if (bubble.box) taken.push(bubble.box);
  }
}
new ResizeObserver(paintBubbles).observe(byId("felt"));

/** @param {Element} element */
const boxOf = (element) => grown(element.getBoundingClientRect(), 0);

/** @param {string} selector */
const all = (selector) => [...byId("felt").querySelectorAll(selector)];

/**
 * A card's place counts whether or not a card has come to it.
 * @param {number | null} seat
 * @returns {Surroundings}
 */
function aroundSeat(seat) {
  const own = seat === null ? byId("middle") : plateOf(seat);
  const anchor = boxOf(own);
  const things = all(".spot, .call, .plate, .pot, .aside, #middle .button");
  // The rest of these cards is behind their plate.
  const backs = all(".backs .face").map((back) => ({
    ...boxOf(back),
    bottom: boxOf(back.closest(".plate") ?? back).top - MARGIN,
  }));
  return {
    bounds: boxOf(byId("felt")),
    anchor,
    barred: [...things.filter((one) => one !== own).map(boxOf), ...backs],
    costly: seat === null ? [] : [grown(anchor, TAIL), ...all(".dealer, .standing").map(boxOf)],
  };
}

/**
 * A result takes the place of the seats, so a speaker's line in it stands for theirs.
 * @param {number | null} seat
 * @returns {Surroundings}
 */
function aroundResult(seat) {
  const [name] = seat === null ? [] : all(`#result [data-side="${teamOf(seat) ?? seat}"] .who`);
  const anchor = textOf(name ?? all("#result h2")[0] ?? byId("result"));
  const figures = all("#result :is(.who, .outcome, .total, .wins)").map(textOf);
  return {
    bounds: boxOf(byId("felt")),
    anchor,
    barred: all("#result .picture").map(boxOf),
    costly: name ? [grown(anchor, TAIL), ...figures, ...figures] : figures,
  };
}

/** @param {Element} element */
function textOf(element) {
  const range = document.createRange();
  range.selectNodeContents(element);
  return grown(range.getBoundingClientRect(), 0);
}

/**
 * @param {HTMLElement} element
 * @param {Surroundings} around
 */
function place(element, around) {
  const words = element.lastElementChild ?? element;
  element.hidden = false;
  const options = SHAPES.flatMap((shape, smaller) => {
    element.dataset.shape = shape;
    const found = findPlace(element.offsetWidth, element.offsetHeight, around);
    const cut = words.scrollHeight > words.clientHeight + 2;
    const lost = cut ? 2 - words.clientHeight / words.scrollHeight : 0;
    const cost = FOR_SHRINKING * smaller + FOR_CUTTING * lost;
    return found ? [{ shape, box: found.box, cost: found.cost + cost }] : [];
  });
  const [best] = options.sort((a, b) => a.cost - b.cost);
  element.hidden = !best;
  if (!best) return undefined;
  const [side, along] = tail(best.box, around.anchor);
  Object.assign(element.dataset, { shape: best.shape, tail: side });
  element.style.setProperty("--tail", `${along}px`);
  element.style.left = `${best.box.left - around.bounds.left}px`;
  element.style.top = `${best.box.top - around.bounds.top}px`;
  return best.box;
}

/**
 * The side of a bubble that faces its speaker, and how far along it. None if they are not close.
 * @param {Box} box
 * @param {Box} anchor
 * @returns {[string, number]}
 */
function tail(box, anchor) {
  const [across, down] = overlap(box, anchor);
  const isClose = (/** @type {number} */ shared) => Math.abs(shared + TAIL) <= 2 * TAIL;
  if (across >= ABREAST && isClose(down)) {
    const middle = Math.max(box.left, anchor.left) + across / 2;
    return [box.top < anchor.top ? "bottom" : "top", middle - box.left];
  }
  if (down >= ABREAST && isClose(across)) {
    const middle = Math.max(box.top, anchor.top) + down / 2;
    return [box.left < anchor.left ? "right" : "left", middle - box.top];
  }
  return ["", 0];
}
