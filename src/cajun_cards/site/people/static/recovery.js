// Asks the server's owner about returning relatives, one at a time, on whatever page is open.

import { rooted } from "../../common/static/paths.js";

/** @typedef {{ table: string, number: string, question: string, advice: string }} Question */

const PATH = rooted("/owner/returns");
const POLL_MS = 1500;
/** A tap that soon was meant for what was there before. */
const UNREAD_MS = 700;
const OUTCOME_MS = 2500;

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const banner = part("returns");
const answers = part("returns-answers");

/** @type {Question | undefined} */
let shown;
let answering = false;
let unread = 0;

/** @param {boolean} on */
function allowAnswers(on) {
  for (const button of answers.querySelectorAll("button")) button.disabled = !on;
}

/**
 * @param {string} question
 * @param {string} advice
 */
function say(question, advice = "") {
  banner.hidden = !question;
  answers.hidden = !advice;
  part("returns-question").textContent = question;
  part("returns-advice").textContent = advice;
}

/** @param {Question[]} questions */
function show(questions) {
  const next = questions.find((one) => one.number === shown?.number) ?? questions[0];
  if (answering || JSON.stringify(next) === JSON.stringify(shown)) return;
  shown = next;
  say(next?.question ?? "", next?.advice);
  allowAnswers(false);
  clearTimeout(unread);
  unread = setTimeout(allowAnswers, UNREAD_MS, true);
}

async function poll() {
  if ("stopped" in document.body.dataset) return show([]);
  try {
    const response = await fetch(PATH);
    show(response.ok ? await response.json() : []);
  } catch {
    show([]); // The server has stopped, and forgotten who was asking.
  }
  setTimeout(poll, POLL_MS);
}

answers.addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLButtonElement && shown)) return;
  const { table, number } = shown;
  const body = new URLSearchParams({ table, number, agree: target.value });
  answering = true;
  allowAnswers(false);
  try {
    say((await (await fetch(PATH, { method: "POST", body })).json()).said);
  } catch {
    say("The server did not answer.");
  }
  setTimeout(() => {
    say("");
    shown = undefined;
    answering = false;
  }, OUTCOME_MS);
});
// The Invite panel is likely to be open when someone asks, and must not shut the question out.
document.addEventListener("dialog", () => banner.removeAttribute("inert"));
poll();
