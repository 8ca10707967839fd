/** Sends the keeper's taps in order, each once. One that is refused holds up those behind it. */

/** @import { Answer } from "./requests.js" */
/** @import { Tap } from "./tap-store.js" */

import { isAlone, noAnswer } from "../../common/static/alone.js";
import { request } from "./requests.js";
import { TapStore } from "./tap-store.js";

const RETRY_MS = 2000;
/** Asking again will not help: the tap is wrong or late, or the pad is not this browser's. */
const REFUSALS = [403, 404, 409, 422, 500];
/** Alone, it is for the keeper to make room and try again. A second try of ours would double it. */
export const UNSAVED = 503;
if (isAlone) REFUSALS.push(UNSAVED);
const NO_SIGNAL = noAnswer("No signal.");

/**
 * @typedef {object} Listeners
 * @property {(tap: Tap, answer: Answer) => void} onWritten
 * @property {(tap: Tap, answer: Answer) => void} onRefused It is still in the outbox.
 * @property {(tap: Tap) => void} onStuck
 * @property {() => void} onChange
 */

export class Outbox {
  /**
   * @param {string} path
   * @param {Listeners} listeners
   */
  constructor(path, listeners) {
    /** Why the first tap did not get through when it was last tried. */
    this.delay = "";
    this.isSending = false;
    this.timer = 0;
    this.path = path;
    this.listeners = listeners;
    this.store = new TapStore(path);
    this.store.watch(() => {
      // The other tab is sending them, unless it is closed first.
      this.#sendSoon();
      listeners.onChange();
    });
  }

  get refused() {
    return this.store.taps.find((tap) => tap.refusal);
  }

  /** Those that go without being asked for. A new tap follows them. */
  get going() {
    const { taps } = this.store;
    const held = taps.findIndex((tap) => tap.refusal);
    return held < 0 ? taps : taps.slice(0, held);
  }

  /**
   * A tap with its name and its place in line, which is above any that was refused.
   * @param {Omit<Tap, "order">} draft
   * @returns {Tap}
   */
  placed(draft) {
    const name = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const [above, below] = [this.going.pop()?.order, this.refused?.order];
    const order = below === undefined ? (above ?? 0) + 1 : ((above ?? below - 2) + below) / 2;
    return { ...draft, fields: { ...draft.fields, tap: name }, order };
  }

  /**
   * @param {Tap} tap
   * @param {number} version The pad's, as the keeper sees it now.
   */
  sendAgain(tap, version) {
    this.store.put(at({ ...tap, refusal: "" }, version));
    this.send();
  }

  /**
   * @param {Tap} tap
   * @param {number} version
   * @returns {boolean} False if that could not be stored.
   */
  throwAway(tap, version) {
    const isFirst = this.store.taps[0]?.fields.tap === tap.fields.tap;
    // Its answer may be all that was lost. So it still goes, and an Undo follows.
    if (isFirst && !tap.refusal) return this.store.save({ ...tap, isTakenBack: true });
    this.store.remove(tap);
    if (isFirst) this.#followOn(Math.max(version, Number(tap.fields.version)));
    this.send();
    return true;
  }

  async send() {
    const [tap] = this.going;
    if (!tap) this.delay = "";
    this.listeners.onChange();
    if (!tap || this.isSending) return;
    clearTimeout(this.timer);
    this.isSending = true;
    const answer = await request(this.path, tap.fields);
    this.isSending = false;
    if (answer?.status === 200 && answer.version) {
      this.#written(tap, answer.version);
      this.listeners.onWritten(tap, answer);
    } else if (answer?.problem && REFUSALS.includes(answer.status)) {
      this.#refused(tap, answer.problem);
      this.listeners.onRefused(tap, answer);
    } else {
      this.delay = answer?.problem ? answer.problem.replace(/\. .*/, ".") : NO_SIGNAL;
      this.#sendSoon();
      this.listeners.onStuck(tap);
      return this.listeners.onChange();
    }
    this.delay = "";
    this.send();
  }

  #sendSoon() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.send(), RETRY_MS);
  }

  /**
   * The tap as it is now, unless another tab has dealt with it while it was on its way.
   * @param {Tap} sent
   */
  #current({ fields }) {
    const tap = this.store.taps.find((one) => one.fields.tap === fields.tap);
    return tap?.fields.version === fields.version ? tap : undefined;
  }

  /**
   * @param {Tap} sent
   * @param {number} latest The pad's version, which is as it was if the tap changed nothing.
   */
  #written(sent, latest) {
    const tap = this.#current(sent);
    if (!tap) return;
    const before = Number(tap.fields.version);
    this.store.remove(tap);
    if (tap.isTakenBack && latest > before) {
      const fields = { do: "undo", tap: `${tap.fields.tap}-undo` };
      this.store.put({ ...tap, fields, words: `Undo: ${tap.words}`, isTakenBack: false });
    }
    this.#followOn(Math.min(latest, before + 1));
  }

  /**
   * @param {Tap} sent
   * @param {string} refusal
   */
  #refused(sent, refusal) {
    const tap = this.#current(sent);
    if (!tap) return;
    if (!tap.isTakenBack) return this.store.put({ ...tap, refusal });
    this.store.remove(tap);
    this.#followOn(Number(tap.fields.version));
  }

  /**
   * The next tap follows on from the last alone, and is refused if anything has come between.
   * @param {number} version
   */
  #followOn(version) {
    const [next] = this.store.taps;
    if (next) this.store.put(at(next, version));
  }
}

/**
 * @param {Tap} tap
 * @param {number} version
 */
const at = (tap, version) => ({ ...tap, fields: { ...tap.fields, version: String(version) } });
