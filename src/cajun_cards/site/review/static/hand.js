// What is said of one hand under review: its costliest moves, its finest, and the coach's comments.

/** @import { Decision, HandReview, Step } from "../../common/static/types/review.js" */
/** @import { Session } from "./main.js" */

import { isAlone } from "../../common/static/alone.js";
import { button, onTap } from "../../common/static/controls.js";
import { h, sentences } from "../../common/static/dom.js";
import { rooted } from "../../common/static/paths.js";
import { withTerms } from "../../rules/static/terms.js";
import { adviceWords, moreAdvice } from "./advice.js";

const GRADES = { best: "Best", fine: "Fine", slip: "Slip", mistake: "Mistake" };

/** @param {Decision} decision */
const gradeOf = ({ grade, praised }) => (praised ? "Good move" : GRADES[grade]);

/**
 * A hand opens on a move of the chosen seat: its worst, or else its best, or else its first.
 * @param {HandReview} review
 * @param {number} seat
 */
export function firstMove({ costliest, finest, steps }, seat) {
  const first = 1 + steps.findIndex(({ turn }) => turn === seat);
  return costliest[seat][0] ?? finest[seat] ?? (first || 1);
}

/**
 * @param {Session} session
 * @param {HandReview} review
 */
export function handView(session, review) {
  const step = review.steps[session.move - 1];
  return [
    h("section.commentary", { "aria-live": "polite" }, ...commentary(session, step)),
    ...highlights(session, review),
  ];
}

/**
 * @param {Session} session
 * @param {HandReview} review
 */
function highlights(session, { costliest, finest, steps }) {
  const name = h("bdi", {}, session.summary?.names[session.seat]);
  const faults = costliest[session.seat];
  const moves = [...faults, finest[session.seat] ?? 0].flatMap((move) => {
    const decision = steps[move - 1]?.decision;
    if (!decision) return [];
    const label = [gradeOf(decision), " ", h("small", {}, `at move ${move}`)];
    const pressed = { "aria-pressed": String(move === session.move) };
    return button(`move ${move}`, label, ["reviewMove", move], "", pressed);
  });
  return [
    !faults.length && h("p.clean", {}, "The coach finds no fault with ", name, " here."),
    moves.length > 0 && h("nav.costliest", { "aria-label": "The moves that mattered" }, ...moves),
  ];
}

/**
 * @param {Session} session
 * @param {Step} step
 */
function commentary(session, { deed, decision, decided, knew, turn }) {
  const grade = decision && h(`span.grade.${decision.grade}`, {}, gradeOf(decision));
  const heading = h("h2", {}, grade, " ", deed);
  if (turn === null) return [heading];
  const known = Object.entries(knew ?? {}).flatMap(([what, words]) => [
    h("dt", {}, what),
    h("dd", {}, words),
  ]);
  const knowing = session.blind && [
    h("h3.knew", {}, "All that ", h("bdi", {}, session.summary?.names[turn]), " knew"),
    h("dl", {}, ...known),
    h("p", {}, "A computer player is given this and the score, and nothing more. So is the coach."),
  ];
  const ungraded = decided ? "Nothing was left to play for." : "There was no other choice.";
  const words = decision ? opinion(session, decision) : [h("p", {}, ungraded)];
  const more = decision && decision.advice.details.length + decision.advice.others.length > 0;
  const open = { "aria-expanded": String(session.more) };
  const name = h("bdi", {}, session.summary?.names[turn]);
  const links = [
    more && button("more", session.more ? "Less" : "More", ["reviewMore", !session.more], "", open),
    turn !== retrySeat(session) && button("retry as", ["Try it as ", name], ["retryAs", turn]),
  ];
  return [
    heading,
    ...words,
    links.some(Boolean) && h("div.links", {}, ...links),
    ...(knowing || []),
  ];
}

/**
 * @param {Session} session
 * @param {Decision} decision
 */
function opinion({ more }, { grade, verdict, numbers, advice }) {
  const seen = new Set();
  const same = grade === "best";
  const own = same ? [advice.reason, verdict] : [verdict, more && numbers];
  const lead = grade === "fine" ? "The coach" : "Better";
  return [
    h("p", {}, ...withTerms(sentences(...own), seen)),
    !same && h("p.coach", {}, ...adviceWords(lead, advice, seen)),
    more && h("div.more", {}, ...moreAdvice(advice, seen)),
  ];
}

/**
 * The reader's own seat. Someone who has none takes that of the player under review.
 * @param {Session} session
 */
const retrySeat = ({ own, seat }) => own ?? seat;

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
  const seat = retrySeat(session);
  const name = h("bdi", {}, session.summary?.names[seat]);
  const again = session.own === null ? ["Try it again as ", name] : "Try it again from here";
  const mayRetry = step.turn !== null && steps.some(({ turn }) => turn === seat);
  return [
    button("blind", "What they knew", ["reviewBlind", !session.blind], "", pressed),
    button("retry", again, ["retryAs", seat], ".primary", { disabled: !mayRetry }),
    stepButton("back", "‹ Back", -1),
    h("p", {}, place),
    stepButton("next", "Next ›"),
  ];
}

/**
 * From a table it opens in a new tab, so that the seat there stays connected. Alone, there is
 * only one tab.
 * @param {Session} session
 * @param {number} seat
 */
export function retry({ record, hand, move, atTable }, seat) {
  const fields = Object.entries({ record, hand, move, seat }).map(([name, value]) =>
    h("input", { type: "hidden", name, value }),
  );
  const attributes = {
    method: "post",
    action: rooted("/review/retry"),
    target: atTable && !isAlone && "_blank",
  };
  const form = /** @type {HTMLFormElement} */ (h("form", attributes, ...fields));
  document.body.append(form);
  form.submit();
  form.remove();
}
