// A socket that reopens whenever it breaks. Nothing else constructs a WebSocket.

import { isAlone } from "./alone.js";

/**
 * @typedef {object} Listener
 * @property {(text: string) => void} onMessage
 * @property {(event?: CloseEvent) => void} onLost With no event, it was given up for dead.
 * @property {() => void} [onWake] The page is in view again.
 */
/**
 * How a dead connection is noticed: by a message that the server always answers, or by a silence,
 * in milliseconds, that the server never keeps.
 * @typedef {{ ping: string, silence?: never } | { ping?: never, silence: number }} Pulse
 */

/** The close code whose reason is for the player. It is not tried again on a timer. */
export const REFUSED = 4000;
/** Tells the server that this page is closing, and not just on a phone that has locked. */
const GOODBYE = 1000;
/** Only a connection that has been quiet for this long is pinged. */
const PING_EVERY = 5000;
/** With no reply for this long, a connection is dead, whatever the browser thinks. */
const TIMEOUT = 7000;
/** A phone that has just woken has probably lost its connection, so it is given less time. */
const TIMEOUT_ON_WAKING = 2000;
/** @type {typeof WebSocket} A host that shows the site in a frame carries its messages too. */
const Socket = /** @type {any} */ (parent).HostSocket ?? WebSocket;

/**
 * @param {string} path As the browser finds it.
 * @param {Pulse} pulse
 * @param {Listener} listener
 */
export function keepConnected(path, { ping, silence }, { onMessage, onLost, onWake }) {
  /** @type {WebSocket | null} */
  let socket = null;
  let isLive = false;
  let isStopped = false;
  let failures = 0;
  let retry = 0;
  let watchdog = 0;
  /** By the wall clock, which runs on while a phone sleeps. */
  let lastMessageAt = 0;

  function open() {
    drop();
    if (isStopped) return;
    socket = new Socket(location.origin.replace(/^http/, "ws") + path);
    socket.onmessage = ({ data }) => receive(data);
    socket.onclose = lose;
    expectReply();
  }

  /** @param {string} text */
  function receive(text) {
    clearTimeout(watchdog);
    watchdog = silence ? setTimeout(lose, silence) : 0;
    [isLive, failures, lastMessageAt] = [true, 0, Date.now()];
    onMessage(text);
  }

  /** @param {string} text */
  function send(text) {
    if (!isLive) return;
    socket?.send(text);
    expectReply();
  }

  function expectReply() {
    watchdog ||= setTimeout(lose, TIMEOUT + 2000 * Math.min(failures, 5));
  }

  /**
   * A dead socket can take minutes to say that it has closed, so nothing waits for that.
   * @param {number} [code]
   */
  function drop(code) {
    clearTimeout(retry);
    clearTimeout(watchdog);
    [watchdog, isLive] = [0, false];
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close(code);
    socket = null;
  }

  /** @param {CloseEvent} [event] */
  function lose(event) {
    drop();
    if (isStopped) return;
    if (event?.code !== REFUSED)
      retry = setTimeout(open, Math.min(4000, 250 * 2 ** failures++) * (0.5 + Math.random() / 2));
    onLost(event);
  }

  /** After a change of network the old socket may look open for minutes, so it is not trusted. */
  function reopen() {
    if (ping) lose(); // a page that sends must know that its last request may not have gone
    open();
  }

  function wake() {
    onWake?.();
    if (!(ping && isLive)) return reopen();
    clearTimeout(watchdog);
    watchdog = setTimeout(reopen, TIMEOUT_ON_WAKING);
    send(ping);
  }

  const isQuiet = () => Math.abs(Date.now() - lastMessageAt) >= PING_EVERY;
  if (ping) setInterval(() => isQuiet() && send(ping), PING_EVERY / 2);
  if (!isAlone) {
    addEventListener("offline", () => (ping ? send(ping) : lose()));
    addEventListener("online", reopen);
  }
  addEventListener("pagehide", ({ persisted }) => drop(persisted ? undefined : GOODBYE));
  addEventListener("pageshow", ({ persisted }) => persisted && wake());
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  open();

  return {
    send,
    /** Close it for good. */
    stop() {
      isStopped = true;
      drop();
    },
  };
}
