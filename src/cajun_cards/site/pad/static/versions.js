/** The socket that says a pad's version as soon as it changes, and every 15 seconds besides. */

const SILENCE_MS = 25_000;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 8000;
/** The close code after which the page gives the reason, and does not come back. */
const REFUSED = 4000;
const OUT_OF_TOUCH = "Out of touch just now. This may not be the latest score.";

/**
 * @param {string} path
 * @param {string} advice What to try when there is no connection.
 * @param {(version: number) => void} onVersion
 * @param {(words: string) => void} onTrouble
 */
export function watchVersions(path, advice, onVersion, onTrouble) {
  /** @type {WebSocket | null} */
  let socket = null;
  let timer = 0;
  let retry = FIRST_RETRY_MS;

  /** A dead socket can take minutes to say that it has closed, so nothing waits for that. */
  function drop() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onmessage = null;
    socket.onclose = null;
    socket.close();
    socket = null;
  }

  function lose() {
    drop();
    onTrouble(`${OUT_OF_TOUCH} ${advice}`);
    timer = setTimeout(connect, retry);
    retry = Math.min(2 * retry, LAST_RETRY_MS);
  }

  function connect() {
    drop();
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${path}/socket`);
    timer = setTimeout(lose, LAST_RETRY_MS);
    socket.onmessage = ({ data }) => {
      clearTimeout(timer);
      timer = setTimeout(lose, SILENCE_MS);
      retry = FIRST_RETRY_MS;
      onVersion(Number(data));
    };
    socket.onclose = ({ code, reason }) => {
      if (code !== REFUSED) return lose();
      drop();
      onTrouble(reason);
    };
  }

  addEventListener("offline", lose);
  addEventListener("online", connect);
  addEventListener("pagehide", drop);
  addEventListener("pageshow", ({ persisted }) => persisted && connect());
  // A phone that has slept keeps a socket that leads nowhere.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  connect();
}
