/** The site, as the shell sees it: two workers, which take requests and sockets. */

/** @import { Answer, Asked, Trouble } from "./messages.js" */

/** It gives a "saved" event after each change to the database. */
export class Site extends EventTarget {
  /**
   * @param {string} address Where the site's pages are, with no final slash.
   * @param {(trouble: Trouble) => void} onTrouble
   */
  constructor(address, onTrouble) {
    super();
    this.address = address;
    this.isReady = false;
    /** @type {Worker[]} */
    this.workers = [];
    this.onTrouble = onTrouble;
    /** @type {Set<(answer: Answer) => void>} Who is waiting for an answer. */
    this.askers = new Set();
    const worker = this.#start("site-worker.js");
    worker.postMessage({ address });
    /** @type {Promise<void>} */
    this.ready = new Promise((resolve) => {
      // The workers talk through here, since a port between them can die while an iPhone sleeps.
      worker.onmessage = ({ data }) => {
        if (data instanceof Uint8Array) return this.workers[1]?.postMessage(data);
        if (data === "saved") return this.dispatchEvent(new Event("saved"));
        if (data !== "ready") return onTrouble(data);
        this.isReady = true;
        const thinker = this.#start("thinker.js"); // no sooner, or it would slow the first
        thinker.onmessage = (thought) => worker.postMessage(thought.data);
        resolve();
      };
    });
  }

  /** @param {string} script */
  #start(script) {
    const worker = new Worker(script, { type: "module" });
    worker.onerror = () => this.onTrouble("broken");
    this.workers.push(worker);
    return worker;
  }

  /** Every request is answered, since one that is not would hold up the service worker's update. */
  stop() {
    for (const ask of this.askers) ask({ status: 503, headers: [], body: new ArrayBuffer(0) });
    for (const worker of this.workers.splice(0)) worker.terminate();
  }

  /**
   * @param {Asked} request
   * @returns {Promise<Answer>}
   */
  ask(request) {
    return new Promise((resolve) => {
      this.askers.add(resolve);
      this.#open({ request }).onmessage = ({ data }) => {
        this.askers.delete(resolve);
        resolve(data);
      };
    });
  }

  /**
   * A socket. It takes text, or a number to close with, and gives `[text]` or `[reason, code]`.
   * @param {string} url
   */
  connect(url) {
    return this.#open({ socket: url });
  }

  /** @param {object} message */
  #open(message) {
    const { port1, port2 } = new MessageChannel();
    this.workers[0]?.postMessage(message, [port2]);
    return port1;
  }
}
