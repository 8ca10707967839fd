// The way through a lesson. Where the learner stands is the list of their answers, which this
// browser keeps. The server says where any such list leads.

/** @import { Answer, Frame, Scene } from "../../common/static/types/frames.js" */
/** @import { Request } from "../../common/static/types/requests.js" */

import { noAnswer } from "../../common/static/alone.js";
import { byId } from "../../common/static/dom.js";
import { recall, remember } from "../../common/static/memory.js";
import { rooted } from "../../common/static/paths.js";
import { doneWithResult, enqueue } from "../../table/static/playback.js";
import { notify, redraw, state } from "../../table/static/state.js";

const { preset, tableRules } = byId("lesson").dataset;
const KEY = `cajun.lesson.${preset}`;
const NEXT = "next";
const LONGEST_WAIT = 10_000;
const ASK_AGAIN = 2000;
const NO_ANSWER = noAnswer("No connection just now.");
const UNREACHABLE = `${NO_ANSWER} Your place is kept, so try that again.`;

export const lesson = {
  scene: /** @type {Scene} */ ({}),
  answers: /** @type {string[]} */ ([]),
  /** Whether the step follows a wrong choice, and so points at the right one. */
  retrying: false,
  /** Whether the step is the one at which an earlier visit stopped. */
  resumed: false,
};

/**
 * @param {string[]} answers
 * @returns {Promise<Scene | { error: string } | null>} Null, if the server could not be reached.
 */
async function fetchScene(answers) {
  const query = new URLSearchParams(answers.map((one) => ["answer", one]));
  if (tableRules) query.set("table", tableRules);
  const patience = new AbortController();
  setTimeout(() => patience.abort(), LONGEST_WAIT);
  try {
    const response = await fetch(rooted(`/learn/${preset}/scene?${query}`), {
      signal: patience.signal,
    });
    return response.ok || response.status === 422 ? await response.json() : null;
  } catch {
    return null;
  }
}

/**
 * @param {Scene} scene
 * @param {string[]} answers
 * @param {"play" | "jump" | "retry" | "resume"} how All but the first show only how things stand.
 */
function show(scene, answers, how) {
  Object.assign(lesson, { scene, answers, retrying: how === "retry", resumed: how === "resume" });
  remember(KEY, answers.join());
  Object.assign(state, { room: scene.frames[0].room, notice: null });
  doneWithResult();
  /** @type {Frame[]} */
  const frames =
    how === "play" ? scene.frames : scene.frames.slice(-1).map((one) => ({ ...one, cut: "jump" }));
  for (const frame of frames) enqueue(frame);
}

/**
 * @param {string[]} answers
 * @param {Parameters<typeof show>[2]} how
 * @returns {Promise<string | undefined>} What went wrong.
 */
async function goTo(answers, how) {
  const scene = (await fetchScene(answers)) ?? { error: UNREACHABLE };
  if (!("error" in scene)) return void show(scene, answers, how);
  notify(scene.error);
  return scene.error;
}

/** @type {typeof goTo} */
async function turnTo(answers, how) {
  if (state.sending) return;
  state.sending = true;
  redraw();
  await goTo(answers, how);
  state.sending = false;
  redraw();
}

/** Answers that no longer fit, since the lesson has been rewritten, are dropped. */
export async function begin() {
  let answers = recall(KEY).split(",").filter(Boolean);
  for (;;) {
    const scene = await fetchScene(answers);
    if (scene && !("error" in scene))
      return show(scene, answers, answers.length ? "resume" : "jump");
    if (scene && answers.length) answers = [];
    else {
      byId("advice").textContent = `${NO_ANSWER} This page keeps trying.`;
      await new Promise((again) => setTimeout(again, ASK_AGAIN));
    }
  }
}

/**
 * Stands in for a table's socket. The lesson's controls send nothing but moves.
 * @param {Request} request
 * @returns {Promise<Answer>}
 */
export async function answer(request) {
  const moves = request.do === "move" ? request.moves : [];
  return { type: "answer", id: null, error: await goTo([...lesson.answers, ...moves], "play") };
}

export const stepOn = () => turnTo([...lesson.answers, NEXT], "play");
export const startOver = () => turnTo([], "jump");
export const stepBack = () =>
  turnTo(lesson.answers.slice(0, -1), lesson.scene.kind === "slip" ? "retry" : "jump");

/** A finished lesson starts from the top next time. */
export function finishLesson() {
  remember(KEY, "");
  byId("skip").click();
}
