/** The box above the score that lists what has been tapped and is not yet written down. */

/** @import { Tap } from "./tap-store.js" */

import { isAlone } from "../../common/static/alone.js";

/** @typedef {"mend" | "send" | "discard"} Action */

/** @type {Record<Action, string>} */
const LABELS = { mend: "Put it right", send: "Send as it is", discard: "Throw away" };
const MENDING =
  "Change it below, and write it down again. Anything else that you do now goes in before it.";

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/**
 * @param {Tap} tap
 * @param {boolean} isFirst
 * @param {boolean} isKeeping
 * @returns {Action[]}
 */
function actionsFor({ fields, refusal, isTakenBack }, isFirst, isKeeping) {
  // An Undo that may have arrived cannot be taken back: a second one goes further.
  if (!refusal) return isTakenBack || (isFirst && fields.do === "undo") ? [] : ["discard"];
  // On a pad that has changed, an Undo or a correction could fall on some other line.
  if (!isKeeping || fields.do === "undo") return ["discard"];
  return fields.line || !isFirst ? ["mend", "discard"] : ["mend", "send", "discard"];
}

/**
 * @param {Tap} tap
 * @param {Action[]} actions
 * @param {boolean} isMending
 */
function item(tap, actions, isMending) {
  const buttons = actions.map((action) => {
    const button = element("button", action === "discard" ? "button quiet" : "button");
    Object.assign(button, { type: "button", textContent: LABELS[action] });
    Object.assign(button.dataset, { action, tap: tap.fields.tap, once: "" });
    return button;
  });
  const row = element(
    "div",
    tap.refusal ? "refused" : "kept",
    element("p", "words", `${tap.isTakenBack ? "Undo: " : ""}${tap.words}`),
    ...(tap.refusal ? [element("p", "why", tap.refusal)] : []),
    ...(isMending ? [element("p", "how", MENDING)] : []),
    element("p", "tools", ...buttons),
  );
  return element("li", "", row);
}

/**
 * @param {Tap[]} taps
 * @param {{ delay: string, mending: string, isKeeping: boolean }} state
 */
export function showWaiting(taps, { delay, mending, isKeeping }) {
  const box = /** @type {HTMLElement} */ (document.getElementById("waiting"));
  const [heading, list] = box.children;
  const [these, are, them] = taps.length > 1 ? ["These", "are", "them"] : ["This", "is", "it"];
  const kept = `${delay} ${these} ${are} kept, and will be ${isAlone ? "saved" : "sent"}.`;
  const news = taps[0]?.refusal ? `${these} ${are} not written down.` : kept.trim();
  const text = `${news} The score and the deal leave ${them} out.`;
  if (heading.textContent !== text) heading.textContent = text;
  const items = taps.map((tap, place) =>
    item(tap, actionsFor(tap, !place, isKeeping), tap.fields.tap === mending),
  );
  // Drawn afresh at each retry, a button would vanish from under a finger.
  if (items.map((one) => one.outerHTML).join("") !== list.innerHTML) list.replaceChildren(...items);
  box.hidden = !taps.length;
  for (const note of document.querySelectorAll(".left-out")) {
    note.toggleAttribute("hidden", !taps.length);
  }
}
