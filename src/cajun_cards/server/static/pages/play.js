/** "Play now" asks nothing: it sends the name used last time, if there was one. */

import { NAME, recall } from "../memory.js";

for (const form of document.forms) {
  form.addEventListener("submit", () => {
    const name = form.elements.namedItem("name");
    if (name instanceof HTMLInputElement) name.value = recall(NAME);
  });
}
