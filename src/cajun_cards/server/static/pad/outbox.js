/**
 * What the keeper has tapped, until the server has answered it. It outlasts a reload.
 *
 * Each tap has a random name, by which the server counts it once however often it is sent.
 */

/** @import { Answer } from "./requests.js" */

import { recall, remember } from "../memory.js";
import { request } from "./requests.js";

const RETRY_MS = 2000;
/** The server has read the tap, and drawn the pad with its reason for refusing. */
const REFUSALS = [409, 422];
/** The pad is someone else's now, or is gone or damaged. */
const DEAD_ENDS = [403, 404, 500];

/**
 * One that `isAhead` was tapped while others were held, to put right what came before them.
 * @typedef {{ fields: Record<string, string>, words: string, isAhead?: boolean }} Tap
 */

export class Outbox {
  /**
   * @param {string} path
   * @param {(answer: Answer, tap: Tap, wasStuck: boolean) => void} onAnswer
   * @param {() => void} onChange
   */
  constructor(path, onAnswer, onChange) {
    /** @type {Tap[]} */
    this.taps = [];
    /** Why they are not being sent, until the keeper says to. */
    this.held = "";
    /** Whether the first has been tried, and has not got through. */
    this.isStuck = false;
    this.isSending = false;
    this.timer = 0;
    this.path = path;
    this.onAnswer = onAnswer;
    this.onChange = onChange;
    try {
      ({ taps: this.taps, held: this.held } = JSON.parse(recall(this.#key)));
    } catch {
      // Nothing was waiting.
    }
  }

  get #key() {
    return `cajun.waiting${this.path}`;
  }

  get isBusy() {
    const [first] = this.taps;
    return first !== undefined && (!this.held || first.isAhead === true);
  }

  /**
   * @param {Record<string, string>} fields
   * @param {string} words
   */
  add(fields, words) {
    const name = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const tap = { fields: { ...fields, tap: name }, words };
    if (this.held) this.taps.unshift({ ...tap, isAhead: true });
    else this.taps.push(tap);
    this.#save();
    this.send();
  }

  /** @param {number} version The pad's, as the keeper sees it now. */
  release(version) {
    if (this.isBusy) return;
    this.held = "";
    this.taps[0].fields.version = String(version);
    this.#save();
    this.send();
  }

  discard() {
    if (this.isBusy) return;
    this.taps = [];
    this.#save();
  }

  async send() {
    const [tap] = this.taps;
    if (this.isSending || !this.isBusy) return;
    clearTimeout(this.timer);
    this.isSending = true;
    const answer = await request(this.path, tap.fields);
    this.isSending = false;
    const isRead = answer && (answer.status === 200 || REFUSALS.includes(answer.status));
    if (isRead && answer.page.getElementById("pad")) return this.#answered(tap, answer);
    if (answer && DEAD_ENDS.includes(answer.status)) {
      this.held = `${answer.page.querySelector("h1")?.textContent ?? "The server refused"}.`;
      tap.isAhead = false;
    } else {
      this.isStuck = true;
      this.timer = setTimeout(() => this.send(), RETRY_MS);
    }
    this.#save();
  }

  /**
   * @param {Tap} tap
   * @param {Answer} answer
   */
  #answered(tap, answer) {
    const wasStuck = this.isStuck;
    this.taps = this.taps.filter((one) => one !== tap);
    if (this.taps.length && answer.status !== 200) this.held = "What came before was refused.";
    // It follows on from this tap alone, and is refused if anything else has come between.
    else if (this.taps.length) this.taps[0].fields.version = String(Number(tap.fields.version) + 1);
    this.onAnswer(answer, tap, wasStuck);
    this.#save();
    this.send();
  }

  #save() {
    if (!this.taps.length) this.held = "";
    if (!this.isBusy) this.isStuck = false;
    const { taps, held } = this;
    remember(this.#key, taps.length ? JSON.stringify({ taps, held }) : "");
    this.onChange();
  }
}
