// One hand under review: its costliest moves, every card face up, and the coach's comments.

/** @import { HandReview, Step } from "../types/review.js" */
/** @import { Session } from "./main.js" */

import { face, picture, pip, SUITS } from "../table/cards.js";
import { button, onTap } from "../table/controls.js";
import { h } from "../table/dom.js";

const GRADES = { best: "Best", fine: "Fine", slip: "Slip", mistake: "Mistake" };

/**
 * @param {Session} session
 * @param {HandReview} review
 */
export function handView(session, review) {
  const step = review.steps[session.move - 1];
  const trump = step.trump && h("b.trump", {}, pip(step.trump), SUITS[step.trump]);
  const seats = step.seats.map((_, seat) => seatRow(session, step, seat));
  const blind = session.blind && step.turn !== null ? ".blind" : "";
  return [
    costliest(session, review),
    h(
      "div.stage",
      {},
      h("section.board", {}, h("p.stakes", {}, trump, " ", step.stakes), h("ol", {}, ...seats)),
      h(`section.commentary${blind}`, { "aria-live": "polite" }, ...commentary(session, step)),
    ),
  ];
}

/**
 * @param {Session} session
 * @param {HandReview} review
 */
function costliest(session, review) {
  const name = h("bdi", {}, session.summary?.names[session.seat]);
  const moves = review.costliest[session.seat].map((move) => {
    const label = `${GRADES[review.steps[move - 1].decision?.grade ?? "slip"]} at move ${move}`;
    const pressed = { "aria-pressed": String(move === session.move) };
    return button(`move ${move}`, label, ["reviewMove", move], "", pressed);
  });
  if (!moves.length) return h("p.clean", {}, "The coach finds no fault with ", name, " here.");
  return h("nav.costliest", { "aria-label": "The costliest moves" }, ...moves);
}

/**
 * @param {Session} session
 * @param {Step} step
 * @param {number} seat
 */
function seatRow(session, step, seat) {
  const { cards, played, status } = step.seats[seat];
  const moving = seat === step.turn;
  const hidden = session.blind && step.turn !== null && !moving;
  const blamed = ["slip", "mistake"].includes(step.decision?.grade ?? "");
  const card = (/** @type {string} */ name) => {
    if (hidden) return h("span.picture", { role: "img", "aria-label": "Unseen" }, face("back"));
    const shown = picture(name);
    shown.classList.toggle("made", Boolean(moving && step.cards?.includes(name)));
    shown.classList.toggle("better", blamed && Boolean(step.decision?.advice.cards.includes(name)));
    return shown;
  };
  const look = `${step.gathered ? ".gathered" : ""}${seat === step.winning ? ".winning" : ""}`;
  const said = h("span.visually-hidden", {}, step.gathered ? "Last trick: " : "On the table: ");
  return h(
    `li${moving ? ".moving" : ""}${cards.length || played ? "" : ".empty"}`,
    {},
    h("p", {}, h("bdi", {}, session.summary?.names[seat]), h("small", {}, status)),
    h("div.cards", {}, ...cards.map(card)),
    h(`div.played${look}`, {}, played && said, played && picture(played)),
  );
}

/**
 * @param {Session} session
 * @param {Step} step
 */
function commentary(session, { deed, decision, knew, turn }) {
  const grade = decision && h(`span.grade.${decision.grade}`, {}, GRADES[decision.grade]);
  const heading = h("h2", {}, grade, " ", deed);
  if (turn === null) return [heading];
  const known = Object.entries(knew ?? {}).flatMap(([what, words]) => [
    h("dt", {}, what),
    h("dd", {}, words),
  ]);
  const knowing = session.blind && [
    h("h3", {}, "All that ", h("bdi", {}, session.summary?.names[turn]), " knew"),
    h("dl", {}, ...known),
    h("p", {}, "A computer player is given this and the score, and nothing more. So is the coach."),
  ];
  if (!decision) return [heading, h("p", {}, "There was no other choice."), ...(knowing || [])];
  const { verdict, numbers, advice } = decision;
  const same = decision.grade === "best";
  const lead = decision.grade === "fine" ? "The coach" : "Better";
  const coach = [h("b", {}, `${lead}: ${advice.deed}.`), ` ${advice.numbers} ${advice.reason}`];
  return [
    heading,
    h("p", {}, `${verdict} ${numbers}`, same && ` ${advice.reason}`),
    !same && h("p.coach", {}, ...coach),
    ...(knowing || []),
  ];
}

/**
 * @param {Session} session
 * @param {HandReview} review
 */
export function stepper(session, { steps }) {
  // Plain buttons, since stepping quickly is not a double tap.
  const stepButton = (/** @type {string} */ key, /** @type {string} */ label, by = 1) => {
    const over = steps[session.move - 1 + by] === undefined;
    const tap = onTap(["reviewStep", by]);
    const attributes = { ...tap, "data-key": key, "aria-disabled": over && "true" };
    return h("button.button.step", attributes, label);
  };
  const step = steps[session.move - 1];
  const place = step.turn === null ? "The end" : `Move ${session.move} of ${steps.length - 1}`;
  const pressed = { "aria-pressed": String(session.blind), disabled: step.turn === null };
  return [
    button("blind", "What they knew", ["reviewBlind", !session.blind], ".quiet", pressed),
    button("retry", "Try it again from here", ["retryFromHere"], ".primary", {
      disabled: step.turn === null,
    }),
    stepButton("back", "‹ Back", -1),
    h("p", {}, place),
    stepButton("next", "Next ›"),
  ];
}

/**
 * From a table it opens in a new tab, so that the seat there stays connected.
 * @param {Session} session
 */
export function retry({ record, hand, move, atTable }) {
  const fields = Object.entries({ record, hand, move }).map(([name, value]) =>
    h("input", { type: "hidden", name, value }),
  );
  const attributes = { method: "post", action: "/review/retry", target: atTable && "_blank" };
  const form = /** @type {HTMLFormElement} */ (h("form", attributes, ...fields));
  document.body.append(form);
  form.submit();
  form.remove();
}
