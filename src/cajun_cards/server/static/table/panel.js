// The one dialog, in which every menu, sheet and question is shown. It stays up to date while open.

/** @import { Attributes, Child } from "./dom.js" */
/** @import { Command, FieldCommand } from "./controls.js" */

import "./back.js";
import { button, onSubmit } from "./controls.js";
import { byId, fill, h } from "./dom.js";
import { notify, state } from "./state.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("panel"));

/** @type {(() => Child[]) | null} */
let contents = null;

/**
 * @param {string} title
 * @param {() => Child[]} build Called again whenever the table changes.
 */
export function openPanel(title, build) {
  if (!state.loaded) return;
  contents = build;
  state.notice = null;
  byId("panel-title").textContent = title;
  byId("panel-body").replaceChildren();
  dialog.close();
  paintPanel(true);
  dialog.showModal();
}

/** A panel's notice is about that panel, so it goes too. */
export function closePanel() {
  dialog.close();
  notify("");
}

/** @param {() => Child[]} build What a panel was opened with. */
export const isShowing = (build) => dialog.open && contents === build;

export function paintPanel(opening = false) {
  if (!contents || !(dialog.open || opening)) return;
  fill(byId("panel-body"), ...contents());
  fill(byId("panel-notice"), state.notice?.text);
}

/**
 * A button that closes the panel, and then acts.
 * @param {string} key
 * @param {Child | Child[]} label
 * @param {Command} command
 * @param {string} [classes]
 * @param {Attributes} [attributes]
 */
export const option = (key, label, command, classes = "", attributes = {}) =>
  button(key, label, command, classes, { "data-closes-panel": true, ...attributes });

/**
 * Ask before doing something that cannot be undone.
 * @param {string} title
 * @param {string} text
 * @param {string} yes
 * @param {Command} command
 */
export function confirm(title, text, yes, command) {
  openPanel(title, () => [
    h("p", {}, text),
    h(
      "div.pair",
      {},
      button("no", "No, go back", ["closePanel"]),
      option("yes", yes, command, ".primary"),
    ),
  ]);
}

/**
 * A one-line form. What was typed stays until it is accepted.
 * @param {{ id: string, label: string, submit: string, value?: string }} field
 * @param {FieldCommand<string>} command
 */
export function lineForm({ id, label, submit, value = "" }, command) {
  const attributes = {
    id,
    value,
    placeholder: label,
    "aria-label": label,
    autocomplete: "off",
    enterkeyhint: "done",
  };
  return h(
    "form.line-form",
    onSubmit(command),
    h("input", { type: "text", ...attributes }),
    h("button.button.primary", {}, submit),
  );
}

dialog.addEventListener("cancel", () => notify(""));
// A tap on the backdrop closes it, unless that is the second half of the tap that opened it.
dialog.addEventListener(
  "click",
  (event) => event.target === dialog && event.detail < 2 && closePanel(),
);
