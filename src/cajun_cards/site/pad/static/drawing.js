/** The pad as the server last drew it, and putting a new drawing in its place. */

import { fieldsOf, fill, formFor, marksOf } from "./forms.js";

export const pad = /** @type {HTMLElement} */ (document.getElementById("pad"));
export const path = pad.dataset.path ?? "";
export const version = () => Number(pad.dataset.version);
export const isKeeping = () => "keeping" in pad.dataset;
export const isCorrecting = () => "correcting" in pad.dataset;

/** The forms on which the keeper has begun something. A new drawing keeps that. */
export const begun = new WeakSet();

pad.addEventListener("input", ({ target }) => {
  const form = target instanceof Element && target.closest("form");
  if (form) begun.add(form);
});

/**
 * @param {Document} page
 * @param {string} open Which of the open folds stay open.
 * @param {boolean} isAhead Whether a hand that is begun may be a later one than the page says.
 */
export function replaceWith(page, open, isAhead) {
  const drawn = /** @type {HTMLElement} */ (page.getElementById("pad"));
  const forms = [...pad.querySelectorAll("form")].filter((form) => begun.has(form));
  const folds = [...pad.querySelectorAll(`details[open]:is(${open})`)].map(({ id }) => id);
  stopCorrecting();
  for (const name of pad.getAttributeNames()) pad.removeAttribute(name);
  for (const { name, value } of drawn.attributes) pad.setAttribute(name, value);
  pad.replaceChildren(...drawn.children);
  for (const from of forms) {
    const to = formFor(pad, fieldsOf(from));
    if (!to || !(isAhead || from.dataset.hand === to.dataset.hand)) continue;
    fill(to, marksOf(from));
    begun.add(to);
  }
  for (const id of folds) document.getElementById(id)?.setAttribute("open", "");
  document.title = page.title;
}

/** Let a correction's page give way to the pad's own. */
export function stopCorrecting() {
  if (isCorrecting()) history.replaceState(null, "", path);
  delete pad.dataset.correcting;
}

/**
 * Move on from a form whose tap is waiting. Left as it is, it would be sent again as the next.
 * @param {HTMLFormElement} form
 */
export function clear(form) {
  begun.delete(form);
  scrollTo(0, 0);
  if (isCorrecting()) return;
  if (!form.matches(".value")) form.reset();
  for (const fold of pad.querySelectorAll("#foul, #events, #events details")) {
    fold.removeAttribute("open");
  }
}

/**
 * @param {string} id
 * @param {string} words
 */
export function say(id, words) {
  const notice = /** @type {HTMLElement} */ (document.getElementById(id));
  if (notice.textContent !== words) notice.textContent = words;
  notice.hidden = !words;
}
