/** A score pad's page. The server draws it; this keeps it up to date, and sends the keeper's taps. */

/** @import { Tap } from "./outbox.js" */
/** @import { Answer } from "./requests.js" */

import "./print.js";
import { Outbox } from "./outbox.js";
import { request } from "./requests.js";
import { watchVersions } from "./versions.js";

const RETRY_MS = 2000;
const GO_ON = " You can go on writing hands.";

const pad = /** @type {HTMLElement} */ (document.getElementById("pad"));
const path = pad.dataset.path ?? "";
const version = () => Number(pad.dataset.version);
const isKeeping = () => "keeping" in pad.dataset;
const outbox = isKeeping() ? new Outbox(path, showAnswer, showWaiting) : null;

let latest = version();
let trouble = "";
let isCatchingUp = false;
/** @type {HTMLFormElement | null} The form that was just sent, while it still shows its taps. */
let sent = null;
/** @type {HTMLElement | null} */
let pressed = null;

/** @returns {HTMLFormElement | null} */
const handForm = (within = pad) => within.querySelector("form.entry");

/** @param {Record<string, string>} fields */
const isNewHand = (fields) => fields.do === "write" && !fields.line;

/** Hands can wait in line. Anything else might change who is in the next one. */
const mayFollow = () =>
  outbox?.isStuck && !outbox.held && outbox.taps.every(({ fields }) => isNewHand(fields));

/**
 * @param {HTMLFormElement} form
 * @returns {Record<string, string>}
 */
const fieldsOf = (form) =>
  Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));

/**
 * @param {HTMLFormElement} form
 * @param {Record<string, string>} tapped
 */
function fill(form, tapped) {
  for (const input of form.querySelectorAll("input")) {
    const value = tapped[input.name] ?? "";
    if (input.type === "text") input.value = value;
    else if (input.type !== "hidden") input.checked = input.value === value;
  }
}

/**
 * Bring over what has been tapped of a hand that is not yet written down.
 * @param {HTMLFormElement} from
 * @param {HTMLFormElement} to
 */
function carryTaps(from, to) {
  fill(to, fieldsOf(from));
  if (from.querySelector("details[open]")) to.querySelector("details")?.setAttribute("open", "");
}

/**
 * @param {Document} page
 * @param {{ taps: "always" | "same hand" | "never", open: string }} keep
 */
function draw(page, keep) {
  const fresh = /** @type {HTMLElement} */ (page.getElementById("pad"));
  const [from, to] = [handForm(), handForm(fresh)];
  const same = keep.taps === "same hand" && from?.dataset.hand === to?.dataset.hand;
  const open = [...pad.querySelectorAll(`details[open]:is(${keep.open})`)].map(({ id }) => id);
  for (const name of pad.getAttributeNames()) pad.removeAttribute(name);
  for (const { name, value } of fresh.attributes) pad.setAttribute(name, value);
  pad.replaceChildren(...fresh.children);
  if (from && to && (same || keep.taps === "always")) carryTaps(from, to);
  for (const id of open) document.getElementById(id)?.setAttribute("open", "");
  document.title = page.title;
  showWaiting();
}

/**
 * @param {Answer} answer
 * @param {Tap} tap
 * @param {boolean} wasStuck If so, the keeper may be in the middle of tapping a later hand.
 */
function showAnswer({ status, page }, { fields }, wasStuck) {
  const isHand = fields.do === "write";
  const isDone = status === 200;
  const wasCorrecting = "correcting" in pad.dataset;
  const afterHand = isDone && wasStuck ? "always" : "never";
  const taps = wasCorrecting ? "never" : isHand ? afterHand : "same hand";
  sent = null;
  draw(page, { taps, open: "#so-far" });
  if (wasCorrecting && !("correcting" in pad.dataset)) history.replaceState(null, "", path);
  if (!isDone || !(wasStuck || fields.do === "value")) {
    pad.querySelector("h1")?.focus();
    scrollTo(0, 0);
  }
  setTimeout(catchUp);
}

function showWaiting() {
  const { taps = [], held = "", isStuck = false } = outbox ?? {};
  const notice = /** @type {HTMLElement} */ (document.getElementById("offline"));
  const waiting = document.getElementById("waiting");
  const isWaiting = Boolean(held || isStuck);
  notice.textContent = trouble;
  notice.hidden = !trouble || isStuck;
  pad.setAttribute("aria-busy", String(Boolean(outbox?.isBusy && !isWaiting)));
  if (!waiting) return;
  if (isStuck && sent) {
    // Left as it is, the same hand would be sent again as the next.
    if (sent === handForm()) fill(sent, {});
    sent = null;
    scrollTo(0, 0);
  }
  const [words, list, buttons] = /** @type {HTMLElement[]} */ ([...waiting.children]);
  waiting.hidden = !isWaiting;
  buttons.hidden = isStuck;
  const text = isStuck
    ? `No signal. This is kept, and will be sent when it comes back.${mayFollow() ? GO_ON : ""}`
    : `${held} This has not been written down:`;
  if (words.textContent !== text) words.textContent = text;
  const item = () => document.createElement("li");
  list.replaceChildren(...taps.map((tap) => Object.assign(item(), { textContent: tap.words })));
}

async function catchUp() {
  if (latest === version() || isCatchingUp || outbox?.isBusy || "correcting" in pad.dataset) return;
  const [wanted, shown] = [latest, version()];
  isCatchingUp = true;
  const answer = await request(isKeeping() ? path : `${path}/follow`);
  isCatchingUp = false;
  if (!answer?.page.getElementById("pad")) return void setTimeout(catchUp, RETRY_MS);
  if (shown === version() && !outbox?.isBusy) draw(answer.page, { taps: "same hand", open: "*" });
  if (latest === wanted) latest = version();
  catchUp();
}

/**
 * A form as the keeper would say it, such as "Tricks for Ann: 3. Tricks for Bob: 2".
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
function wordsFor(form, button) {
  const marks = [...form.querySelectorAll("fieldset input:checked:not([value=''])")].map((key) => {
    const legend = key.closest("fieldset")?.querySelector("legend")?.textContent ?? "";
    return `${legend.replace(/\??$/, ":")} ${key.parentElement?.textContent}`;
  });
  return marks.join(". ") || (button?.textContent ?? "");
}

/** @param {SubmitEvent} event */
function submit(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  // Safari before 15.4 has no `submitter`. Enter in a box clicks the form's first button.
  const button = pressed && form.contains(pressed) ? pressed : null;
  if (!outbox || form.getAttribute("action") !== path || button?.hasAttribute("formmethod")) return;
  event.preventDefault();
  const fields = fieldsOf(form);
  if (button instanceof HTMLButtonElement && button.name) fields[button.name] = button.value;
  if (!outbox.isBusy || (mayFollow() && isNewHand(fields))) {
    sent = form;
    outbox.add(fields, wordsFor(form, button));
  } else if (outbox.isStuck) scrollTo(0, 0);
}

pad.addEventListener("click", ({ target }) => {
  pressed = target instanceof Element ? target.closest("button") : null;
  if (pressed?.matches("[data-send]")) outbox?.release(version());
  if (pressed?.matches("[data-discard]")) outbox?.discard();
});
pad.addEventListener("submit", submit);

watchVersions(
  path,
  pad.dataset.advice ?? "",
  (heard) => {
    [latest, trouble] = [heard, ""];
    showWaiting();
    outbox?.send();
    catchUp();
  },
  (words) => {
    trouble = words;
    showWaiting();
  },
);
showWaiting();
outbox?.send();
