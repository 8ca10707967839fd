/** A score pad's page. The server draws it; this keeps it up to date, and takes the keeper's taps. */

/** @import { Answer } from "./requests.js" */
/** @import { Tap } from "./tap-store.js" */

import "../../common/static/print.js";
import { isAlone, noAnswer } from "../../common/static/alone.js";
import { keepConnected, REFUSED } from "../../common/static/socket.js";
import {
  begun,
  clear,
  isCorrecting,
  isKeeping,
  pad,
  path,
  replaceWith,
  say,
  stopCorrecting,
  version,
} from "./drawing.js";
import { fieldsOf, fill, formFor, isSameKind, marksOf, wordsFor } from "./forms.js";
import { Outbox, UNSAVED } from "./outbox.js";
import { request } from "./requests.js";
import { showWaiting } from "./waiting.js";

const RETRY_MS = 2000;
/** The socket says the pad's version as soon as it changes, and every 15 seconds besides. */
const SILENCE_MS = 25_000;
const OUT_OF_TOUCH = `${noAnswer("Out of touch just now.")} This may not be the latest score.`;
const STALE = 409;
const IMPOSSIBLE = 422;
const NOT_TAKEN = "That was not written down.";
const NO_ROOM = `${NOT_TAKEN} It has to wait, and this browser has no room to keep it.`;
const UNSURE =
  "No answer came, and this browser has no room to keep it. " +
  `${isAlone ? "In a moment" : "When the signal is back"}, ` +
  "write it down again, unless it is on the sheet.";

const outbox = new Outbox(path, { onWritten, onRefused, onStuck, onChange: show });

let latest = version();
let trouble = "";
/** Why the last tap was refused as it was made. */
let refusal = "";
/** The name of the refused tap that the keeper is putting right. */
let mending = "";
let isCatchingUp = false;
/** Whether taps have waited since the page was drawn, so that its form may be some hands ahead. */
let isAhead = false;
/** @type {{ tap: Tap, form: HTMLFormElement } | null} On its first try, and still on its form. */
let fresh = null;
/** @type {HTMLButtonElement | null} */
let pressed = null;
/** @type {Element | null} A way off the page that has been found to be open. */
let passing = null;

/** @param {Tap} tap */
const isFresh = (tap) => tap.fields.tap === fresh?.tap.fields.tap;
const isMending = () => isCorrecting() || mending === outbox.refused?.fields.tap;

/**
 * @param {Document} page
 * @param {string} open Which of the open folds stay open.
 */
function draw(page, open) {
  replaceWith(page, open, isAhead);
  isAhead = false;
  show();
}

function show() {
  const taps = outbox.store.taps.filter((tap) => !isFresh(tap));
  isAhead ||= taps.length > 0;
  say("offline", outbox.delay && taps.length ? "" : trouble);
  say("refusal", refusal);
  pad.setAttribute("aria-busy", String(Boolean(fresh)));
  showWaiting(taps, { delay: outbox.delay, mending, isKeeping: isKeeping() });
  const undo = document.getElementById("last-done");
  if (undo) undo.textContent = lastWaiting()?.words ?? undo.dataset.what ?? "";
  setTimeout(catchUp);
}

/** @param {string} words */
function refuse(words) {
  refusal = words;
  show();
  scrollTo(0, 0);
}

/** The tap that Undo would take back, if that is one that is still waiting. */
function lastWaiting() {
  const tap = outbox.going.pop();
  return tap && !isFresh(tap) && !tap.isTakenBack && tap.fields.do !== "undo" ? tap : undefined;
}

/**
 * @param {Tap} tap
 * @param {Answer} answer
 */
function onWritten(tap, answer) {
  const wasFresh = isFresh(tap);
  if (fresh && wasFresh) {
    begun.delete(fresh.form);
    fresh = null;
  }
  latest = Math.max(latest, answer.version);
  if (!isKeeping() || (isCorrecting() && !tap.fields.line)) return;
  draw(answer.page, wasFresh ? "#so-far" : "*");
  if (wasFresh && tap.fields.do !== "value") {
    pad.querySelector("h1")?.focus();
    scrollTo(0, 0);
  }
}

/**
 * @param {Tap} tap
 * @param {Answer} answer
 */
function onRefused(tap, answer) {
  latest = Math.max(latest, answer.version);
  // Its line may have moved, so the keeper has to find it again.
  if (answer.status === STALE && tap.fields.line) stopCorrecting();
  if (!fresh || !isFresh(tap)) return;
  const { form } = fresh;
  fresh = null;
  if (![IMPOSSIBLE, UNSAVED].includes(answer.status)) return clear(form);
  // It is still on its form, in front of the keeper, on a page that has not changed.
  outbox.store.remove(tap);
  refuse(answer.problem);
}

/** @param {Tap} tap */
function onStuck(tap) {
  if (!fresh || !isFresh(tap)) return;
  const { form } = fresh;
  fresh = null;
  if (!outbox.store.isUnsaved(tap)) return clear(form);
  outbox.store.remove(tap);
  refuse(UNSURE);
}

async function catchUp() {
  const isBusy = () => Boolean(fresh) || (isKeeping() && outbox.going.length > 0 && !outbox.delay);
  if (latest === version() || isCatchingUp || isBusy() || isCorrecting()) return;
  const [wanted, shown] = [latest, version()];
  isCatchingUp = true;
  const answer = await request(isKeeping() ? path : `${path}/follow`);
  if (!answer?.version) await new Promise((resume) => setTimeout(resume, RETRY_MS));
  else if (shown === version() && !isBusy()) {
    draw(answer.page, "*");
    if (latest === wanted) latest = version();
  }
  isCatchingUp = false;
  catchUp();
}

