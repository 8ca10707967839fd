/** Printing the rules, and copying their link. */

import "./copy-link.js";

document.getElementById("print")?.addEventListener("click", () => print());
