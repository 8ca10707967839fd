/** Starting a table or a pad: keeps the preset, the length and the house rules in step, and remembers them. */

/** @import { Fields } from "./fields.js" */

import { NAME, recall, remember } from "../memory.js";
import { chosen, fieldsOf, fill, form, holds, NUMBER, only, rulesOf, sentence } from "./fields.js";

const CHOICES = `cajun.${form.dataset.memory}`;

/**
 * How each preset's rules stood when it was left, and any length that has been picked since.
 * @type {Map<HTMLInputElement | undefined, { rules: Fields, length?: HTMLInputElement }>}
 */
const drafts = new Map();

/** The preset that the rules on the form belong to. */
let shown = chosen("preset");

/**
 * @param {string} selector
 * @param {Element} within
 */
function part(selector, within = form) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/** The chosen game's "How long shall we play?": its answers, and the rules that they set. */
function lengthQuestion() {
  const group = form.querySelector(`.lengths[data-for="${chosen("preset")?.dataset.game}"]`);
  if (!(group instanceof HTMLElement)) return null;
  const { limit = "", others = "" } = group.dataset;
  const otherRules = others.split(" ").filter(Boolean);
  const answers = [...group.querySelectorAll("input")];
  return { answers, limit, otherRules, rules: [limit, ...otherRules] };
}

/** @param {HTMLInputElement | undefined} length */
function setLength(length) {
  const rules = lengthQuestion()?.rules ?? [];
  fill({ ...only(fieldsOf(chosen("preset")), rules), ...fieldsOf(length) });
}

/** A preset brings its own rules, but how long to play is a separate question. */
function setPreset() {
  const answers = lengthQuestion()?.answers ?? [];
  const length =
    answers.find((one) => one.checked) ?? answers.find((one) => "usual" in one.dataset);
  fill(fieldsOf(chosen("preset")));
  setLength(length);
}

/** Whatever was set under a preset is there again on coming back to it. */
function switchPreset() {
  drafts.set(shown, { rules: rulesOf(shown?.dataset.game) });
  const draft = drafts.get(chosen("preset"));
  if (!draft) return setPreset();
  fill(draft.rules);
  if (draft.length && lengthQuestion()?.answers.includes(draft.length)) setLength(draft.length);
}

/** @param {HTMLInputElement} length */
function pickLength(length) {
  for (const draft of drafts.values()) draft.length = length;
  setLength(length);
}

function showLength() {
  const question = lengthQuestion();
  if (!question) return;
  const { answers, limit, otherRules } = question;
  const unlimited = { [limit]: "none" };
  const fitting = answers.find((length) => holds({ ...unlimited, ...fieldsOf(length) }));
  for (const length of answers) length.checked = length === fitting;
  const until = otherRules.map(sentence).join(" ");
  part("#ending").textContent = holds(unlimited)
    ? until
    : `${sentence(limit)} Until then, ${lower(until)}`;
}

function lower(text = "") {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

function showRules() {
  const preset = chosen("preset");
  const usual = fieldsOf(preset);
  for (const group of form.querySelectorAll("[data-for]")) {
    group.toggleAttribute("hidden", !group.matches(`[data-for~="${preset?.dataset.game}"]`));
  }
  const answered = (chosen("length") && lengthQuestion()?.rules) ?? [];
  const changed = [];
  for (const rule of form.querySelectorAll(".rule")) {
    const name = rule.getAttribute("data-field") ?? "";
    const same = answered.includes(name) || holds(only(usual, [name]));
    part(".says", rule).textContent = sentence(name);
    part(".changed", rule).hidden = same;
    if (!same) changed.push(part("legend", rule).textContent);
  }
  part("#changes").textContent = changed.length
    ? `Changed: ${changed.join(", ")}.`
    : "Play it the way your family does.";
  part("#usual").hidden = changed.length === 0;
  const label = preset?.labels?.[0];
  part(".as-it-comes", label).hidden = changed.length > 0;
  part(".as-changed", label).hidden = changed.length === 0;
}

function show() {
  shown = chosen("preset");
  showLength();
  showRules();
}

function restore() {
  const name = chosen("name");
  if (name && !name.value) name.value = recall(NAME);
  if ("given" in form.dataset) return;
  try {
    fill(JSON.parse(recall(CHOICES)));
  } catch {
    // Nothing is remembered yet.
  }
}

form.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  if (target.name === "preset") switchPreset();
  else if (target.name === "length") pickLength(target);
  else if (target.name.endsWith(".n")) fill({ [target.name.slice(0, -2)]: NUMBER });
  show();
});

form.addEventListener("click", ({ target }) => {
  if (target !== part("#usual")) return;
  setPreset();
  show();
  part(".house > summary").focus();
});

form.addEventListener("submit", () => {
  const { name, ...choices } = Object.fromEntries(new FormData(form));
  if (typeof name === "string") remember(NAME, name.trim());
  remember(CHOICES, JSON.stringify(choices));
});

// Going back, a browser puts the fields as they were only after this script has run.
addEventListener("pageshow", show);
restore();
show();
