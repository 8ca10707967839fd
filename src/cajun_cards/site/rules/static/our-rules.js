/** Printing the rules, and copying their link. */

import "../../common/static/copy-link.js";

document.getElementById("print")?.addEventListener("click", () => print());
