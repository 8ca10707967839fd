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
    const { port1, port2 } = new MessageChannel();
    const worker = this.#start("site-worker.js", { address }, port1);
    /** @type {Promise<void>} */
    this.ready = new Promise((resolve) => {
      worker.onmessage = ({ data }) => {
        if (data === "saved") return this.dispatchEvent(new Event("saved"));
        if (data !== "ready") return onTrouble(data);
        this.isReady = true;
        this.#start("thinker.js", {}, port2); // no sooner, or it would slow the first
        resolve();
      };
    });
  }

  /**
   * @param {string} script
   * @param {object} settings
   * @param {MessagePort} toOther
   */
  #start(script, settings, toOther) {
    const worker = new Worker(script, { type: "module" });
    worker.onerror = () => this.onTrouble("broken");
    worker.postMessage(settings, [toOther]);
    this.workers.push(worker);
    return worker;
  }

  stop() {
    for (const worker of this.workers.splice(0)) worker.terminate();
  }

  /**
   * @param {Asked} request
   * @returns {Promise<Answer>}
   */
  ask(request) {
    return new Promise((resolve) => {
      this.#open({ request }).onmessage = ({ data }) => resolve(data);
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
