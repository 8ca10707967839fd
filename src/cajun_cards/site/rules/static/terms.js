// The game's terms in running text, each of which can be tapped for its meaning.
//
// Call `useGlossary` before drawing, and pass words through `withTerms`. A term is a span, so that
// it wraps as the text around it does. Keep terms out of controls.

import { h } from "../../common/static/dom.js";
import { rooted } from "../../common/static/paths.js";
import { showMeaning } from "./term-card.js";

/**
 * @typedef {object} Glossary
 * @property {string} rules
 * @property {Map<string, HTMLElement>} entries By each form of a term, in lowercase.
 * @property {RegExp} pattern Finds those forms, whole words or not.
 * @property {string[]} lookalikes
 */

const ASK_AGAIN = 5000;
const LETTER = /[\p{L}\p{N}]/u;

/** @type {Map<string, Glossary>} */
const glossaries = new Map();
/** @type {Map<string, Set<() => void>>} What to redraw when each glossary has come. */
const wanted = new Map();
let current = { rules: "", names: /** @type {string[]} */ ([]) };

/**
 * Say which game the coming calls of `withTerms` are about. It is cheap to repeat.
 * @param {string} rules As the query of a rules link, such as "preset=pedro&v=1".
 * @param {string[]} names Of players and teams. They stay plain, whatever they look like.
 * @param {() => void} redraw Called when the glossary has come. Until then, text stays plain.
 */
export function useGlossary(rules, names, redraw) {
  current = { rules, names };
  if (glossaries.has(rules)) return;
  if (!wanted.has(rules)) load(rules);
  wanted.set(rules, (wanted.get(rules) ?? new Set()).add(redraw));
}

/** @param {string} rules */
async function load(rules) {
  const list = await fetchList(rules);
  if (!list) return;
  const entries = new Map();
  for (const entry of list.querySelectorAll("[data-forms]"))
    for (const form of split(entry, "data-forms")) entries.set(form.toLowerCase(), entry);
  const longestFirst = [...entries.keys()].sort((a, b) => b.length - a.length);
  // iOS 15 cannot look behind, so the start of a word is checked after the match.
  const pattern = new RegExp(`(?:${longestFirst.join("|")})(?!${LETTER.source})`, "giu");
  const lookalikes = split(list, "data-lookalikes");
  if (entries.size) glossaries.set(rules, { rules, entries, pattern, lookalikes });
  for (const redraw of [...(wanted.get(rules) ?? [])]) redraw();
}

/**
 * @param {Element} element
 * @param {string} attribute
 */
const split = (element, attribute) => element.getAttribute(attribute)?.split("|") ?? [];

/** @param {string} rules */
async function fetchList(rules) {
  for (;;) {
    const response = await fetch(rooted(`/glossary?${rules}`)).catch(() => null);
    if (response && !response.ok && response.status < 500) return null;
    const text = response?.ok && (await response.text().catch(() => ""));
    if (text) return new DOMParser().parseFromString(text, "text/html").querySelector("dl");
    await new Promise((again) => setTimeout(again, ASK_AGAIN));
  }
}

/**
 * The text as nodes, in which the first mention of each term can be tapped.
 * @param {string} text
 * @param {Set<string>} [seen] Share one between the parts of a passage, to mark a term once in all.
 * @returns {Node[]}
 */
export function withTerms(text, seen = new Set()) {
  const glossary = glossaries.get(current.rules);
  if (!glossary) return [new Text(text)];
  const plain = [...current.names, ...glossary.lookalikes].flatMap((one) => placesOf(one, text));
  const nodes = [];
  let done = 0;
  for (const { 0: word, index: start } of text.matchAll(glossary.pattern)) {
    const end = start + word.length;
    const name = glossary.entries.get(word.toLowerCase())?.dataset.name;
    if (!name || seen.has(name) || !isWhole(text, start, end)) continue;
    if (plain.some(([from, to]) => from < end && start < to)) continue;
    seen.add(name);
    nodes.push(new Text(text.slice(done, start)), term(word, glossary.rules));
    done = end;
  }
  return [...nodes, new Text(text.slice(done))];
}

/**
 * @param {string} text
 * @param {number} start
 * @param {number} end
 */
const isWhole = (text, start, end) => !LETTER.test((text[start - 1] ?? "") + (text[end] ?? ""));

/**
 * Where a phrase starts and ends, each time that it is in the text as whole words.
 * @param {string} phrase
 * @param {string} text
 */
function placesOf(phrase, text) {
  const places = [];
  for (let at = text.indexOf(phrase); phrase && at >= 0; at = text.indexOf(phrase, at + 1))
    if (isWhole(text, at, at + phrase.length)) places.push([at, at + phrase.length]);
  return places;
}

/**
 * Its label tells the word "Pass" from the button that passes.
 * @param {string} word
 * @param {string} rules
 */
const term = (word, rules) =>
  h(
    "span.term",
    {
      role: "button",
      tabindex: 0,
      "aria-haspopup": "dialog",
      "aria-label": `${word} (glossary)`,
      "data-word": word.toLowerCase(),
      "data-rules": rules,
    },
    word,
  );

/** @param {Event} event */
function explain(event) {
  const tapped = event.target instanceof Element && event.target.closest(".term");
  if (!(tapped instanceof HTMLElement)) return;
  const { rules = "", word = "" } = tapped.dataset;
  const entry = glossaries.get(rules)?.entries.get(word);
  // Nothing else hears of it, so a term never works whatever it is in.
  event.preventDefault();
  event.stopPropagation();
  if (entry) showMeaning(entry, tapped);
}

document.addEventListener("click", explain, true);
document.addEventListener(
  "keydown",
  (event) => ["Enter", " "].includes(event.key) && !event.repeat && explain(event),
  true,
);
