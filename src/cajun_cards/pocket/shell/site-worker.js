// The worker that runs the site. It is Python's `Device`, and calls its `Adapter`.

/** @import { Asked, Trouble } from "./messages.js" */

import { Disk } from "./disk.js";
import { load, startPython } from "./python.js";

const DATABASE = "/home/pyodide/tables.db";

/** @param {Trouble | "ready" | "saved"} news */
const tell = (news) => postMessage(news);

self.onmessage = ({ data: { address }, ports: [thinker] }) => {
  const started = start(new URL(address), thinker);
  started.catch((error) => {
    console.error(error);
    tell(error.trouble ?? (error.type === "NewerError" ? "newer" : "broken"));
  });
  self.onmessage = async ({ data, ports: [port] }) => {
    const adapter = await started;
    if (data.socket) connect(adapter, data.socket, port);
    else answer(adapter, data.request, port).catch(reportError);
  };
};

/**
 * @param {URL} address
 * @param {MessagePort} thinker
 */
async function start(address, thinker) {
  const disk = new Disk(`cajun ${address.pathname}`, tell);
  const [python, stored] = await Promise.all([startPython(), disk.take()]);
  disk.mirror(python.FS, DATABASE, stored);
  const device = {
    database: DATABASE,
    origin: address.origin,
    root: address.pathname,
    can_think: false,
    save: () => disk.save(),
    /** @param {any} work */
    think(work) {
      const { port1, port2 } = new MessageChannel();
      thinker.postMessage(work.toJs(), [port2]);
      return new Promise((resolve) => {
        port1.onmessage = ({ data }) => {
          port1.close();
          resolve(data);
        };
      });
    },
  };
  thinker.onmessage = () => {
    device.can_think = true;
  };
  const adapter = load(python, "cajun_cards.pocket.adapter").Adapter(device);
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
