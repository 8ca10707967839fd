/** Starting a table or a pad: keeps the preset, the length and the house rules in step, and remembers them. */

import { NAME, recall, remember } from "../memory.js";
import {
  chosen,
  fieldsOf,
  fill,
  form,
  holds,
  inputsNamed,
  NUMBER,
  only,
  sentence,
} from "./fields.js";

const CHOICES = `cajun.${form.dataset.memory}`;
/** The rules that "How long shall we play?" is a short cut to. */
const ENDING = ["bourre.until", "bourre.hands"];

/**
 * @param {string} selector
 * @param {Element} within
 */
function part(selector, within = form) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/** @param {HTMLInputElement | undefined} length */
function setLength(length) {
  fill({ ...only(fieldsOf(chosen("preset")), ENDING), ...fieldsOf(length) });
}

/** A preset brings its own rules, but how long to play is a separate question. */
function setPreset() {
  const length = chosen("length") ?? inputsNamed("length").find((one) => "usual" in one.dataset);
  fill(fieldsOf(chosen("preset")));
  setLength(length);
}

function showLength() {
  const lengths = inputsNamed("length");
  const fitting = lengths.find((length) => holds({ "bourre.hands": "none", ...fieldsOf(length) }));
  for (const length of lengths) length.checked = length === fitting;
  const [until, hands] = ENDING.map(sentence);
  const limit = holds({ "bourre.hands": "none" }) ? "" : hands;
  part("#ending").textContent = limit ? `${limit} Until then, ${lower(until)}` : `${until}`;
}

function lower(text = "") {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

function showRules() {
  const preset = chosen("preset");
  const usual = fieldsOf(preset);
  for (const group of form.querySelectorAll("[data-for]")) {
    group.toggleAttribute("hidden", group.getAttribute("data-for") !== preset?.dataset.game);
  }
  const changed = [];
  for (const rule of form.querySelectorAll(".rule")) {
    const name = rule.getAttribute("data-field") ?? "";
    const asked = ENDING.includes(name) && chosen("length") !== undefined;
    const same = asked || holds(only(usual, [name]));
    part(".says", rule).textContent = sentence(name);
    part(".changed", rule).hidden = same;
    if (!same) changed.push(part("legend", rule).textContent);
  }
  part("#changes").textContent = changed.length
    ? `Changed: ${changed.join(", ")}.`
    : "Play it the way your family does.";
  part("#usual").hidden = changed.length === 0;
}

function show() {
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
  if (target.name === "preset") setPreset();
  else if (target.name === "length") setLength(target);
  else if (target.name.endsWith(".n")) fill({ [target.name.slice(0, -2)]: NUMBER });
  show();
});

part("#usual").addEventListener("click", () => {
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
