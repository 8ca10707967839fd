// Each line that should be refused ends with the name of what it uses.

const list = [1, 2];
const element = document.createElement("div");

AbortSignal.timeout(1); // timeout_static
navigator.wakeLock.request(); // wakeLock request
structuredClone(list); // structuredClone
window.structuredClone(list); // structuredClone
requestIdleCallback(() => {}); // requestIdleCallback
list.at(-1); // at
"text".at(-1); // at
JSON.parse("[]").findLast(Boolean); // findLast
list?.toSorted(); // toSorted
Object.hasOwn(list, 0); // hasOwn
crypto.randomUUID(); // randomUUID
Intl.supportedValuesOf("unit"); // supportedValuesOf
element.inert = true; // inert
element.checkVisibility(); // checkVisibility
document.forms[0].requestSubmit(); // requestSubmit
document.createElement("dialog"); // dialog
element.querySelector("p:has(b)"); // has
element.addEventListener("scrollend", () => {}); // scrollend_event
element.focus({ preventScroll: true }); // options_preventScroll_parameter
export const { findLastIndex } = list; // findLastIndex
export const pattern = /(?<=a)b/; // lookbehind_assertion
await fetch("/"); // top_level

export class Card {
  rank = 1; // public_class_fields
}

// compat: a reason excuses one line.
navigator.share?.({});
navigator.share({}); // share

export async function fine() {
  const own = { at: 1, inert: true };
  element.replaceChildren(String(own.at), String(own.inert));
  return (await fetch("/")).json();
}
