/** "Review a game": opens the chosen file with the coach. */

import { openReview } from "./main.js";

const input = /** @type {HTMLInputElement} */ (document.getElementById("record"));

input.addEventListener("change", async () => {
  const file = input.files?.[0];
  if (file) await openReview(file, { hand: null, seat: null, atTable: false });
  input.value = "";
});
