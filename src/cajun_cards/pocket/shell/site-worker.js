// The worker that runs the site. It is Python's `Device`, and calls its `Adapter`.

/** @import { Asked, Trouble } from "./messages.js" */

import { Disk } from "./disk.js";
import { load, startPython } from "./python.js";

const DATABASE = "/home/pyodide/tables.db";

/** @param {Trouble | "ready" | "saved"} news */
const tell = (news) => postMessage(news);

let canThink = false;
/** @type {(answer: Uint8Array) => void} */
let onThought = () => {};

self.onmessage = ({ data: { address } }) => {
  const started = start(new URL(address));
  started.catch((error) => {
    console.error(error);
    tell(error.trouble ?? (error.type === "NewerError" ? "newer" : "broken"));
  });
  self.onmessage = async ({ data, ports: [port] }) => {
    if (data === "ready") canThink = true;
    if (data instanceof Uint8Array) onThought(data);
    if (!port) return; // it was the thinker's
    const adapter = await started;
    if (data.socket) connect(adapter, data.socket, port);
    else answer(adapter, data.request, port).catch(reportError);
  };
};

/** @param {URL} address */
async function start(address) {
  const disk = new Disk(`cajun ${address.pathname}`, tell);
  const [python, stored] = await Promise.all([startPython(), disk.take()]);
  disk.mirror(python.FS, DATABASE, stored);
  const device = {
    database: DATABASE,
    origin: address.origin,
    root: address.pathname,
    get can_think() {
      return canThink;
    },
    save: () => disk.save(),
    /** @param {any} work */
    think(work) {
      postMessage(work.toJs());
      return new Promise((resolve) => {
        onThought = resolve;
      });
    },
  };
  const adapter = load(python, "cajun_cards.pocket.adapter").Adapter(device);
  await disk.saveMigration();
  await adapter.start();
  tell("ready");
  return adapter;
}

/**
 * @param {any} adapter
 * @param {Asked} request
 * @param {MessagePort} port
 */
async function answer(adapter, request, port) {
  const found = await adapter.request(request.method, request.url, request.headers, request.body);
  const [status, headers, { buffer: body }] = found.toJs();
  found.destroy();
  port.postMessage({ status, headers, body }, [body]);
  port.close();
}

/**
 * @param {any} adapter
 * @param {string} url
 * @param {MessagePort} port
 */
function connect(adapter, url, port) {
  const socket = adapter.connect(url, (/** @type {unknown[]} */ ...event) =>
    port.postMessage(event),
  );
  port.onmessage = ({ data }) => {
    if (typeof data === "string") return socket.send(data);
    socket.close(data);
    socket.destroy();
    port.close();
  };
}
