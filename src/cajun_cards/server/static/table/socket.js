// The line to the server: one socket, mended silently whenever it breaks.

/** @import { Answer, Frame } from "./types.js" */

import { here, notify, redraw, state } from "./state.js";

/** Only a line that has been quiet for this long is pinged. */
const PING_EVERY = 5000;
/** A line that is silent for this long after a message is dead, whatever the browser thinks. */
const PATIENCE = 7000;
/** A phone that has just woken has probably lost its line, so that one is given less time. */
const PATIENCE_ON_WAKING = 2000;
const NO_CONNECTION = "No connection just now.";
const REFUSED = 4000;
const TOO_BIG = 1009;
const LONGEST_MESSAGE = 2000;

/** @type {WebSocket | null} */
let socket = null;
/** @type {(frame: Frame) => void} */
let onFrame = () => {};
/** @type {Map<number, { text: string, repeatable: boolean, resolve: (answer: Answer) => void }>} */
const waiting = new Map();
let lastId = 0;
let failures = 0;
let retry = 0;
let watchdog = 0;
let heardAt = 0;

/** @param {(frame: Frame) => void} listener */
export function connect(listener) {
  onFrame = listener;
  open();
  setInterval(() => performance.now() - heardAt < PING_EVERY || ping(), PING_EVERY / 2);
  addEventListener("offline", ping);
  addEventListener("online", redial);
  addEventListener("pageshow", (event) => event.persisted && wake());
  document.addEventListener("visibilitychange", () => document.hidden || wake());
}

/**
 * Ask the table for something, and show any refusal.
 * @param {string} action
 * @param {Record<string, unknown>} [details]
 * @returns {Promise<Answer>}
 */
export async function ask(action, details = {}) {
  const id = ++lastId;
  const text = JSON.stringify({ id, do: action, ...details });
  // A request that names its version is applied at most once, so it is safe to send again.
  const repeatable = "version" in details;
  if (state.notice) notify("");
  const answer = await new Promise((resolve) => {
    if (text.length > LONGEST_MESSAGE) resolve({ error: "That is too long to send." });
    else if (!state.connected && !repeatable) resolve({ error: NO_CONNECTION });
    else {
      waiting.set(id, { text, repeatable, resolve });
      if (state.connected) send(text);
    }
  });
  if (answer.error && !answer.stale) notify(answer.error);
  return answer;
}

/**
 * Ask for something about the game as it is shown.
 * @param {string} action
 * @param {Record<string, unknown>} [details]
 */
export const askNow = (action, details = {}) => ask(action, { version: state.version, ...details });

function open() {
  clearTimeout(retry);
  const url = new URL(`${here}/socket`, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  socket = new WebSocket(url);
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = lost;
  expectWord();
}

/** @param {string} text */
function send(text) {
  socket?.send(text);
  expectWord();
}

function expectWord() {
  watchdog ||= setTimeout(lost, PATIENCE + 2000 * Math.min(failures, 5));
}

/** @param {Frame | Answer} message */
function receive(message) {
  clearTimeout(watchdog);
  watchdog = 0;
  heardAt = performance.now();
  if (message.type === "answer") {
    const id = message.id ?? [...waiting.keys()][0];
    waiting.get(id)?.resolve(message);
    waiting.delete(id);
    return;
  }
  if (message.first) {
    state.connected = true;
    failures = 0;
    if (state.notice === NO_CONNECTION) state.notice = "";
    for (const { text } of waiting.values()) send(text);
  }
  onFrame(message);
}

/** @param {CloseEvent} [event] */
function lost(event) {
  hangUp();
  for (const [id, { repeatable, resolve }] of waiting) {
    if (repeatable && event?.code !== TOO_BIG) continue;
    resolve({ type: "answer", id, error: "The connection dropped, so that may not have gone." });
    waiting.delete(id);
  }
  if (event?.code === REFUSED) state.shutOut = event.reason;
  else retry = setTimeout(open, Math.min(4000, 250 * 2 ** failures++) * (0.5 + Math.random() / 2));
  document.dispatchEvent(new Event("line"));
  redraw();
}

function hangUp() {
  clearTimeout(watchdog);
  watchdog = 0;
  state.connected = false;
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

function ping() {
  if (state.connected) send('{"do":"ping"}');
}

function wake() {
  if (!state.connected) return redial();
  clearTimeout(watchdog);
  watchdog = setTimeout(redial, PATIENCE_ON_WAKING);
  ping();
}

/** After a change of network the old socket may look open for minutes, so it is not trusted. */
function redial() {
  if (state.shutOut) return;
  lost();
  open();
}
