/** On a pad's other pages, such as its whole sheet: say if the figures leave out what is waiting. */

import { TapStore } from "./tap-store.js";

const store = new TapStore(document.querySelector("[data-pad]")?.getAttribute("data-pad") ?? "");
const note = Object.assign(document.createElement("p"), {
  className: "left-out",
  textContent: "This leaves out what is still waiting to be written down.",
});

function show() {
  note.hidden = !store.taps.length;
}

show();
document.querySelector("h1")?.after(note);
store.watch(show);
