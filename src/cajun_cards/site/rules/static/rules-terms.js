/** Marks the terms on a page of rules: the first mention of each, and all in the list of words. */

import { useGlossary, withTerms } from "./terms.js";

const page = /** @type {HTMLElement} */ (document.querySelector("[data-rules]"));

useGlossary(page.dataset.rules ?? "", [], () => {
  const seen = new Set();
  for (const part of page.querySelectorAll("[data-terms]")) {
    const skipped = part.getAttribute("data-terms") === "always" ? new Set() : seen;
    // Only its own text, so none inside a link.
    for (const node of [...part.childNodes])
      if (node instanceof Text) node.replaceWith(...withTerms(node.data, skipped));
  }
});
