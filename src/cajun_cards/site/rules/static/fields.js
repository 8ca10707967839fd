/** Reading and setting the house rules form, whose fields rules_form.py describes. */

/** @typedef {Record<string, string>} Fields */

const NUMBER = "number";
export const form = /** @type {HTMLFormElement} */ (document.querySelector("form.setup"));

/**
 * @param {string} selector
 * @param {Element} within
 */
export function part(selector, within = form) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/** @param {string} name */
function inputsNamed(name) {
  return [...form.querySelectorAll("input")].filter((input) => input.name === name);
}

/**
 * The chosen radio button or the text box of this name.
 * @param {string} name
 */
export function chosen(name) {
  return inputsNamed(name).find((input) => input.type !== "radio" || input.checked);
}

/** @param {Fields} fields */
export function fill(fields) {
  for (const [name, value] of Object.entries(fields)) {
    for (const input of inputsNamed(name)) {
      if (input.type === "radio") input.checked ||= input.value === value;
      else if (input.value !== value) input.value = value;
    }
  }
}

/**
 * A game's house rules, as they are now set.
 * @param {string | undefined} game
 * @returns {Fields}
 */
export function rulesOf(game) {
  const own = [...new FormData(form)].filter(([name]) => name.startsWith(`${game}.`));
  return Object.fromEntries(own.map(([name, value]) => [name, String(value)]));
}

/**
 * Whether the form already says all of this.
 * @param {Fields} fields
 */
export function holds(fields) {
  return Object.entries(fields).every(([name, value]) => chosen(name)?.value.trim() === value);
}

/**
 * The settings that a preset's or a length's radio button stands for.
 * @param {HTMLInputElement | undefined} input
 * @returns {Fields}
 */
export function fieldsOf(input) {
  return JSON.parse(input?.dataset.fields ?? "{}");
}

/**
 * Those of `fields` that belong to the rules named.
 * @param {Fields} fields
 * @param {string[]} rules
 * @returns {Fields}
 */
export function only(fields, rules) {
  const kept = Object.entries(fields).filter(([name]) => rules.includes(name.replace(/\.n$/, "")));
  return Object.fromEntries(kept);
}

/**
 * What a rule means as it is now set, in the server's words.
 * @param {string} rule
 */
export function sentence(rule) {
  const picked = chosen(rule);
  const box = picked?.value === NUMBER ? chosen(`${rule}.n`) : picked;
  if (!box) return "";
  if (box.type === "radio") return box.labels?.[0]?.textContent?.trim() ?? "";
  const { low, high, help = "", sentence: usual = "", sentences = "{}" } = box.dataset;
  const digits = box.value.trim().replaceAll(",", "");
  const n = /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
  if (!(n >= Number(low) && n <= Number(high))) return help;
  /** @type {Fields} */
  const special = JSON.parse(sentences);
  return special[n] ?? usual.replaceAll("{n}", `${n}`).replaceAll("{s}", n === 1 ? "" : "s");
}
