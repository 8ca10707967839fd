/** Trades the secret after the link's "#" for a cookie, and takes it out of the address bar. */

const form = /** @type {HTMLFormElement} */ (document.getElementById("enter"));
const field = /** @type {HTMLInputElement} */ (form.elements.namedItem("secret"));

field.value = location.hash.slice(1);
history.replaceState(null, "", location.pathname);
form.submit();

export {};
