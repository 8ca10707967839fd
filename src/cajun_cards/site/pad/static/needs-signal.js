// Sends the page's form only once the server has answered. With no signal, the browser would put
// its own error page in place of all that was typed.

import { request } from "./requests.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector("form[method=post]"));
const button = /** @type {HTMLButtonElement} */ (form.querySelector("button.primary"));
const problem = Object.assign(document.createElement("p"), { className: "problem" });
problem.setAttribute("role", "alert");
problem.textContent = "That was not saved, as there is no signal. Try again when it is back.";
let isPassing = false;

form.addEventListener("submit", async (submit) => {
  if (isPassing) return;
  submit.preventDefault();
  button.disabled = true;
  const answer = await request(form.action);
  button.disabled = false;
  // A tunnel that has lost the server answers for it, with 502 or more.
  if (!answer || answer.status > 500) return button.parentElement?.prepend(problem);
  problem.remove();
  isPassing = true;
  button.click();
  isPassing = false;
});
