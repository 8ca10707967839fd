/**
 * Keeps a file of Python's, which is only in memory, in IndexedDB too, block by block.
 *
 * Each save is one transaction, so the stored file is always one that SQLite had committed. It
 * leaves a new token, and fails unless it finds the last, so two tabs can never both write.
 */

/** @import { Trouble } from "./messages.js" */

/** The stored form: "size", "owner" (the token), and each block under its number. */
const [VERSION, STORE, BLOCK] = [1, "file", 16_384];
const REPLACED = new Error("Another tab has written since.");

export class Disk {
  /** @type {Promise<IDBDatabase> | null} */
  #database = null;
  /** @type {string | undefined} */
  #token;
  /** @type {Set<number>} The blocks that are not stored as they stand. */
  #unsaved = new Set();
  /** The file's size, and the blocks that have changed since, as they were at the last save. */
  #before = { size: 0, blocks: /** @type {Map<number, Uint8Array>} */ (new Map()) };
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
      // On a full device, what is there can still be read, and saved as a backup.
      await this.#change((store) => store.put(crypto.randomUUID(), "owner")).catch((error) => {
        if (!isFull(error)) throw error;
      });
      return await this.#read();
    } catch (error) {
      const trouble = isNamed("VersionError", error) ? "newer" : "no storage";
      throw Object.assign(new Error(String(error)), { trouble });
    }
  }

  /**
   * Make the file in memory, and from now on note which of its blocks change.
   * @param {any} files
   * @param {string} path
   * @param {Uint8Array} content
   */
  mirror(files, path, content) {
    [this.#files, this.#path, this.#before.size] = [files, path, content.length];
    files.writeFile(path, content);
    const { node } = files.lookupPath(path);
    const [{ write }, { setattr }] = [node.stream_ops, node.node_ops];
    node.stream_ops = {
      ...node.stream_ops,
      write: (/** @type {[object, object, number, number, number]} */ ...given) => {
        const [, , , length, at] = given;
        this.#note(at, at + length);
        return write(...given);
      },
    };
    node.node_ops = {
      ...node.node_ops,
      setattr: (/** @type {object} */ file, /** @type {{ size?: number }} */ wanted) => {
        if (wanted.size !== undefined) this.#note(wanted.size, this.#size);
        return setattr(file, wanted);
      },
    };
  }

  /** Store the changes. If that fails, undo them, and say false. */
  async save() {
    if (!this.#before.blocks.size) return true;
    const isSaved = await this.#stored();
    if (!isSaved) this.#undo();
    this.#before = { size: this.#size, blocks: new Map() };
    return isSaved;
  }

  /** Store a migration. If that fails it stays in memory, and goes with the next save. */
  async saveMigration() {
    if (this.#before.blocks.size) await this.#stored();
    this.#before = { size: this.#size, blocks: new Map() };
  }

  get #size() {
    return this.#files.stat(this.#path).size;
  }

  /** @type {(start: number, end: number) => void} These bytes are about to change. */
  #note(start, end) {
    for (let n = Math.floor(start / BLOCK); n * BLOCK < end; n++) {
      if (!this.#before.blocks.has(n)) this.#before.blocks.set(n, this.#block(n));
      this.#unsaved.add(n);
    }
  }

  #undo() {
    const file = this.#files.open(this.#path, "r+");
    for (const [n, block] of this.#before.blocks)
      this.#files.write(file, block, 0, BLOCK, n * BLOCK);
    this.#files.close(file);
    this.#files.truncate(this.#path, this.#before.size);
  }

  async #stored() {
    const token = crypto.randomUUID();
    const put = () => this.#change((store) => this.#put(store, token));
    try {
      await put().catch(() => {
        this.#database = null; // Safari drops a connection while its app is in the background
        return put();
      });
    } catch (error) {
      this.tell(error === REPLACED ? "replaced" : isFull(error) ? "full" : "unsaved");
      return false;
    }
    this.#token = token;
    this.#unsaved.clear();
    this.tell("saved");
    return true;
  }

  /**
   * @param {IDBObjectStore} store
   * @param {string} token
   */
  async #put(store, token) {
    const [found, blocks] = [await settled(store.get("owner")), Math.ceil(this.#size / BLOCK)];
    if (found && found !== this.#token && found !== token) throw REPLACED;
    // With no token, the browser has cleared the store, and the file in memory is the only copy.
    for (const n of found ? this.#unsaved : Array(blocks).keys())
      if (n < blocks) store.put(this.#block(n), n);
    store.delete(IDBKeyRange.bound(blocks, Infinity));
    store.put(this.#size, "size");
    store.put(token, "owner");
  }

  /** @param {number} n */
  #block(n) {
    const [block, file] = [new Uint8Array(BLOCK), this.#files.open(this.#path, "r")];
    this.#files.read(file, block, 0, BLOCK, n * BLOCK);
    this.#files.close(file);
    return block;
  }

  /** The file, and the token that goes with it. */
  async #read() {
    const [store, all] = [await this.#store("readonly"), IDBKeyRange.bound(0, Infinity)];
    const asked = [store.get("owner"), store.get("size"), store.getAllKeys(all), store.getAll(all)];
    const [token, size = 0, numbers, blocks] = await Promise.all(asked.map(settled));
    const content = new Uint8Array(Math.ceil(size / BLOCK) * BLOCK);
    for (const [at, n] of numbers.entries()) content.set(blocks[at], n * BLOCK);
    this.#token = token;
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
