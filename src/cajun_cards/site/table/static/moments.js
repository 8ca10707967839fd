// The big moments: a short flourish, and a few things to say in one tap.

/** @import { Moment } from "../../common/static/types/frames.js" */

import { button } from "../../common/static/controls.js";
import { byId, fill, icon } from "../../common/static/dom.js";
import { showCry } from "./bubbles.js";
import { burst, paced } from "./motion.js";
import { preferences } from "./preferences.js";
import { send } from "./requests.js";
import { offerFocus } from "./signals.js";
import { sound } from "./sounds.js";
import { everyone, redraw, state } from "./state.js";

const CRY = 1700;

/** @type {Moment | null | undefined} */
let answered = null;

/** @param {Moment} moment */
const isAgainstMe = ({ against }) => against.includes(state.game.seat ?? -1);

/** @param {Moment} moment */
export function flourish(moment) {
  const won = state.game.result?.over?.winners.includes(state.game.seat ?? -1);
  const glad = won || !isAgainstMe(moment);
  sound(won ? "win" : glad ? "cheer" : "groan");
  const cry = paced(CRY) > 0 && showCry(moment.cry, paced(CRY));
  if (cry && glad) burst(cry);
}

function hasCompany() {
  const { you } = state.room;
  return you && everyone().some((one) => one.online && one.member !== you.member);
}

/** They give way to a hint or a question, which need the room. */
export function paintReactions() {
  const moment = state.game.hand?.moment;
  const busy = state.hint || byId("vote").hasChildNodes();
  const offered = moment && moment !== answered && preferences.talk && !busy && hasCompany();
  const phrases = offered ? (isAgainstMe(moment) ? moment.groans : moment.cheers) : [];
  byId("reactions").hidden = !offered;
  const buttons = phrases.map((text) => button(`react ${text}`, text, ["react", text]));
  fill(byId("reactions"), icon("talk"), ...buttons);
}

/** @param {string} text */
export async function react(text) {
  const moment = state.game.hand?.moment;
  if ((await send({ do: "say", text })).error) return;
  answered = moment;
  redraw();
  offerFocus();
}
