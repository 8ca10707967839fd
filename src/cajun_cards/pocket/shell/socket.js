/** As much of `WebSocket` as the site's pages use. They find it as their parent's `HostSocket`. */

/** @import { Site } from "./site.js" */

const ABNORMAL = 1006;

/** @param {Site} site */
export const socketsOf = (site) =>
  class {
    /** @type {((event: { data: string }) => void) | null} */
    onmessage = null;
    /** @type {((event: { reason: string, code: number }) => void) | null} */
    onclose = null;

    /** @param {string} url */
    constructor(url) {
      this.port = site.connect(url);
      this.port.onmessage = ({ data: [text, code] }) =>
        code ? this.onclose?.({ reason: text, code }) : this.onmessage?.({ data: text });
    }

    /** @param {string} text */
    send(text) {
      this.port.postMessage(text);
    }

    close(code = ABNORMAL) {
      this.port.postMessage(code);
      this.port.close();
    }
  };
