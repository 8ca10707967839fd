// The link to the family's voice or video call.

import { h } from "../../common/static/dom.js";
import { closePanel, lineForm, openPanel, option } from "./panel.js";
import { send } from "./requests.js";
import { isHost, state } from "./state.js";

/** The host name is the browser's own reading of the link, so it is where a tap leads. */
export function callLink() {
  const href = state.room.you?.call;
  if (!href) return null;
  const attributes = { href, target: "_blank", rel: "noopener noreferrer" };
  const host = h("small", {}, new URL(href).host);
  return h("a.button.primary.call-link", attributes, "Join the call ", host);
}

export function callOption() {
  if (state.room.you?.call) return option("call", "The call", ["showCall"]);
  return isHost() && option("call", "Add a call link", ["showCall"]);
}

export function showCall() {
  openPanel("The call", () => {
    const link = callLink();
    const about = link
      ? "It opens in another tab or app. Come back here to play: your seat is kept."
      : "Start a voice or video call in any app, and paste its link here. Everyone who joins the table will see it.";
    if (!isHost()) return [h("p", {}, link ? about : "The host has not pinned a call."), link];
    const label = link ? "Another link" : "The call's link";
    return [
      h("p", {}, about),
      link,
      lineForm({ id: "call-url", label, submit: "Pin it", inputmode: "url" }, ["pinCall"]),
      link && option("unpin", "Take the link down", { do: "call", url: null }),
    ];
  });
}

/** @param {string} url */
export async function pinCall(url) {
  if (!(await send({ do: "call", url })).error) closePanel();
}
