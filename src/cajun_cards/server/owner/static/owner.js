// The owner's page: Stop, and Restore.

import { rooted } from "../../../site/common/static/paths.js";

const NO_ANSWER = "Cajun Cards did not answer. It may have stopped already.";

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const input = /** @type {HTMLInputElement} */ (part("backup"));

/**
 * @param {string} path
 * @param {Blob} [body]
 */
async function post(path, body) {
  try {
    const response = await fetch(rooted(path), { method: "POST", body });
    const isPage = response.headers.get("content-type")?.includes("html");
    const said = isPage ? "That was refused. Reload this page." : await response.text();
    return { ok: response.ok, said, question: response.headers.get("cajun-question") };
  } catch {
    return { ok: false, said: NO_ANSWER, question: null };
  }
}

part("stop").addEventListener("click", async () => {
  if (!confirm("Stop Cajun Cards? Nobody can play until you start it again.")) return;
  const { ok, said } = await post("/owner/stop");
  part("stop-said").textContent = said;
  part("stop-said").hidden = part("owner").hidden = ok;
  part("stopped").hidden = !ok;
  part("stopped").focus();
  document.body.toggleAttribute("data-stopped", ok);
});

/** @param {{ ok: boolean, said: string }} outcome */
function report({ ok, said }) {
  part("restore-said").textContent = said;
  part("restore-said").classList.toggle("problem", !ok);
  part("restore-said").scrollIntoView({ block: "nearest" });
}

/** @type {File | undefined} The backup that the question on the page is about. */
let asked;

/**
 * @param {File} file
 * @param {string} query
 */
async function restore(file, query = "") {
  input.disabled = true;
  report({ ok: true, said: `Reading ${file.name}…` });
  const { question, ...outcome } = await post(`/owner/restore${query}`, file);
  report(outcome);
  input.disabled = false;
  if (!question) return;
  asked = file;
  part("removed-question").textContent = question;
  part("removed").hidden = false;
  part("removed").focus();
}

part("removed").addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement && asked)) return;
  part("removed").hidden = true;
  if (target.value === "yes") restore(asked, "?removed=yes");
});

input.addEventListener("change", async () => {
  const file = input.files?.[0];
  if (!file) return;
  const largest = Number(input.dataset.largest);
  part("removed").hidden = true;
  // A browser does not show an answer that comes while it is still sending.
  if (file.size > largest) {
    report({ ok: false, said: `That file is too large: the limit is ${largest / 1e6} MB.` });
  } else {
    await restore(file);
  }
  input.value = "";
});
