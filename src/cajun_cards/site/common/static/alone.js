// Whether the site is one person's own, with no server and nobody else to play with.

export const isAlone = "alone" in document.documentElement.dataset;

/**
 * What to say when no answer has come. With no network in between, it can only be slow.
 * @param {string} overNetwork
 */
export const noAnswer = (overNetwork) => (isAlone ? "Cajun Cards is slow just now." : overNetwork);
