// The coach's words, as a hint and a review both show them.

/** @import { Advice } from "../../common/static/types/frames.js" */

import { h } from "../../common/static/dom.js";
import { withTerms } from "../../rules/static/terms.js";

/**
 * The move, and one reason.
 * @param {string} lead Such as "Hint".
 * @param {Advice} advice
 * @param {Set<string>} [seen] The terms that are already marked.
 */
export const adviceWords = (lead, { deed, reason }, seen = new Set()) => [
  h("b", {}, `${lead}: ${deed}.`),
  " ",
  ...withTerms(reason, seen),
];

/**
 * What is a tap away: the rest of why, the figures, and the other moves.
 * @param {Advice} advice
 * @param {Set<string>} [seen]
 */
export const moreAdvice = ({ details, others }, seen = new Set()) => [
  ...details.map((words) => h("p", {}, ...withTerms(words, seen))),
  ...others.flatMap(({ deed, words }, at) => [
    at < 2 && h("h3", {}, at ? "The rest" : "Next best"),
    h("p", {}, h("b", {}, `${deed}.`), " ", ...withTerms(words, seen)),
  ]),
];
