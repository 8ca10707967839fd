/**
 * The home page and the latest table as they stand, kept so that the next opening can show them
 * while Python starts. They are dropped at each change, and made again once play has paused.
 */

/** @import { Answer, Asked } from "./messages.js" */
/** @import { Site } from "./site.js" */
/** @typedef {{ pages: Record<string, { headers: Answer["headers"], text: string }>, frames: Record<string, string> }} Kept */

const PAUSE_MS = 1000;
const GOODBYE = 1000;

export class Previews {
  /** @type {Kept} */
  #kept = { pages: {}, frames: {} };
  /** @type {Promise<Cache> | null} It is the version's own, so they go with it. */
  #cache = null;
  #table = "";
  #timer = 0;
  #changes = 0;

  /** @param {Site} site */
  constructor(site) {
    this.site = site;
    this.key = `${site.address}-previews`;
    site.addEventListener("saved", () => this.#renewSoon());
    site.ready.then(() => this.#renewSoon());
  }

  /**
   * An answer that need not wait for Python, if there is one.
   * @param {Asked} request
   * @returns {Promise<Answer | null>}
   */
  async answer({ url, method, cache = "" }) {
    this.#cache ??= this.#load(cache);
    await this.#cache;
    const page = !this.site.isReady && method === "GET" && this.#kept.pages[url];
    if (!page) return null;
    return { status: 200, headers: page.headers, body: new TextEncoder().encode(page.text).buffer };
  }

  /**
   * Note that a page has opened a socket, and give its first message if Python cannot yet.
   * @param {string} url
   */
  opened(url) {
    const path = new URL(url).pathname;
    if (/\/t\/\w+\/socket$/.test(path)) this.#table = url;
    if (this.site.isReady) this.#renewSoon();
    return this.site.isReady ? undefined : this.#kept.frames[url];
  }

  /** @param {string} name */
  async #load(name) {
    const cache = await caches.open(name);
    this.#kept = (await (await cache.match(this.key))?.json()) ?? this.#kept;
    [this.#table = ""] = Object.keys(this.#kept.frames);
    return cache;
  }

  #renewSoon() {
    this.#changes++;
    this.#cache?.then((cache) => cache.delete(this.key));
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#renew().catch(() => {}), PAUSE_MS); // as on a full device
  }

  async #renew() {
    const [changes, socket, { address }] = [this.#changes, this.#table, this.site];
    const table = socket.replace(/^ws/, "http").replace(/\/socket$/, "");
    /** @type {Kept} */
    const kept = { pages: {}, frames: {} };
    for (const url of [`${address}/`, table].filter(Boolean)) {
      const asked = { url, method: "GET", headers: [], body: new ArrayBuffer(0) };
      const { status, headers, body } = await this.site.ask(asked);
      if (status === 200) kept.pages[url] = { headers, text: new TextDecoder().decode(body) };
    }
    if (kept.pages[table]) kept.frames[socket] = await this.#firstMessage(socket);
    const cache = await this.#cache;
    if (changes === this.#changes) await cache?.put(this.key, new Response(JSON.stringify(kept)));
  }

  /**
   * @param {string} url
   * @returns {Promise<string>}
   */
  #firstMessage(url) {
    const port = this.site.connect(url);
    return new Promise((resolve, reject) => {
      port.onmessage = ({ data: [text, code] }) => {
        (code ? reject : resolve)(text);
        port.postMessage(GOODBYE);
        port.close();
      };
    });
  }
}
