/** "Play now" asks nothing: it sends the name used last time, if there was one. */

import { NAME, recall } from "../../common/static/memory.js";

document.addEventListener("submit", ({ target }) => {
  const name = target instanceof HTMLFormElement && target.elements.namedItem("name");
  if (name instanceof HTMLInputElement) name.value = recall(NAME);
});
