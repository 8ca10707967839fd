// The one dialog, in which every menu, sheet and question is shown. It stays up to date while open.

/** @import { Attributes, Child } from "../../common/static/dom.js" */
/** @import { Command, FieldCommand } from "../../common/static/controls.js" */

import "../../common/static/back.js";
import { button, onSubmit } from "../../common/static/controls.js";
import { closeDialog, isOpen, openDialog } from "../../common/static/dialog.js";
import { byId, fill, h, markContents } from "../../common/static/dom.js";
import { notify, state } from "./state.js";

const backdrop = byId("backdrop");
const CONTENTS = {
  "has-five-scores": ".sheet td:nth-child(6)",
  "has-six-scores": ".sheet td:nth-child(7)",
  "has-two-columns": ".options.two",
};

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
  closeDialog();
  paintPanel(true);
  openDialog(backdrop);
}

/** A panel's notice is about that panel, so it goes too. */
export function closePanel() {
  if (isOpen(backdrop)) closeDialog();
  notify("");
}

/** @param {() => Child[]} build What a panel was opened with. */
export const isShowing = (build) => isOpen(backdrop) && contents === build;

export function paintPanel(opening = false) {
  if (!contents || !(isOpen(backdrop) || opening)) return;
  fill(byId("panel-body"), ...contents());
  fill(byId("panel-notice"), state.notice?.text);
  markContents(byId("panel"), CONTENTS);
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
 * @param {{ id: string, label: string, submit: string, value?: string, inputmode?: string }} field
 * @param {FieldCommand<string>} command
 */
export function lineForm({ id, label, submit, value = "", inputmode }, command) {
  const attributes = {
    id,
    value,
    inputmode,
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

backdrop.addEventListener("cancel", () => notify(""));
backdrop.addEventListener("click", ({ target }) => target === backdrop && closePanel());
