// Keeps one whole version of the game on the device, and passes the site's requests to the shell.
// The build puts `RELEASE` before this: the version, and each file's path, type, digest and size.

/** @typedef {typeof RELEASE.files[0]} Packed */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const APP = `${HOME}app/`;
const CACHE = `cajun ${HOME} ${RELEASE.version}`;
const WHOLE = RELEASE.files.reduce((sum, file) => sum + file.size, 0);

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
worker.addEventListener("message", ({ data }) => data === "take over" && worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(HOME)) event.respondWith(answer(event.request));
});

async function download() {
  let done = 0;
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  const report = (/** @type {object} */ news) => windows.map((one) => one.postMessage(news));
  try {
    for (const file of RELEASE.files) {
      await keep(file, (bytes) => report({ done: (done + bytes) / WHOLE }));
      done += file.size;
    }
  } catch (error) {
    report({ trouble: error instanceof Error && error.name });
    throw error;
  }
}

/**
 * Put a file in this version's cache, unless an earlier try has. One that an older version has
 * too is not fetched again.
 * @param {Packed} file
 * @param {(bytes: number) => void} onProgress
 */
async function keep(file, onProgress = () => {}) {
  const [cache, url] = [await caches.open(CACHE), `${HOME}files/${file.digest}.bin`];
  if (!(await cache.match(url)))
    await cache.put(url, (await caches.match(url)) ?? (await unpacked(url, file, onProgress)));
  return /** @type {Response} */ (await cache.match(url));
}

/**
 * Files come gzipped, since a static host may not compress them.
 * @param {string} url
 * @param {Packed} file
 * @param {(bytes: number) => void} onProgress
 */
async function unpacked(url, file, onProgress) {
  const parts = [];
  const reader = /** @type {ReadableStream} */ ((await fetch(url)).body).getReader();
  let bytes = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    bytes += part.value.length;
    onProgress(bytes);
  }
  const stream = new Blob(parts).stream().pipeThrough(new DecompressionStream("gzip"));
  const content = await new Response(stream).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (!hex.startsWith(file.digest)) throw new Error(`${file.path} is not what was built.`);
  return new Response(content);
}

/** Caches are listed oldest first, and a later one may be an update's that is under way. */
async function dropOlder() {
  const names = (await caches.keys()).filter((name) => name.startsWith(`cajun ${HOME} `));
  await Promise.all(names.slice(0, names.indexOf(CACHE)).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  if (request.url.startsWith(APP)) return fromSite(request);
  const path = new URL(request.url).pathname.slice(new URL(HOME).pathname.length) || "index.html";
  const file = RELEASE.files.find((one) => one.path === path);
  if (!file) return fetch(request);
  return new Response((await keep(file)).body, { headers: { "Content-Type": file.type } });
}

/** @param {Request} request */
async function fromSite(request) {
  const { url, method, destination, referrer } = request;
  if (destination === "document")
    return Response.redirect(`${HOME}#/${url.slice(APP.length)}`, 303);
  if (method !== "GET" && !referrer.startsWith(HOME)) return new Response(null, { status: 403 });
  const cache = await caches.open(CACHE);
  const kept = await cache.match(request);
  if (kept) return kept;
  const asked = { url, method, headers: [...request.headers], body: await request.arrayBuffer() };
  const { status, headers, body } = await fromShell({ ...asked, destination, cache: CACHE });
  const response = new Response(body.byteLength ? body : null, { status, headers });
  // These are then there for the next opening, before Python is.
  if (response.headers.get("Cache-Control")?.includes("immutable"))
    await cache.put(request, response.clone()).catch(() => {});
  const onward = response.headers.get("Location");
  return onward ? Response.redirect(new URL(onward, url), status) : response;
}

/**
 * Only the window that is running the site answers.
 * @param {object} request
 * @returns {Promise<import("./messages.js").Answer>}
 */
async function fromShell(request) {
  const windows = await worker.clients.matchAll({ type: "window" });
  return new Promise((resolve) => {
    for (const shell of windows.filter((one) => !one.url.startsWith(APP))) {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => resolve(data);
      shell.postMessage({ request }, [port2]);
    }
  });
}
