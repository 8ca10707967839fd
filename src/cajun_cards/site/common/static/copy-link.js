// A link in a box, `#link`, and copying it. A page's `#copy` button does so, and `#copied` says so.

import { byId } from "./dom.js";

export const linkField = () => /** @type {HTMLInputElement} */ (byId("link"));

/** Copy the link, and return what to tell the player. Plain HTTP has only the old command. */
export async function copyFromField() {
  const field = linkField();
  field.focus();
  field.setSelectionRange(0, field.value.length);
  const copied =
    document.execCommand("copy") ||
    (await navigator.clipboard?.writeText(field.value).then(
      () => true,
      () => false,
    ));
  return copied ? "Copied." : "Hold the link down to copy it.";
}

document.addEventListener(
  "focusin",
  ({ target }) => target === linkField() && linkField().select(),
);
document.getElementById("copy")?.addEventListener("click", async () => {
  byId("copied").textContent = await copyFromField();
});
