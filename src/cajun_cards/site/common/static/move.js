/** The link's secret follows its "#", so link previews and server logs never see it. */

const WHOLE_SECRET = /^[0-9a-f]{64}$/;

const form = /** @type {HTMLFormElement} */ (document.getElementById("move"));
const field = /** @type {HTMLInputElement} */ (form.elements.namedItem("secret"));

function readLink() {
  field.value = location.hash.slice(1);
  form.hidden = !WHOLE_SECRET.test(field.value);
  document.getElementById("cut-short")?.toggleAttribute("hidden", !form.hidden);
}

addEventListener("hashchange", readLink);
readLink();

export {};
