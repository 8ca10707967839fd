/**
 * Keeps a file of Python's, which is only in memory, in IndexedDB too, block by block.
 *
 * Each save is one transaction, so the stored file is always one that SQLite had committed. It
 * fails if another tab has taken the file since, so two can never both write.
 */

/** @import { Trouble } from "./messages.js" */

/** The stored form: "size", "owner", and each block under its number. It is version 1. */
const [VERSION, STORE, BLOCK] = [1, "file", 16_384];

export class Disk {
  /** @type {Promise<IDBDatabase> | null} */
  #database = null;
  #owner = crypto.randomUUID();
  /** @type {Set<number>} */
  #changed = new Set();
  #size = 0;
  /** @type {any} Emscripten's file system. */
  #files;
  #path = "";

  /**
   * @param {string} name
   * @param {(news: Trouble | "saved") => void} tell
   */
  constructor(name, tell) {
    this.name = name;
    this.tell = tell;
  }

  /** Become the only writer, and give the file. */
  async take() {
    try {
      await this.#change((store) => store.put(this.#owner, "owner"));
    } catch (error) {
      // On a full device, what is there can still be read, and saved as a backup.
      const trouble = isNamed("VersionError", error) ? "newer" : "no storage";
      if (!isFull(error)) throw Object.assign(new Error(String(error)), { trouble });
      this.#owner = await settled((await this.#store("readonly")).get("owner"));
    }
    return this.#read();
  }

  /**
   * Make the file in memory, and from now on note which blocks are written.
   * @param {any} files
   * @param {string} path
   * @param {Uint8Array} content
   */
  mirror(files, path, content) {
    [this.#files, this.#path] = [files, path];
    this.#reset(content);
    const { node } = files.lookupPath(path);
    const { write } = node.stream_ops;
    /** @type {(...given: [object, object, number, number, number]) => number} */
    const noting = (...given) => {
      const [, , , length, at] = given;
      for (let n = Math.floor(at / BLOCK); n * BLOCK < at + length; n++) this.#changed.add(n);
      return write(...given);
    };
    node.stream_ops = { ...node.stream_ops, write: noting };
  }

  /** Store the changes. If that fails, put the file back as it is stored, and say false. */
  async save() {
    const { size } = this.#files.stat(this.#path);
    if (!this.#changed.size && size === this.#size) return true;
    let isOwner = true;
    try {
      await this.#change(async (store) => {
        isOwner = (await settled(store.get("owner"))) === this.#owner;
        if (!isOwner) return store.transaction.abort();
        for (const n of this.#changed) store.put(this.#block(n), n);
        store.delete(IDBKeyRange.bound(Math.ceil(size / BLOCK), Infinity));
        store.put(size, "size");
      });
    } catch (error) {
      this.#database = null; // Safari drops a connection while its app is in the background
      this.tell(isOwner ? (isFull(error) ? "full" : "unsaved") : "replaced");
      await this.#read().then(
        (content) => this.#reset(content),
        () => new Promise(() => this.tell("no storage")), // what is in memory must not be shown
      );
      return false;
    }
    this.#changed.clear();
    this.#size = size;
    this.tell("saved");
    return true;
  }

  /** @param {Uint8Array} content */
  #reset(content) {
    this.#files.writeFile(this.#path, content);
    this.#changed.clear();
    this.#size = content.length;
  }

  /** @param {number} n */
  #block(n) {
    const [block, file] = [new Uint8Array(BLOCK), this.#files.open(this.#path, "r")];
    this.#files.read(file, block, 0, BLOCK, n * BLOCK);
    this.#files.close(file);
    return block;
  }

  async #read() {
    const [store, all] = [await this.#store("readonly"), IDBKeyRange.bound(0, Infinity)];
    const asked = [store.get("size"), store.getAllKeys(all), store.getAll(all)];
    const [size = 0, numbers, blocks] = await Promise.all(asked.map(settled));
    const content = new Uint8Array(Math.ceil(size / BLOCK) * BLOCK);
    for (const [at, n] of numbers.entries()) content.set(blocks[at], n * BLOCK);
    return content.subarray(0, size);
  }

  /** @param {(store: IDBObjectStore) => unknown} work All of it is on disk afterward, or none. */
  async #change(work) {
    const store = await this.#store("readwrite");
    const { transaction } = store;
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      (async () => work(store))().catch((error) => {
        reject(error);
        transaction.abort();
      });
    });
  }

  /** @param {IDBTransactionMode} mode */
  async #store(mode) {
    if (!this.#database) {
      const opening = indexedDB.open(this.name, VERSION);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      this.#database = settled(opening);
    }
    return (await this.#database)
      .transaction(STORE, mode, { durability: "strict" })
      .objectStore(STORE);
  }
}

/** @type {(name: string, error: unknown) => boolean} */
const isNamed = (name, error) => error instanceof DOMException && error.name === name;
/** @param {unknown} error */
const isFull = (error) => isNamed("QuotaExceededError", error);

/**
 * @param {IDBRequest} request
 * @returns {Promise<any>}
 */
const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
