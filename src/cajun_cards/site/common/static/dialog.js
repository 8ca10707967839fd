// Modal dialogs, one at a time. iOS 15.0 has no dialog element.

const FOCUSABLE = "a[href], button:enabled, input, select, [tabindex]";

/** @type {{ layer: HTMLElement, opener: Element | null } | null} */
let shown = null;

/** @param {HTMLElement} [layer] Left out, any dialog will do. */
export const isOpen = (layer = shown?.layer) => shown !== null && shown.layer === layer;

/** @param {HTMLElement} layer A child of the body. It is sent "close", after "cancel" for Escape. */
export function openDialog(layer) {
  closeDialog();
  shown = { layer, opener: document.activeElement };
  setShown(layer, true);
  focusWithin(layer);
}

export function closeDialog() {
  if (!shown) return;
  const { layer, opener } = shown;
  shown = null;
  setShown(layer, false);
  if (opener instanceof HTMLElement) opener.focus();
  layer.dispatchEvent(new Event("close"));
}

/**
 * @param {HTMLElement} layer
 * @param {boolean} open
 */
function setShown(layer, open) {
  layer.hidden = !open;
  // Where `inert` means nothing, aria-modal and the listener below do its work.
  for (const part of document.body.children) part.toggleAttribute("inert", open && part !== layer);
  // Later, so that one dialog giving way to another is no change.
  queueMicrotask(() => document.dispatchEvent(new Event("dialog")));
}

/** @param {HTMLElement} layer */
function focusWithin(layer) {
  const first = layer.querySelector(FOCUSABLE);
  if (first instanceof HTMLElement) first.focus();
}

document.addEventListener("focusin", ({ target }) => {
  if (shown && target instanceof Node && !shown.layer.contains(target)) focusWithin(shown.layer);
});

document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !shown) return;
  shown.layer.dispatchEvent(new Event("cancel"));
  closeDialog();
});
