// The browser's Back closes an open dialog. History has one extra entry for as long as any is open.

import { closeDialog, isOpen } from "./dialog.js";

/** @type {Promise<unknown> | null} The page's own step back, while that is under way. */
let stepping = null;

function matchHistory() {
  const open = isOpen();
  if (stepping || open === Boolean(history.state?.dialog)) return;
  if (open) return history.pushState({ dialog: true }, "");
  stepping = new Promise((done) => addEventListener("popstate", done, { once: true }));
  history.back();
}

/** Await this before going to another page, which a step back would cancel. */
export async function leaveDialogs() {
  closeDialog();
  matchHistory();
  await stepping;
}

addEventListener("popstate", () => {
  if (!stepping) closeDialog();
  stepping = null;
  matchHistory();
});
document.addEventListener("dialog", matchHistory);
// A reload, or a return from a panel's link, lands on the extra entry with nothing open.
matchHistory();
