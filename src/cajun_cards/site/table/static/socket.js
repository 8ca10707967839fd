// The connection to the server: one socket, reopened silently whenever it breaks.

/** @import { Answer, Frame } from "../../common/static/types/frames.js" */
/** @import { Request } from "../../common/static/types/requests.js" */
/**
 * @template R
 * @typedef {R extends { version: number } ? Omit<R, "version"> : never} WithoutVersion
 */

import { here, notify, redraw, state } from "./state.js";

/** Only a connection that has been quiet for this long is pinged. */
const PING_EVERY = 5000;
/** With no reply for this long, a connection is dead, whatever the browser thinks. */
const TIMEOUT = 7000;
/** A phone that has just woken has probably lost its connection, so it is given less time. */
const TIMEOUT_ON_WAKING = 2000;
/** After this long without a connection, the page says what may be wrong. */
const STRANDED = 8000;
/** Tells the server that this page is closing, and not just on a phone that has locked. */
const GOODBYE = 1000;
const REFUSED = 4000;
/** The table has a new address, which is the reason given. */
const MOVED = 4001;
const TOO_BIG = 1009;
const LONGEST_MESSAGE = 2000;

/** @type {WebSocket | null} */
let socket = null;
/** @type {(frame: Frame) => void} */
let onFrame = () => {};
/** @type {(path: string) => void} */
let onMoved = () => {};
/** @type {Map<number, { text: string, repeatable: boolean, resolve: (answer: Answer) => void }>} */
const waiting = new Map();
let lastId = 0;
let failures = 0;
let retry = 0;
let watchdog = 0;
let stranding = 0;
/** By the wall clock, which runs on while a phone sleeps. */
let lastMessageAt = 0;

/** @type {((request: Request) => Promise<Answer>) | null} */
let standIn = null;

/** @param {typeof standIn} answerer Takes the requests of a page with no socket, such as a lesson. */
export function replaceSocket(answerer) {
  standIn = answerer;
}

/**
 * @param {typeof onFrame} frameListener
 * @param {typeof onMoved} moveListener
 */
export function connect(frameListener, moveListener) {
  [onFrame, onMoved] = [frameListener, moveListener];
  open();
  setInterval(() => isQuiet() && ping(), PING_EVERY / 2);
  addEventListener("offline", ping);
  addEventListener("online", reconnect);
  addEventListener("pagehide", (event) => event.persisted || socket?.close(GOODBYE));
  addEventListener("pageshow", (event) => event.persisted && wake());
  document.addEventListener("visibilitychange", () => document.hidden || wake());
}

/**
 * Send a request, and show any refusal.
 * @param {Request} request
 * @returns {Promise<Answer>}
 */
export async function send(request) {
  if (standIn) return standIn(request);
  const id = ++lastId;
  const text = JSON.stringify({ id, ...request });
  // A request that names its version is applied at most once, so it is safe to send again.
  const repeatable = "version" in request;
  if (state.notice) notify("");
  if (text.length > LONGEST_MESSAGE) return refuse("That is too long to send.");
  if (!state.connected && !repeatable) return refuse("No connection just now.", "offline");
  const answer = await new Promise((resolve) => {
    waiting.set(id, { text, repeatable, resolve });
    if (state.connected) transmit(text);
  });
  if (answer.error && !answer.stale) notify(answer.error);
  return answer;
}

/**
 * Send a request about the game as it is shown.
 * @param {WithoutVersion<Request>} request
 */
export const sendWithVersion = (request) => send({ version: state.version, ...request });

/**
 * Answer a request that cannot be sent.
 * @param {string} error
 * @param {"offline"} [code]
 * @returns {Answer}
 */
function refuse(error, code) {
  notify(error, code);
  return { type: "answer", id: null, error };
}

function open() {
  clearTimeout(retry);
  const url = new URL(`${here}/socket`, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  socket = new WebSocket(url);
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = onClosed;
  startWatchdog();
}

/** @param {string} text */
function transmit(text) {
  socket?.send(text);
  startWatchdog();
}

function startWatchdog() {
  watchdog ||= setTimeout(onClosed, TIMEOUT + 2000 * Math.min(failures, 5));
}

/** @param {Frame | Answer} message */
function receive(message) {
  clearTimeout(watchdog);
  watchdog = 0;
  lastMessageAt = Date.now();
  if (message.type === "answer") {
    const id = message.id ?? [...waiting.keys()][0];
    waiting.get(id)?.resolve(message);
    waiting.delete(id);
    return;
  }
  if (message.first) {
    state.connected = true;
    failures = 0;
    beHopeful();
    if (state.notice?.code === "offline") state.notice = null;
    for (const { text } of waiting.values()) transmit(text);
  }
  onFrame(message);
}

/** @param {CloseEvent} [event] */
function onClosed(event) {
  disconnect();
  if (event?.code === MOVED && /^\/t\/\w+$/.test(event.reason)) return onMoved(event.reason);
  for (const [id, { repeatable, resolve }] of waiting) {
    if (repeatable && event?.code !== TOO_BIG) continue;
    resolve({ type: "answer", id, error: "The connection dropped, so that may not have gone." });
    waiting.delete(id);
  }
  if (event?.code === REFUSED) state.refusal = event.reason || "The table turned this page away.";
  else retry = setTimeout(open, Math.min(4000, 250 * 2 ** failures++) * (0.5 + Math.random() / 2));
  stranding ||= setTimeout(() => {
    state.stranded = true;
    redraw();
  }, STRANDED);
  document.dispatchEvent(new Event("connection"));
  redraw();
}

function beHopeful() {
  clearTimeout(stranding);
  stranding = 0;
  state.stranded = false;
}

function disconnect() {
  clearTimeout(watchdog);
  watchdog = 0;
  state.connected = false;
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

const isQuiet = () => Math.abs(Date.now() - lastMessageAt) >= PING_EVERY;

function ping() {
  if (state.connected) transmit('{"do":"ping"}');
}

function wake() {
  beHopeful();
  if (!state.connected) return reconnect();
  clearTimeout(watchdog);
  watchdog = setTimeout(reconnect, TIMEOUT_ON_WAKING);
  ping();
}

/** After a change of network the old socket may look open for minutes, so it is not trusted. */
function reconnect() {
  if (state.refusal) return;
  onClosed();
  open();
}
