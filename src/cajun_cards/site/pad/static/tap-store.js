/**
 * A pad's unanswered taps, in order, as every tab of this browser sees them.
 *
 * Each has a key of its own, so one tab's write cannot erase another tab's tap.
 */

/** @import { Marks } from "./forms.js" */

import { forget, recall, recallAll, remember } from "../../common/static/memory.js";

/**
 * @typedef {object} Tap
 * @property {Record<string, string>} fields What is posted. By `tap`, the server counts it once.
 * @property {string} words
 * @property {Marks} marks
 * @property {number} order
 * @property {number} seen The pad's version on the page where it was tapped.
 * @property {string} [refusal] Why it is not being sent, until the keeper does something about it.
 * @property {boolean} [isTakenBack] It was thrown away when the server may already have had it.
 */

export class TapStore {
  /** @param {string} path */
  constructor(path) {
    /** @type {Map<string, Tap>} What the browser would not store. It lasts as long as the page. */
    this.unsaved = new Map();
    this.prefix = `cajun.waiting${path}/`;
    this.#migrate(`cajun.waiting${path}`);
  }

  /** @returns {Tap[]} */
  get taps() {
    const stored = recallAll(this.prefix).flatMap((text) => parsed(text) ?? []);
    const others = stored.filter((tap) => tap.fields && !this.unsaved.has(tap.fields.tap));
    return [...others, ...this.unsaved.values()].sort((one, other) => one.order - other.order);
  }

  /**
   * Store it if it will outlast a reload, and say whether it will.
   * @param {Tap} tap
   */
  save(tap) {
    const isSaved = remember(this.prefix + tap.fields.tap, JSON.stringify(tap));
    if (isSaved) this.unsaved.delete(tap.fields.tap);
    return isSaved;
  }

  /**
   * Store it, if only for this page.
   * @param {Tap} tap
   */
  put(tap) {
    if (!this.save(tap)) this.unsaved.set(tap.fields.tap, tap);
  }

  /** @param {Tap} tap */
  isUnsaved(tap) {
    return this.unsaved.has(tap.fields.tap);
  }

  /** @param {Tap} tap */
  remove(tap) {
    this.unsaved.delete(tap.fields.tap);
    forget(this.prefix + tap.fields.tap);
  }

  /** @param {() => void} listener Called when another tab changes them. */
  watch(listener) {
    addEventListener("storage", ({ key }) => key?.startsWith(this.prefix) && listener());
  }

  /** @param {string} key Where an earlier release kept them all together. */
  #migrate(key) {
    const { taps = [], held = "" } = parsed(recall(key)) ?? {};
    forget(key);
    for (const [order, { fields, words }] of taps.entries()) {
      this.put({ fields, words, marks: [], order, seen: 0, refusal: order ? "" : held });
    }
  }
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
