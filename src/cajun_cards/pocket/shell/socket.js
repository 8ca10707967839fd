/** As much of `WebSocket` as the site's pages use. They find it as their parent's `HostSocket`. */

/** @import { Previews } from "./previews.js" */
/** @import { Site } from "./site.js" */

const ABNORMAL = 1006;

/**
 * @param {Site} site
 * @param {Previews} previews
 */
export const socketsOf = (site, previews) =>
  class {
    /** @type {((event: { data: string }) => void) | null} */
    onmessage = null;
    /** @type {((event: { reason: string, code: number }) => void) | null} */
    onclose = null;

    /** @param {string} url */
    constructor(url) {
      this.port = site.connect(url);
      this.port.onmessage = ({ data: [text, code] }) => {
        this.isPreviewing = false;
        if (code) this.onclose?.({ reason: text, code });
        else this.onmessage?.({ data: text });
      };
      const preview = previews.opened(url);
      this.isPreviewing = Boolean(preview);
      if (preview) queueMicrotask(() => this.onmessage?.({ data: preview }));
    }

    /** @param {string} text */
    send(text) {
      // At the real first frame, the page sends again all that has had no answer.
      if (!this.isPreviewing) this.port.postMessage(text);
    }

    close(code = ABNORMAL) {
      this.port.postMessage(code);
      this.port.close();
    }
  };
