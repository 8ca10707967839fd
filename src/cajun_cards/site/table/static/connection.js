// What a page says when it has no connection: why that may be, and what to try.

import { isAlone, noAnswer } from "../../common/static/alone.js";
import { onTap } from "../../common/static/controls.js";
import { closeDialog } from "../../common/static/dialog.js";
import { byId, fill, h } from "../../common/static/dom.js";
import { closePanel, isShowing, openPanel } from "./panel.js";
import { state } from "./state.js";

/** The server words it, since it knows by which way this page came in. */
const trouble = byId("trouble");
const advice = () => [...byId("trouble-advice").cloneNode(true).childNodes];

export const showTrouble = () => openPanel(isAlone ? "No answer" : "No connection", advice);

export function paintConnection() {
  const { connected, refusal, loaded } = state;
  byId("connection").hidden = connected || !(loaded || refusal);
  fill(byId("connection"), ...banner());
  document.body.classList.toggle("refused", Boolean(refusal));
  trouble.hidden = loaded || Boolean(refusal);
  if (refusal) closeDialog();
  else if (connected && isShowing(advice)) closePanel();
}

function banner() {
  const reload = h("a", { href: location.pathname }, "Reload");
  if (state.refusal) return [h("span", {}, state.refusal, " ", reload)];
  if (state.connected) return [];
  if (!state.stranded && isAlone) return ["One moment…"];
  if (!state.stranded) return [`Reconnecting…${state.room.you ? " Your seat is safe." : ""}`];
  const help = h("button.button", onTap(["showTrouble"]), "Help");
  return [h("span", {}, `${noAnswer("No connection.")} ${trouble.dataset.briefly}`), help];
}
