// Controls carry what they do as data, and the listeners here read it when they are used.
// An element that survives a redraw therefore cannot act on an older state of the page.

/** @import { Attributes, Child } from "./dom.js" */
/** @import { Request } from "./types/requests.js" */
/**
 * @typedef {typeof import("../../table/static/actions.js") & typeof import("../../review/static/main.js").actions
 *   & typeof import("../../lessons/static/main.js").actions} Actions
 */
/**
 * A request for the server, or the name of a page action and its arguments.
 * @typedef {Request | { [K in keyof Actions]: [K, ...Parameters<Actions[K]>] }[keyof Actions]} Command
 */
/**
 * An action without its last argument, which is read from a field when the field is used.
 * @template Value
 * @typedef {{ [K in keyof Actions]: Parameters<Actions[K]> extends [...infer Rest, Value]
 *   ? [K, ...Rest] : never }[keyof Actions]} FieldCommand
 */

import { h } from "./dom.js";

/** @type {Record<string, Function>} */
const actions = {};

/** @param {Partial<Actions>} more */
export function addActions(more) {
  Object.assign(actions, more);
}

/**
 * The attributes that make a button run a command.
 * @param {Command} command
 */
export const onTap = (command) => ({ type: "button", "data-tap": JSON.stringify(command) });

/** @param {FieldCommand<string>} command Given the text in the form's input. */
export const onSubmit = (command) => ({ "data-submit": JSON.stringify(command) });

/** @param {FieldCommand<number>} command Given the index of the chosen option. */
export const onSelect = (command) => ({ "data-select": JSON.stringify(command) });

/**
 * A button that a double tap presses once.
 * @param {string} key Identifies it, so that it keeps the focus across redraws.
 * @param {Child | Child[]} label
 * @param {Command} command
 * @param {string} [classes]
 * @param {Attributes} [attributes]
 */
export function button(key, label, command, classes = "", attributes = {}) {
  const all = { ...onTap(command), "data-once": true, "data-key": key, ...attributes };
  return h(`button.button${classes}`, all, ...[label].flat());
}

/**
 * An on/off switch.
 * @param {string} key
 * @param {string} label
 * @param {boolean} on
 * @param {Command} command
 */
export function switchButton(key, label, on, command) {
  const attributes = { role: "switch", "aria-checked": String(on), "data-key": key };
  return h("button.switch", { ...onTap(command), ...attributes }, label);
}

/**
 * @param {Request | [string, ...unknown[]]} command
 * @param {unknown[]} values
 */
function run(command, ...values) {
  const [name, ...args] = Array.isArray(command) ? command : ["send", command];
  actions[name](...args, ...values);
}

document.addEventListener("click", ({ target }) => {
  const control = target instanceof Element && target.closest("[data-tap]:enabled");
  if (!(control instanceof HTMLElement)) return;
  const { tap = "", closesPanel } = control.dataset;
  if (closesPanel !== undefined) run(["closePanel"]);
  run(JSON.parse(tap));
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement && form.dataset.submit)) return;
  event.preventDefault();
  run(JSON.parse(form.dataset.submit), form.querySelector("input")?.value);
});

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement && target.dataset.select)
    run(JSON.parse(target.dataset.select), target.selectedIndex);
});
