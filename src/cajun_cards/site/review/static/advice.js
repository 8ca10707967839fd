// The coach's words, as a hint and a review both show them.

/** @import { Advice } from "../../common/static/types/frames.js" */

import { h } from "../../common/static/dom.js";
import { withTerms } from "../../rules/static/terms.js";

/**
 * The move, then why, and then the figures.
 * @param {string} lead Such as "Hint".
 * @param {Advice} advice
 * @param {Set<string>} [seen] The terms that are already marked.
 */
export const adviceWords = (lead, { deed, reason, numbers }, seen = new Set()) => [
  h("b", {}, `${lead}: ${deed}.`),
  " ",
  ...withTerms(reason, seen),
  h("span.figures", {}, " ", ...withTerms(numbers, seen)),
];

/**
 * What is a tap away: the arithmetic, and the other moves.
 * @param {Advice} advice
 * @param {Set<string>} [seen]
 */
export const moreAdvice = ({ details, others }, seen = new Set()) => [
  details && h("p", {}, ...withTerms(details, seen)),
  ...others.flatMap(({ deed, words }, at) => [
    at < 2 && h("h3", {}, at ? "The rest" : "Next best"),
    h("p", {}, h("b", {}, `${deed}.`), " ", ...withTerms(words, seen)),
  ]),
];