/**
 * Whether this page's forms may be wrong for what comes after a waiting tap.
 * @param {Tap} tap
 */
function outdatesPage({ fields, isTakenBack }) {
  const goesOn = pad.dataset.goesOn?.split(",") ?? [];
  if (isTakenBack) return version() > Number(fields.version) && !goesOn.includes("undo");
  return Boolean(fields.line) || !goesOn.includes(fields.do);
}

/**
 * Why a new tap cannot be taken, if it cannot.
 * @param {boolean} isUndo
 */
function obstacle(isUndo) {
  const { going } = outbox;
  if (fresh) return "The last thing is still being sent. Try again in a moment.";
  if (outbox.refused && !isMending()) return "First put right, or throw away, what was refused.";
  if (isUndo && lastWaiting()) return "";
  const change = going.find(outdatesPage);
  if (isAlone && (change || (isUndo && going.length)))
    return "What is waiting must be saved first.";
  if (isUndo && going.length) return "Undo can go no further back until the signal returns.";
  if (change) return `The pad needs a signal before it can go on from “${change.words}”.`;
  const isBehind = going.some((tap) => tap.seen > version());
  return isBehind ? "This page is behind one in another tab. Go on in that one." : "";
}

/** @param {SubmitEvent} event */
function submit(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  // Safari before 15.4 has no `submitter`. Enter in a box clicks the form's first button.
  const button = pressed && form.contains(pressed) ? pressed : null;
  if (form.getAttribute("action") !== path || button?.hasAttribute("formmethod")) return;
  event.preventDefault();
  const [fields, words] = [fieldsOf(form, button), wordsFor(form, button)];
  // On a slow line, the keeper taps again because nothing has happened yet.
  if (fresh?.form === form && fresh.tap.words === words) return;
  const isUndo = fields.do === "undo";
  const [why, last, { refused }] = [obstacle(isUndo), lastWaiting(), outbox];
  if (why) return refuse(`${isUndo ? "Nothing was undone." : NOT_TAKEN} ${why}`);
  if (isUndo && last) return throwAway(last);
  const tap = outbox.placed({ fields, words, marks: marksOf(form), seen: version() });
  const isMend = refused !== undefined && isSameKind(fields, refused.fields);
  const mustWait = isMend || outbox.going.length > 0;
  if (mustWait && !outbox.store.save(tap)) return refuse(NO_ROOM);
  if (isMend) outbox.store.remove(refused);
  if (mustWait || (trouble && outbox.store.save(tap))) clear(form);
  else {
    fresh = { tap, form };
    outbox.store.put(tap);
  }
  refusal = "";
  outbox.send();
}

/** @param {Tap} tap */
function throwAway(tap) {
  const isDone = outbox.throwAway(tap, version());
  refuse(isDone ? "" : "Nothing was undone. This browser has no room to keep that.");
}

/** @param {Tap} tap */
function mend({ fields, marks }) {
  if (fields.line) {
    return location.assign(`${path}/line/${fields.line}${fields.missed ? "?missed=yes" : ""}`);
  }
  const form = formFor(pad, fields);
  if (form) {
    fill(form, marks);
    begun.add(form);
  }
  mending = fields.tap;
  refuse("");
  if (form?.matches(".event")) form.scrollIntoView();
}

/** @param {DOMStringMap} button */
function act({ action, tap: name }) {
  const find = () => outbox.store.taps.find(({ fields }) => fields.tap === name);
  if (action === "discard" && !confirm(`Throw this away?\n\n${find()?.words ?? ""}`)) return;
  // Another tab may have sent it while the question was up.
  const tap = find();
  refusal = "";
  if (!tap) refuse("That is no longer waiting. If it is on the sheet, tap it there to correct it.");
  else if (action === "discard") throwAway(tap);
  else if (action === "mend") mend(tap);
  else outbox.sendAgain(tap, version());
}

/**
 * Stay on the page if leaving would jump the line, or would lose the pad for want of a signal.
 * @param {MouseEvent} click
 * @param {HTMLElement} way
 */
async function leave(click, way) {
  const isBlocked = outbox.store.taps.length > 0 && isKeeping() && way.matches("[data-in-turn]");
  const mayGoFirst = way.dataset.inTurn === "rules" && isMending() && !outbox.going.length;
  if (isBlocked && !mayGoFirst) {
    click.preventDefault();
    return refuse("That has to wait until nothing else is waiting.");
  }
  if (isAlone || way === passing || !(trouble || outbox.delay)) return;
  click.preventDefault();
  const answer = await request(`${path}/follow?seen=${version()}`);
  if (!(answer?.status === 204 || answer?.version))
    return refuse("That did not open, as there was no signal.");
  passing = way;
  way.click();
  passing = null;
}

pad.addEventListener("click", (click) => {
  if (!(click.target instanceof Element)) return;
  pressed = click.target.closest("button");
  if (pressed?.dataset.action) act(pressed.dataset);
  const way = click.target.closest("a[href], button[formmethod], [data-in-turn]");
  if (way instanceof HTMLElement) leave(click, way);
});
pad.addEventListener("submit", submit);

keepConnected(
  `${path}/socket`,
  { silence: SILENCE_MS },
  {
    onMessage(heard) {
      [latest, trouble] = [Number(heard), ""];
      outbox.send();
    },
    onLost(event) {
      trouble = event?.code === REFUSED ? event.reason : `${OUT_OF_TOUCH} ${pad.dataset.advice}`;
      show();
    },
  },
);
outbox.send();
