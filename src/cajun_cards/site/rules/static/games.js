/** "Open a rules file": the server reads it, and says where its game is shown. */

import { rooted } from "../../common/static/paths.js";

const input = /** @type {HTMLInputElement} */ (document.getElementById("rules-file"));
const problem = /** @type {HTMLElement} */ (document.getElementById("file-problem"));

/** More than the server takes, so that it can refuse a video without being sent all of it. */
const ENOUGH = 100_000;

/** @param {File} file */
async function open(file) {
  const reply = await fetch(rooted("/games/file"), { method: "POST", body: file.slice(0, ENOUGH) });
  if (reply.ok) return location.assign(rooted(await reply.text()));
  if (reply.status >= 500) throw new Error(reply.statusText);
  refuse(await reply.text());
}

/** @param {string} why */
function refuse(why) {
  problem.textContent = why;
  problem.hidden = false;
}

input.addEventListener("change", async () => {
  const file = input.files?.[0];
  problem.hidden = true;
  if (file) await open(file).catch(() => refuse("The file could not be sent. Try again."));
  input.value = "";
});
