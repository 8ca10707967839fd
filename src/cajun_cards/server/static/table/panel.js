// The one dialog, in which every menu, sheet and question is shown. It stays up to date while open.

/** @import { Child } from "./dom.js" */

import { button, byId, fill, h } from "./dom.js";
import { notify, state } from "./state.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("panel"));

/** @type {(() => Child[]) | null} */
let contents = null;

/**
 * @param {string} title
 * @param {() => Child[]} build Called again whenever the table changes.
 */
export function openPanel(title, build) {
  contents = build;
  state.notice = "";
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

/** @param {string} title */
export const isShowing = (title) => dialog.open && byId("panel-title").textContent === title;

export function paintPanel(opening = false) {
  if (!contents || !(dialog.open || opening)) return;
  fill(byId("panel-body"), ...contents());
  fill(byId("panel-notice"), state.notice);
}

/**
 * A button that closes the panel, and then acts.
 * @param {string} key
 * @param {Child | Child[]} label
 * @param {() => unknown} act
 */
export function option(key, label, act, classes = "") {
  const closeAndAct = () => {
    closePanel();
    act();
  };
  return button(key, label, closeAndAct, classes);
}

/**
 * Ask before doing something that cannot be undone.
 * @param {string} title
 * @param {string} text
 * @param {string} yes
 * @param {() => unknown} act
 */
export function confirm(title, text, yes, act) {
  openPanel(title, () => [
    h("p", {}, text),
    h("div.pair", {}, button("no", "No, go back", closePanel), option("yes", yes, act, ".primary")),
  ]);
}

/**
 * A one-line form. What was typed stays until it is accepted.
 * @param {{ id: string, label: string, submit: string, value?: string }} field
 * @param {(text: string, input: HTMLInputElement) => unknown} act
 */
export function lineForm({ id, label, submit, value = "" }, act) {
  const attributes = {
    id,
    value,
    placeholder: label,
    "aria-label": label,
    autocomplete: "off",
    enterkeyhint: "done",
  };
  const input = /** @type {HTMLInputElement} */ (h("input", { type: "text", ...attributes }));
  const send = (/** @type {Event} */ event) => {
    event.preventDefault();
    act(input.value, input);
  };
  return h(
    "form.line-form",
    { submit: send, "data-form": `${id} ${value}` },
    input,
    h("button.button.primary", {}, submit),
  );
}

dialog.addEventListener("cancel", () => notify(""));
byId("panel-close").addEventListener("click", closePanel);
dialog.addEventListener(
  "click",
  (event) => event.target === dialog && event.detail < 2 && closePanel(),
);
