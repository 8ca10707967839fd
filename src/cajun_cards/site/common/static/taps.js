// Makes a double tap count once. Every page loads this.
//
// A tap that comes too soon after another, in the same place, is dropped if what lay there has
// changed, even by a new page. If it has not, the tap is dropped only by a submit button or a
// control marked `data-once`. iOS does not count taps in `event.detail`, so that is no help.

/** Milliseconds from lifting a finger to putting it down again, in a double tap. */
const DOUBLE_TAP = 500;
/** Nobody means to tap what has been on show for less than this. */
const REACTION = 250;
/** On a slow connection, someone may tap again for this long because nothing has happened. */
const IMPATIENCE = 2000;
/** Pixels that a finger may drift. */
const SAME_PLACE = 40;
const CONTROLS = "a, button, input, label, select, summary, [role=button]";
const KEY = "cajun.tap";

/**
 * The last tap that counted.
 * @type {{ x: number, y: number, at: number, control?: Element | null } | null}
 */
let last = null;
/** What lies at that place now, and since when. */
let beneath = { control: /** @type {Element | null | undefined} */ (undefined), since: 0 };
/** @type {PointerEvent | null} What began the coming click. A key's has none. */
let press = null;
let frame = 0;

/** @param {number} time This page's time, which becomes one that the next page can compare. */
const absolute = (time) => performance.timeOrigin + time;

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element ? target.closest(CONTROLS) : null);

function watch() {
  const now = absolute(performance.now());
  cancelAnimationFrame(frame);
  if (!last || now - last.at > IMPATIENCE) return;
  const control = controlOf(document.elementFromPoint(last.x, last.y));
  if (control !== beneath.control) beneath = { control, since: now };
  frame = requestAnimationFrame(watch);
}

/**
 * @param {PointerEvent} down
 * @param {Element | null} control
 */
function isUnmeant({ clientX, clientY, timeStamp }, control) {
  const at = absolute(timeStamp);
  if (!last || Math.abs(at - last.at) > IMPATIENCE) return false;
  if (Math.hypot(clientX - last.x, clientY - last.y) > SAME_PLACE) return false;
  const soon = at - last.at < DOUBLE_TAP;
  if (control && control === last.control) return soon && actsOnce(control);
  watch();
  return beneath.control !== last.control && (soon || at - beneath.since < REACTION);
}

/** @param {Element} control */
const actsOnce = (control) =>
  control.matches("[data-once]") ||
  (control instanceof HTMLButtonElement && control.type === "submit");

/** @param {Event} event */
function onPress(event) {
  press = event instanceof PointerEvent ? event : null;
}

/** @param {MouseEvent} click */
function onClick(click) {
  const down = press;
  press = null;
  if (!down) return;
  const control = controlOf(click.target);
  if (isUnmeant(down, control)) {
    click.preventDefault();
    click.stopImmediatePropagation();
    return;
  }
  last = { x: down.clientX, y: down.clientY, at: absolute(click.timeStamp), control };
  beneath = { control, since: 0 };
  watch();
}

addEventListener("click", onClick, true);
for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, onPress, true);

try {
  last = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  watch();
  addEventListener("pagehide", () => {
    sessionStorage.setItem(KEY, JSON.stringify(last, ["x", "y", "at"]));
  });
} catch {
  // With storage blocked, each page starts afresh.
}

export {};
