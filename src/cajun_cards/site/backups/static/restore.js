// Restoring a backup: the file, what came of it, and the question about removed games.

import { noAnswer } from "../../common/static/alone.js";
import { byId } from "../../common/static/dom.js";

const NO_ANSWER = noAnswer("Cajun Cards did not answer. It may have stopped already.");

/**
 * Post to a route that answers in plain words.
 * @param {string} path As the browser finds it.
 * @param {Blob} [body]
 */
export async function post(path, body) {
  try {
    const response = await fetch(path, { method: "POST", body });
    const isPage = response.headers.get("content-type")?.includes("html");
    const said = isPage ? "That was refused. Reload this page." : await response.text();
    return { ok: response.ok, said, headers: response.headers };
  } catch {
    return { ok: false, said: NO_ANSWER, headers: new Headers() };
  }
}

/** @param {{ ok: boolean, said: string }} outcome */
function report({ ok, said }) {
  byId("restore-said").textContent = said;
  byId("restore-said").classList.toggle("problem", !ok);
  byId("restore-said").scrollIntoView({ block: "nearest" });
}

/**
 * @param {string} path Where a backup is posted.
 * @param {(headers: Headers) => void} [onAnswer]
 */
export function offerRestore(path, onAnswer) {
  const input = /** @type {HTMLInputElement} */ (byId("backup"));
  /** @type {File | undefined} The backup that the question on the page is about. */
  let asked;

  /**
   * @param {File} file
   * @param {string} query
   */
  async function restore(file, query = "") {
    input.disabled = true;
    report({ ok: true, said: `Reading ${file.name}…` });
    const { headers, ...outcome } = await post(path + query, file);
    onAnswer?.(headers);
    report(outcome);
    input.disabled = false;
    const question = headers.get("cajun-question");
    if (!question) return;
    asked = file;
    byId("removed-question").textContent = question;
    byId("removed").hidden = false;
    byId("removed").focus();
  }

  byId("removed").addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement && asked)) return;
    byId("removed").hidden = true;
    if (target.value === "yes") restore(asked, "?removed=yes");
  });

  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    const largest = Number(input.dataset.largest);
    byId("removed").hidden = true;
    // A browser does not show an answer that comes while it is still sending.
    if (file.size > largest) {
      report({ ok: false, said: `That file is too large: the limit is ${largest / 1e6} MB.` });
    } else {
      await restore(file);
    }
    input.value = "";
  });
}
