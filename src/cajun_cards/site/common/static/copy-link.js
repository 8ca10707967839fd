/** A link in a box, and the button that copies it. */

const link = /** @type {HTMLInputElement} */ (document.getElementById("link"));
const copied = /** @type {HTMLElement} */ (document.getElementById("copied"));

link.addEventListener("focus", () => link.select());

// Over plain HTTP there is no `navigator.clipboard`, and the old command works everywhere.
document.getElementById("copy")?.addEventListener("click", () => {
  link.focus();
  link.setSelectionRange(0, link.value.length);
  copied.textContent = document.execCommand("copy") ? "Copied." : "Hold the link down to copy it.";
});

export {};
