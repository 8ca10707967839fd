// Tapping out a hand: the cards are laid above the deck as they are chosen, and counted.

import { byId, counted, drawing, fill, h } from "../../common/static/dom.js";
import { asset } from "../../common/static/paths.js";

const form = byId("cards");
const next = /** @type {HTMLButtonElement} */ (byId("next"));
const needed = Number(form.dataset.needed);
const boxes = [...form.querySelectorAll("input")].filter((one) => one.type === "checkbox");

/** @param {string} card */
const face = (card) =>
  h("span", {}, drawing(`${asset("cards.svg")}#${card}`, "0 0 100 140", "card"));

function show() {
  const held = boxes.filter((box) => box.checked).map((box) => box.value);
  const short = needed - held.length;
  const gaps = Array.from({ length: Math.max(0, short) }, () => h("span", {}, h("i.card")));
  fill(byId("held"), ...held.map(face), ...gaps);
  next.disabled = short !== 0;
  if (short < 0) next.textContent = `Put ${counted(-short, "card")} back`;
  else next.textContent = short ? `${short} more to tap` : "Next";
}

form.addEventListener("change", show);
// Back brings the page up with its boxes ticked again, after this script has run.
addEventListener("pageshow", show);
show();
